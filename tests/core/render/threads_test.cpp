#include "core/base/worker_pool.h"
#include "core/format/built_in.h"
#include "core/render/renderer.h"
#include "core/sound/mixer.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

namespace kamuro::test {

class ThreadsTest : public QObject {
    Q_OBJECT

private slots:
    void aWorkerPoolDoesEveryJobOnce()
    {
        WorkerPool workers(4);
        std::vector<int> done(300);
        for (int count = 0; count <= 300; ++count)
            workers.forEach(count, [&](int job) { ++done[job]; });
        for (int job = 0; job < 300; ++job)
            QCOMPARE(done[job], 300 - job);
    }

    /// As the canvas, the thumbnails, an export and the speaker do.
    void oneShowIsDrawnAndHeardFromSeveralThreads()
    {
        const ShowRef show = std::make_shared<const Show>(demoShow());
        std::array<QImage, 2> pictures;
        std::array<std::vector<Stereo>, 2> sounds;
        {
            std::vector<std::jthread> threads;
            for (int index = 0; index < 2; ++index) {
                threads.emplace_back([&, index] {
                    Renderer renderer(2);
                    for (const double time : {20.0, 20.1, 20.2})
                        pictures[index] = renderer.render(RenderSetup::of(show, {320, 180}), time);
                });
                threads.emplace_back([&, index] {
                    Mixer mixer;
                    mixer.setScore({show});
                    sounds[index].resize(soundRate);
                    mixer.mix(20 * soundRate, sounds[index]);
                });
            }
        }
        QVERIFY(totalLight(pictures[0]) > 0);
        QCOMPARE(largestDifference(pictures[0], pictures[1]), 0);
        QVERIFY(std::ranges::any_of(sounds[0], [](Stereo frame) { return frame.left != 0; }));
        QVERIFY(sounds[0] == sounds[1]);
    }
};

const bool threadsTestAdded = addSuite<ThreadsTest>();

} // namespace kamuro::test

#include "threads_test.moc"
