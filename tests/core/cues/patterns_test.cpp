#include "core/compose/pattern_maker.h"
#include "core/cues/cake_making.h"
#include "core/cuesheet/export/sheet_export.h"
#include "core/cuesheet/export/totals.h"
#include "core/document/cue_commands.h"
#include "core/format/kamuro_text.h"
#include "core/presets/preset_edits.h"
#include "core/render/renderer.h"
#include "core/schedule/preset_colors.h"
#include "core/schedule/validate.h"
#include "core/site/position_edits.h"
#include "core/store/pattern_library.h"
#include "tests/support/editing_state.h"
#include "tests/support/samples.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace kamuro::test {

class PatternsTest : public QObject {
    Q_OBJECT

    static constexpr Rgb blue{0x3850ff};
    Show m_show;
    Block m_block;

    Block blockAt(double time) const { return {.pattern = m_block.pattern, .time = time}; }
    QString firingsOf(const Cue& block) const
    {
        return firings(withCues(withoutCues(m_show, {m_block.id}), {block}));
    }

    static QString refusalOf(const QString& keys)
    {
        const Result<KamuroFile> file =
            parseKamuroText(R"({"format": "kamuro-show", "version": 2, )" + keys + u'}');
        return file ? QString() : file.error().message;
    }

private slots:
    void init()
    {
        // The second song is half as fast.
        m_show = emptyShow();
        m_show.presets = {builtIn("Red Peony"), builtIn("Gold Comet")};
        m_show.music.songs = {{.file = "a", .length = 20, .rhythm = {pulse(0, 120, 20)}},
                              {.file = "b", .length = 40, .start = 20, .rhythm = {pulse(0, 60, 40)}}};
        const QList<Cue> cues{
            Shot{.preset = m_show.presets[0]->id,
                 .position = m_show.positions[0].id,
                 .time = 6.1,
                 .angle = 10,
                 .seed = 7},
            Shot{.preset = m_show.presets[1]->id, .position = m_show.positions[1].id, .time = 7, .seed = 8}};
        m_show = withNewPattern(withCues(m_show, cues), idsOf(cues), "Pair")->show;
        m_block = *m_show.cues[0].block();
    }

    void aBlockFitsTheTempoOfEachSong()
    {
        QCOMPARE(m_block.time, 6.0);
        QCOMPARE(firings(m_show), "6.1 Red Peony -180, 7 Gold Comet -90");
        QCOMPARE(Schedule(m_show).first().launch.seed, 7);
        QCOMPARE(firingsOf(blockAt(30)), "30.2 Red Peony -180, 32 Gold Comet -90");
    }

    void aUseIsMirroredShiftedRecolouredAndBroken()
    {
        Block block = blockAt(10);
        block.mirrored = true;
        QCOMPARE(firingsOf(block), "10.1 Red Peony 180, 11 Gold Comet 90");
        block.shift = -1;
        block.stretch = 2;
        block.colors.main = blue;
        QCOMPARE(firingsOf(block), "10.2 Blue Peony 90, 12 Gold Comet 0");
        const Show show = withCues(m_show, {block});
        const Show broken = withBlocksBroken(show, {block.id}).show;
        QCOMPARE(broken.cues.size(), 3);
        QCOMPARE(broken.cues[1].shot()->angle, -10.0);
        QCOMPARE(firings(broken), firings(show));
        QCOMPARE(cueSheetCsv(broken), cueSheetCsv(show));
        QCOMPARE(broken.presets.size(), 2);
    }

    void aCuesOwnColourIsDrawn()
    {
        Show show = *showFrom(R"("scene": "black", "cues": [{"time": 5, "preset": "Red Peony"}])");
        const auto lightOf = [&] {
            return fringesIn(
                Renderer().render(RenderSetup::of(std::make_shared<const Show>(show), {320, 180}), 6));
        };
        QVERIFY(lightOf().red > 2 * lightOf().blue);
        show.editEveryShot([](Shot& cue) { cue.colors.main = blue; });
        QVERIFY(lightOf().blue > 2 * lightOf().red);
    }

    void anEditOfAnOpenBlockChangesEveryUse()
    {
        Block turned = blockAt(30);
        turned.mirrored = true;
        turned.shift = -1;
        Document document;
        EditingState state(document, m_show.presets[0]);
        document.reset(withCues(m_show, {turned}));
        const Show before = document.show();
        state.selection.openBlock(turned.id);
        state.selection.selectCues({});
        state.selection.selectAll();
        QCOMPARE(state.selection.cues(), idsOf(before.patterns[0].cues));
        QVERIFY(document.show() == before && !document.modified());

        Shot comet = *state.selection.selectedCues().last().shot();
        comet.time += 2;
        comet.position = m_show.positions[0].id;
        putCues(state.selection, "Move", asCues({comet}));
        QCOMPARE(firings(document.show()),
                 "6.1 Red Peony -180, 8 Gold Comet 90, 30.2 Red Peony 90, 34 Gold Comet -180");
        placeCue(state.selection, *state.presetEditor.preset(), m_show.positions[3].id, 31);
        QCOMPARE(document.show().patterns[0].cues.size(), 3);
        QCOMPARE(firings(document.show()), firings(state.selection.working().show()));
        // One that is far away is no part of the pattern.
        placeCue(state.selection, *state.presetEditor.preset(), m_show.positions[3].id, 55);
        QVERIFY(state.selection.working().openedBlock() == nullptr && document.show().cues.size() == 3);
        document.history().setIndex(0);
        QVERIFY(document.show() == before);
    }

    void whatCouldNotBeOpenedAgainIsRefused()
    {
        Document document;
        EditingState state(document, m_show.presets[0]);
        document.reset(m_show);
        QString refusal;
        connect(&document, &Document::refused, this, [&](const QString& reason) { refusal = reason; });
        state.selection.openBlock(m_block.id);
        deleteCues(state.selection);
        KAMURO_SAYS(refusal, "at least one cue");
        placeBlock(state.selection, m_show, m_block.pattern, 7);
        KAMURO_SAYS(refusal, "would contain itself");
        state.selection.closeBlock();
        placeBlock(state.selection, m_show, m_block.pattern, 4 * 3600 - 1);
        KAMURO_SAYS(refusal, "after the limit of 4 hours");
        QVERIFY(!document.modified());

        KAMURO_SAYS(
            refusalOf(
                R"("patterns": [{"name": "A", "cues": [{"pattern": "B"}]}, {"name": "B", "cues": [{"pattern": "a"}]}], "cues": [{"pattern": "A"}])"),
            "would contain itself");
        KAMURO_SAYS(
            refusalOf(
                R"("patterns": [{"name": "A", "cues": [{"preset": "Red Peony", "position": "Pier"}]}])"),
            "patterns[0].cues[0].position: this show has no position named “Pier”");
        KAMURO_SAYS(refusalOf(R"("cues": [{"pattern": "A"}])"), "no pattern named “A”");
        KAMURO_SAYS(refusalOf(R"("cues": [{"preset": "Red Peony", "swaps": ["red"]}])"), "in pairs");
        const auto nested = [](int depth, int each) {
            QString patterns = R"({"name": "0", "cues": [{"preset": "Red Peony"}]})";
            for (int level = 1; level <= depth; ++level)
                patterns +=
                    QString(R"(, {"name": "%1", "cues": [%2]})")
                        .arg(level)
                        .arg(QStringList(each, QString(R"({"pattern": "%1"})").arg(level - 1)).join(u','));
            return refusalOf(QString(R"("patterns": [%1], "cues": [{"pattern": "%2"}, {"pattern": "%2"}])")
                                 .arg(patterns)
                                 .arg(depth));
        };
        QCOMPARE(nested(7, 1), "");
        KAMURO_SAYS(nested(8, 1), "deeper than the limit");
        KAMURO_SAYS(nested(6, 40), "more cues than the limit");
        KAMURO_SAYS(nested(3, 40), "written out");
    }

    void patternsFollowWhatIsTakenFromTheShow()
    {
        QCOMPARE(firings(withoutPositions(m_show, {m_show.positions[0].id})),
                 "6.1 Red Peony -90, 7 Gold Comet -90");
        const Show fewer = withoutPreset(m_show, m_show.presets[0]->id);
        QCOMPARE(firings(fewer), "7 Gold Comet -90");
        const Show none = withoutPreset(fewer, m_show.presets[1]->id);
        QVERIFY(none.patterns.isEmpty() && none.cues.isEmpty());
    }

    void aKeptPatternIsPlacedOnAnotherSite()
    {
        const QTemporaryDir folder;
        PatternLibrary library(folder.path());
        QCOMPARE(*library.store(excerptOf(m_show, {m_block.pattern})), "Pair");
        QCOMPARE(*library.store(excerptOf(m_show, {m_block.pattern})), "Pair");
        m_show.patterns[0].cues[0].shot()->angle = 5;
        QCOMPARE(*library.store(excerptOf(m_show, {m_block.pattern})), "Pair 2");
        writeBytes(folder.filePath("torn.kpattern"), "{");
        PatternLibrary again(folder.path());
        KAMURO_SAYS(again.reload().join(u' '), "torn.kpattern");
        QCOMPARE(again.entries().size(), 2);

        Document document;
        EditingState state(document, m_show.presets[0]);
        Show site;
        for (int index = 0; index < 9; ++index)
            site.positions.append({.name = QString::number(index), .x = 10.0 * index});
        document.reset(site);
        const Show& kept = again.entries().first().show;
        for (const double time : {10.0, 20.0})
            placeBlock(state.selection, kept, kept.patterns[0].id, time);
        QCOMPARE(firings(document.show()),
                 "10.1 Red Peony 0, 11 Gold Comet 20, 20.1 Red Peony 0, 21 Gold Comet 20");
        QVERIFY(document.show().patterns.size() == 1 && document.show().presets.size() == 2);
    }

    void theBuiltInPatternsFitAnySite()
    {
        for (const int positions : {1, 5, 15}) {
            const Show all = builtInPatterns(withPositionCount(emptyShow(), positions));
            QVERIFY(all.patterns.size() >= 12 && validate(all));
            const Pattern& chase = *std::ranges::find(all.patterns, "Comet chase", &Pattern::name);
            QCOMPARE(
                std::ranges::count_if(
                    chase.cues, [&](const Cue& cue) { return !all.preset(cue.preset())->lift.hasHeight(); }),
                2 * positions);
            for (const Pattern& pattern : all.patterns)
                QVERIFY2(std::ranges::max(pattern.cues, {}, &Cue::time).time() < 16,
                         qPrintable(pattern.name));
        }
    }

    void cuesAtOnePositionBecomeACake()
    {
        KAMURO_SAYS(withCakeOf(m_show, {m_block.id}).error().message, "at several");
        const Shot shell{
            .preset = m_show.presets[0]->id, .position = m_show.positions[2].id, .time = 10, .angle = -20};
        QList<Shot> shots{copyOf(shell), copyOf(shell), copyOf(shell)};
        shots[1].time = 11;
        shots[1].angle = 20;
        shots[1].colors.main = blue;
        shots[2].preset = m_show.presets[1]->id;
        shots[2].time = 9;
        const QList<Cue> cues = asCues(shots);
        const Placed made = *withCakeOf(withCues(withoutCues(m_show, {m_block.id}), cues), idsOf(cues));
        QVERIFY(validate(made.show));
        const Schedule schedule(made.show);
        const ScheduledCue& cake = schedule.first();
        const Tubes& tubes = cake.extent.tubes;
        QVERIFY(cake.time == 10 && tubes[0].angle == -20 && tubes[1].time == 1 && tubes[1].angle == 20);
        // The comet leaves its tube when it did.
        KAMURO_NEAR(cake.time + tubes[2].time - cake.launch.liftTime, 9, 0.002);
        QVERIFY(mainColorsOf(*cake.preset).contains(blue));
        QCOMPARE(*cake.preset->layers.front().diameter, *m_show.presets[1]->layers.front().diameter);
        QVERIFY(totalsOf(schedule).all.cues == 1 && totalsOf(schedule).all.shots == 3);
    }
};

const bool patternsTestAdded = addSuite<PatternsTest>();

} // namespace kamuro::test

#include "patterns_test.moc"
