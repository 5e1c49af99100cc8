#include "core/cues/cue_edits.h"
#include "core/export/exporting.h"
#include "core/export/video_export.h"
#include "core/format/built_in.h"
#include "core/sound/ffmpeg.h"
#include "tests/benchmarks/barrage.h"
#include "tests/benchmarks/measures.h"
#include "tests/support/samples.h"
#include "widgets/presenter/presenter.h"

#include <QApplication>
#include <QTest>

namespace kamuro::bench {
namespace {

ExportPlan lakePlan(const QTemporaryDir& folder, QSize size, FrameTimes times)
{
    return {{std::make_shared<const Show>(test::lakeShow())},
            Format::Mp4,
            folder.filePath(QStringLiteral("demo.mp4")),
            size,
            times};
}

void mustSucceed(const Result<>& result)
{
    if (!result)
        qFatal("%s", qUtf8Printable(result.error().message));
}

} // namespace

void benchExport()
{
    const QTemporaryDir folder;
    const auto frameOf = [&](Format format, const QString& name) {
        ExportPlan own = lakePlan(folder, fullHd, {103, 105, 30});
        own.format = format;
        own.path = folder.filePath(name);
        return [own] { return millisecondsOf([&] { mustSucceed(runExport(own)); }) / own.times.count(); };
    };
    race("an EXR frame over a PNG frame", frameOf(Format::ExrFrames, QStringLiteral("short%04d.exr")),
         frameOf(Format::Frames, QStringLiteral("short%04d.png")), 3);

    const ExportPlan plan = lakePlan(folder, fullHd, {103, 107, 30});
    QFile raw(folder.filePath(QStringLiteral("frames.raw")));
    raw.open(QIODevice::WriteOnly);
    Renderer renderer;
    for (int frame = 0; frame < plan.times.count(); ++frame) {
        const QImage picture = renderer.render(plan.setup(), plan.times.at(frame));
        raw.write(reinterpret_cast<const char*>(picture.constBits()), picture.sizeInBytes());
    }
    raw.close();
    const auto alone = [&] {
        Ffmpeg ffmpeg;
        mustSucceed(ffmpeg.start(QStringList{"-y", "-f", "rawvideo", "-pix_fmt", "bgr0", "-s", "1920x1080",
                                             "-framerate", "30", "-i", raw.fileName()} +
                                 plan.formatInfo().encodings(plan.size, false).first() +
                                 QStringList{plan.path}));
        mustSucceed(ffmpeg.finish());
    };
    race(
        "an MP4 export of 120 frames over ffmpeg encoding them alone",
        [&] { return millisecondsOf([&] { mustSucceed(runExport(plan)); }); },
        [&] { return millisecondsOf(alone); }, 3);

    ExportPlan frames = plan;
    frames.format = Format::Frames;
    frames.path = folder.filePath(QStringLiteral("demo%04d.png"));
    frames.times = {finale.min, finale.max, 30};
    race(
        "a frame of a PNG sequence over a frame",
        [&] { return millisecondsOf([&] { mustSucceed(runExport(frames)); }) / frames.times.count(); },
        finaleFrame(), 2);
}

void benchMemory()
{
    const ShowRef river = test::fixtureShow(QStringLiteral("river-pitch.kshow"));
    const auto peakInFinale = [](const RenderSetup& setup) {
        forgetPeak();
        Renderer renderer;
        frameTimes(renderer, setup, riverFinale.min, qRound(60 * (riverFinale.max - riverFinale.min)));
        return peakMegabytes();
    };
    printMemory("the peak in the river's finale, live at 1920×1080", peakInFinale(liveSetup(river, fullHd)));
    printMemory("the same, exact at 3840×2160", peakInFinale(RenderSetup::of(river, 2 * fullHd)));

    forgetPeak();
    Renderer().render(liveSetup(test::fixtureShow(QStringLiteral("spinning-200.kshow")), fullHd), 8.5);
    printMemory("the peak of a still of 120,000 spinning stars", peakMegabytes());
    {
        const RenderSetup setup = RenderSetup::of(barrageOf(1'000'000), fullHd);
        forgetPeak();
        Renderer renderer;
        frameTimes(renderer, setup, steadyTime, 240);
        printMemory("the peak with 1,000,000 particles at 1920×1080", peakMegabytes());
    }
    const QTemporaryDir folder;
    const auto peakOf = [&](int times) {
        ExportPlan plan = lakePlan(folder, {320, 180}, {0, 122.0 * times, 10});
        Show show = *plan.soundSetup.show;
        for (int again = 1; again < times; ++again)
            show = withCues(show, shifted(copiesOf(plan.soundSetup.show->cues.toList()), 122.0 * again));
        show.editEveryShot([](Shot& cue) { cue.seed = freshSeed(); });
        show.settings.end = 0;
        plan.soundSetup.show = std::make_shared<const Show>(show);
        forgetPeak();
        mustSucceed(runExport(plan));
        return peakMegabytes();
    };
    printMemory("the peak of a 6-minute export", peakOf(3));
    printMemory("the peak of a 12-minute export", peakOf(6));

    Show options = test::lakeShow();
    options.settings.end = 0.5;
    Presenter presenter({std::make_shared<const Show>(options)}, {.loop = true});
    presenter.start(QApplication::primaryScreen());
    const Range loop = presenter.performance().playback().range();
    QTest::qWait(qRound(2000 * (loop.max - loop.min)));
    printMemory("the presenter after 2 loops", megabytes());
    QTest::qWait(qRound(10'000 * (loop.max - loop.min)));
    printMemory("the presenter after 12 loops", megabytes());
}

} // namespace kamuro::bench
