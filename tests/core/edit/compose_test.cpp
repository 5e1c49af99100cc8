#include "core/edit/arranging.h"
#include "core/edit/compose/compose.h"
#include "core/edit/compose/preset_picker.h"
#include "core/edit/cue_edits.h"
#include "core/edit/position_edits.h"
#include "core/format/built_in.h"
#include "core/sim/schedule.h"
#include "tests/support/samples.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace kamuro::test {

class ComposeTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    RecordingRef m_recording;
    Show m_show = emptyShow();

    static qsizetype countIn(const Show& show, Range seconds)
    {
        return cuesWhere(show,
                         [&](const Cue& cue) { return cue.time >= seconds.min && cue.time < seconds.max; })
            .size();
    }

    Show draft(ComposeOptions options = {})
    {
        options.presets = options.presets.isEmpty() ? builtInPresets() : options.presets;
        return *composed(m_show, *m_recording, options);
    }

private slots:
    void initTestCase()
    {
        // Quiet, loud, nearly silent, and loud to the end.
        const Times beats = pulse(0, 120, 128);
        writeClicks(m_folder.filePath("song.wav"), beats, 128, [](double time) {
            return time < 32 ? 0.25 : time >= 64 && time < 72 ? 0.01 : 1;
        });
        m_recording = *Recording::decode(m_folder.filePath("song.wav"));
        m_show.music.songs = {{.file = m_recording->path(), .length = 128, .rhythm = {beats}}};
    }

    void theDraftFollowsTheMusic()
    {
        for (int seed = 1; seed <= 8; ++seed) {
            const Show show = draft({.seed = seed});
            QCOMPARE(countIn(show, {64.6, 72}), 0);
            QVERIFY(countIn(show, {32, 64}) > countIn(show, {0, 32}));
            QVERIFY(countIn(show, {116, 128}) * 32 > countIn(show, {32, 64}) * 12);
            QVERIFY(Schedule(show).overloads().empty() && Schedule(show).start() == 0);
        }
    }

    void shellsBurstOnBeatsAndInSymmetry()
    {
        for (const int positions : {1, 2, 5, 32}) {
            Show show =
                *composed(withPositionCount(m_show, positions), *m_recording, {.presets = builtInPresets()});
            const QList<Cue> shells = cuesIn(show, cuesWhere(show, [&](const Cue& cue) {
                                                 return show.preset(cue.preset)->lift.hasFlight();
                                             }));
            QVERIFY(shells.size() > 80);
            QCOMPARE(*snappedToBeats(show, shells), shells);
            QCOMPARE(mirrored(show, shells).size(), shells.size());
        }
    }

    void theControlsAreObeyed()
    {
        QVERIFY(draft({.intensity = 1}).cues.size() >
                1.5 * static_cast<double>(draft({.intensity = 0}).cues.size()));
        for (const PresetRef& preset : draft({.colorway = Colorway::GoldAndSilver}).presets)
            QVERIFY2(std::ranges::max(huesOf(*preset)) <= Hue::Silver, qPrintable(preset->name));
        QCOMPARE(draft({.presets = {builtIn("Pink Heart")}}).presets.size(), 1);
    }

    void theFinaleComesBeforeASetEnd()
    {
        Show cut = m_show;
        cut.settings.end = 60;
        const Show show = *composed(cut, *m_recording, {.presets = builtInPresets()});
        QCOMPARE(countIn(show, {57, 200}), 0);
        QVERIFY(countIn(show, {48, 56}) > countIn(show, {34, 42}));
    }

    void aRangeLeavesTheRestAlone()
    {
        const Show first = draft();
        const Show second =
            *composed(first, *m_recording, {.presets = builtInPresets(), .range = Range{40, 60}, .seed = 5});
        const auto outside = [](const Cue& cue) { return cue.time < 40 || cue.time >= 60; };
        QCOMPARE(cuesIn(second, cuesWhere(second, outside)), cuesIn(first, cuesWhere(first, outside)));
        QVERIFY(countIn(second, {40, 60}) > 10 && second.cues != first.cues);
    }
};

const bool composeTestAdded = addSuite<ComposeTest>();

} // namespace kamuro::test

#include "compose_test.moc"
