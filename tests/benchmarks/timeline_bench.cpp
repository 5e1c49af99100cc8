#include "app/editor/editor.h"
#include "core/format/built_in.h"

#include "core/document/cue_commands.h"
#include "core/sound/beats.h"
#include "core/sound/ffmpeg.h"
#include "tests/benchmarks/measures.h"
#include "widgets/timeline/timeline.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>

#include <cstdio>

namespace kamuro::bench {
namespace {

/// Four cues a second, so that a longer show has as many in view.
Show showOf(int cues)
{
    Show show = emptyShow();
    show.presets = builtInPresets().first(8);
    for (int cue = 0; cue < cues; ++cue)
        show.cues.put(Shot{.preset = show.presets[cue % 8]->id,
                           .position = show.positions[cue % 5].id,
                           .time = cue / 4.0,
                           .seed = cue});
    return show;
}

struct Costs {
    double repaint = HUGE_VAL;
    double drag = HUGE_VAL;
};

/// In the real window, with the cue list open.
Costs costsOf(MainWindow& window, int cues)
{
    window.state().document.reset(showOf(cues));
    auto* timeline = window.findChild<Timeline*>();
    timeline->zoomBy(30 / timeline->places().pixelsPerSecond);
    timeline->scrollTo(100);
    QTest::qWait(200);
    const TimelineLayout& places = timeline->places();
    const QPoint burst =
        timeline->viewport()->mapTo(&window, QPoint(qRound(places.xOf(105)), places.rectOf(0).center().y()));
    std::vector<double> repaints(100);
    std::vector<double> moves(100);
    for (int step = 0; step < 100; ++step) {
        repaints[step] = millisecondsOf([&] {
            timeline->scrollTo(100 + (step + 1) % 2 * 0.1);
            QApplication::processEvents();
        });
    }
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, burst);
    for (int step = 0; step < 100; ++step) {
        moves[step] = millisecondsOf([&] {
            QTest::mouseMove(window.windowHandle(), burst + QPoint(10 + step % 10 * 15, 0));
            QApplication::processEvents();
        });
    }
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, burst + QPoint(145, 0));
    if (!window.state().document.modified())
        qFatal("The drag moved no cue");
    return {median(repaints), median(moves)};
}

/// One edit of an open pattern of ten cues that is used 100 times, in a show that has this many other cues.
double patternEditOf(MainWindow& window, int cues)
{
    Show show = showOf(cues);
    Pattern pattern{.name = "Chase", .cues = copiesOf(showOf(10).cues.toList())};
    for (int index = 0; index < pattern.cues.size(); ++index) {
        pattern.cues[index].shot()->preset = show.presets[index % 2]->id;
        pattern.cues[index].shot()->position = show.positions[index % 5].id;
    }
    show.patterns = {pattern};
    Block block;
    for (int use = 0; use < 100; ++use) {
        block = {.pattern = pattern.id, .time = 2.0 * use};
        show.cues.put(block);
    }
    EditorState& state = window.state();
    state.document.reset(show);
    auto* timeline = window.findChild<Timeline*>();
    timeline->zoomBy(30 / timeline->places().pixelsPerSecond);
    timeline->scrollTo(block.time - 10);
    state.selection.openBlock(block.id);
    QTest::qWait(200);
    std::vector<double> edits(40);
    for (int step = 0; step < 40; ++step) {
        edits[step] = millisecondsOf([&] {
            editCues(state.selection, "Edit", [&](Cue& cue) {
                cue.shot()->angle = step + 1;
                return success();
            });
            // The first pass starts the timers of the views that wait for the end of an edit.
            QApplication::processEvents();
            QApplication::processEvents();
        });
    }
    if (state.document.show().patterns.first().cues.first().shot()->angle != 40)
        qFatal("The edits did not reach the pattern");
    return median(edits);
}

} // namespace

void benchTimeline()
{
    const QTemporaryDir library;
    Editor editor(library.path());
    MainWindow& window = editor.window();
    window.resize(1600, 940);
    editor.start();
    window.findChild<QAction*>("showCueList")->trigger();
    std::array<Costs, 2> best;
    for (int round = 0; round < 6; ++round) {
        const Costs costs = costsOf(window, round % 2 == 0 ? 1000 : 10'000);
        Costs& own = best.at(round % 2);
        own = {std::min(own.repaint, costs.repaint), std::min(own.drag, costs.drag)};
    }
    printRow("a timeline repaint: 10,000 cues over 1,000", best[1].repaint, best[0].repaint);
    printRow("a step of a cue drag: 10,000 cues over 1,000", best[1].drag, best[0].drag);
    std::array<double, 2> edit{HUGE_VAL, HUGE_VAL};
    for (int round = 0; round < 6; ++round)
        edit.at(round % 2) =
            std::min(edit.at(round % 2), patternEditOf(window, round % 2 == 0 ? 1000 : 10'000));
    printRow("an edit of a pattern that is used 100 times: 10,000 cues over 1,000", edit[1], edit[0]);
}

void benchMusic()
{
    const QTemporaryDir folder;
    const QString path = folder.filePath(QStringLiteral("hour.flac"));
    Ffmpeg maker;
    if (!maker.start({"-f", "lavfi", "-i", "sine=220:beep_factor=6:duration=3600", "-ac", "2",
                      "-compression_level", "0", path}) ||
        !maker.finish())
        qFatal("ffmpeg could not make an hour of music");
    forgetPeak();
    const double before = megabytes();
    if (findRhythm(**Recording::decode(path))->beats.isEmpty())
        qFatal("The music has no beats");
    printMemory("what an hour of music adds, at its peak", peakMegabytes() - before);
}

} // namespace kamuro::bench
