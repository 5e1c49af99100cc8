#include "core/base/worker_pool.h"
#include "core/export/exporting.h"
#include "core/format/built_in.h"
#include "core/playback/speaker.h"
#include "core/render/render_thread.h"
#include "core/sound/mixer.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <spawn.h>
#include <sys/wait.h>
#endif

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
        const ShowRef show = std::make_shared<const Show>(lakeShow());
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
                    mixer.setSoundSetup({show});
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

    void aRenderThreadEndsOnTheNewestOfManyRequests()
    {
        const RenderSetup setup = RenderSetup::of(std::make_shared<const Show>(lakeShow()), {320, 180});
        RenderThread thread;
        QImage shown;
        connect(&thread, &RenderThread::rendered, [&](const QImage& picture) { shown = picture; });
        for (int step = 0; step <= 40; ++step) {
            thread.request(setup, step < 20 ? 100 + step / 60.0 : 60 + step, step >= 20);
            QTest::qWait(3);
        }
        const QImage exact = Renderer().render(setup, 100);
        QTRY_VERIFY_WITH_TIMEOUT(!thread.isBusy() && largestDifference(shown, exact) <= 2, 60'000);
    }

#ifdef Q_OS_UNIX
    void theSoundThreadIsToldOfChangesWhileItPlays()
    {
        KAMURO_NEEDS("pulseaudio");
        const QByteArray socket = qgetenv("PULSE_SERVER").split(':').last();
        QByteArray command = "exec pulseaudio -n --exit-idle-time=-1 --use-pid-file=no -L module-null-sink "
                             "-L 'module-native-protocol-unix auth-anonymous=1 socket=" +
                             socket + "' 2>/dev/null";
        QByteArray shell = "sh";
        QByteArray option = "-c";
        // After the start of a QProcess, TSan would see nothing.
        pid_t server = 0;
        QCOMPARE(posix_spawnp(&server, "sh", nullptr, nullptr,
                              std::array<char*, 4>{shell.data(), option.data(), command.data()}.data(),
                              environ),
                 0);
        const auto stop = qScopeGuard([server] {
            kill(server, SIGTERM);
            waitpid(server, nullptr, 0);
        });
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(socket), 20'000);

        Playback playback;
        Speaker speaker(playback);
        const QSignalSpy silenced(&speaker, &Speaker::silenced);
        playback.setRange({0, 120});
        Show show = lakeShow();
        for (int step = 0; step < 24; ++step) {
            show.settings.wind = step % 5;
            speaker.setSoundSetup({std::make_shared<const Show>(show)});
            speaker.setGain(static_cast<float>(step % 3) / 2);
            playback.setPlaying(step % 8 != 7);
            playback.seek(20 + step);
            QTest::qWait(60);
        }
        playback.setPlaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(playback.time() > 43.5, 20'000);
        QCOMPARE(silenced.size(), 0);
    }
#endif

    void framesThatArePackedSideBySideKeepTheirOrder()
    {
        const QTemporaryDir folder;
        const ExportPlan plan{{std::make_shared<const Show>(lakeShow())},
                              Format::Frames,
                              folder.filePath("%d.png"),
                              {321, 181},
                              {104, 105, 12}};
        QVERIFY(runExport(plan));
        Renderer renderer;
        for (int frame = 0; frame < plan.times.count(); ++frame)
            QCOMPARE(largestDifference(QImage(folder.filePath(QString::number(frame) + ".png")),
                                       renderer.render(plan.setup(), plan.times.at(frame))),
                     0);
    }
};

const bool threadsTestAdded = addSuite<ThreadsTest>();

} // namespace kamuro::test

#include "threads_test.moc"
