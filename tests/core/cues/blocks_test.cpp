#include "core/compose/compose.h"
#include "core/cues/arranging.h"
#include "core/cues/marker_edits.h"
#include "core/cues/time_edits.h"
#include "core/document/cue_commands.h"
#include "core/format/built_in.h"
#include "core/format/kamuro_text.h"
#include "core/music/song_edits.h"
#include "core/schedule/mirror.h"
#include "core/site/position_edits.h"
#include "core/site/site_edits.h"
#include "tests/support/editing_state.h"
#include "tests/support/samples.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"
#include "tests/support/written_out.h"

#include <QTemporaryDir>

namespace kamuro::test {

class BlocksTest : public QObject {
    Q_OBJECT

    Document m_document;
    EditingState m_state{m_document, builtIn("Red Peony")};

    Show open(const QString& name)
    {
        m_document.reset(*fixtureShow("blocks/" + name + ".kshow"));
        return m_document.show();
    }

    static Show composedFor(Show show)
    {
        const QTemporaryDir folder;
        const QString song = folder.filePath("song.wav");
        writeClicks(song, pulse(0, 120, 40), 40);
        show.music.songs = {{.file = song, .length = 40, .rhythm = {pulse(0, 120, 40)}}};
        return *composed(show, {{song, *Recording::decode(song)}}, {.presets = builtInPresets()});
    }

private slots:
    void movedBargesKeepTheirCues()
    {
        const Show before = open("barges");
        for (Structure barge : before.structures) {
            barge.x -= 40;
            QVERIFY(m_document.apply("Move", withStructure(m_state.document.show(), barge)));
        }
        QCOMPARE(writtenShotsOf(before).size(), 1335);
        QCOMPARE(firstLostShot(before, m_state.document.show()), "");
    }

    void newPositionsMoveNoCue()
    {
        const Show before = open("shifted-block");
        QVERIFY(m_document.apply("Add", withNewStructure(before, StructureType::Bridge, 9)));
        placeCueAt(m_state.selection, *m_state.presetEditor.preset(), {900, 100, 0}, 30);
        QCOMPARE(m_state.document.show().positions.size(), 15);
        QCOMPARE(firstLostShot(before, m_state.document.show()), "");
    }

    void onlyTheCuesOfARemovedPositionMove()
    {
        const Show before = open("shifted-block");
        QVERIFY(m_document.apply("Remove", withoutPositions(before, {before.positions.first().id})));
        const QString expected = "5 Red Peony -80, 5.5 Red Peony -80, 10 Red Peony -80, 10.5 Red Peony 0, "
                                 "15 Red Peony 80, 15.5 Red Peony 160, 20 Red Peony 160, 20.5 Red Peony 80";
        QCOMPARE(firings(m_state.document.show()), expected);
        QCOMPARE(firings(*parseKamuroText(showText(m_state.document.show()))->show()), expected);
    }

    void aCueThatJoinsAPatternFiresWhereItWasPut()
    {
        // With a position gone and another added, the block's old and new ways of shifting disagree.
        const Show start = open("shifted-block");
        m_document.apply("Edit", withNewPosition(withoutPositions(start, {start.positions[3].id}), -400));
        for (const Position& position : QList(m_state.document.show().positions)) {
            m_state.selection.openBlock(start.cues[2].id());
            placeCue(m_state.selection, *m_state.presetEditor.preset(), position.id, 16);
            QVERIFY(m_state.selection.working().openedBlock() != nullptr);
            QCOMPARE(m_state.selection.selectedCues().first().shot()->position, position.id);
        }
    }

    void aMirrorPairsPositionsOneToOne()
    {
        Show show = *withLayout(emptyShow(), {}, {.count = 5, .width = 100, .name = "Row"});
        show = withPositionsMoved(show, positionsInRow(show, "Row"), {-700, 0, 0});
        show.positions.first().x = -20;
        for (const StructureType type : {StructureType::Barge, StructureType::Barge, StructureType::Tower})
            show = withNewStructure(show, type, 4);
        const PositionMap mirror = mirrorOf(show, {});
        QStringList pairs;
        for (const Position& position : std::as_const(show.positions)) {
            QCOMPARE(mirror.value(mirror.value(position.id)), position.id);
            pairs.append(position.name + " = " + show.position(mirror.value(position.id))->name);
        }
        for (const char* pair : {"Row 1 = Row 5", "Row 3 = Row 3", "Left = Far right", "Centre = Centre",
                                 "Barge A 1 = Barge B 4", "Tower 3 = Tower 4"})
            KAMURO_SAYS(pairs.join(u','), pair);
    }

    void composeLeavesASiteThatSomeoneHasSet()
    {
        Show wide = open("wide-site");
        wide.settings.aspect = Aspect::Upright;
        const Show draft = composedFor(wide);
        QVERIFY(draft.positions == wide.positions && draft.settings.framing == wide.settings.framing);

        for (const Cue& cue : draft.cues) {
            const PositionMap destinations = cue.isBlock() ? cue.block()->destinations : PositionMap();
            QCOMPARE(QSet(destinations.begin(), destinations.end()).size(), destinations.size());
        }
        Show fresh = emptyShow();
        fresh.settings.aspect = Aspect::Upright;
        QVERIFY(composedFor(fresh).positions.first().x > fresh.positions.first().x);
    }

    void aMarkerMovesOnlyItsOwnOpenBlock()
    {
        const Show before = open("marker-block");
        m_state.selection.openBlock(before.cues[0].id());
        QVERIFY(m_state.document.show() == before);
        m_document.apply("Move", withMarker(m_state.document.show(), {before.markers[0].id, "Zero", 6}));
        QVERIFY(m_state.document.show().patterns == before.patterns);
        QCOMPARE(m_state.selection.selectedCues().first().time(), 5.0);
        QCOMPARE(m_state.document.show().cues[1].time(), 13.0);
    }

    void blocksKeepTheirPlaceInMusicThatIsCut()
    {
        const Show before = open("offbeat-block");
        QVERIFY(m_document.apply("Remove", withTimeRemoved(before, {10.9, 4.25, TimeUnit::Seconds, true})));
        QCOMPARE(firstLostShot(
                     before, m_state.document.show(),
                     [](const WrittenShot& old) { return old.shot.time - (old.shot.time > 15 ? 4.25 : 0); }),
                 "");
        QCOMPARE(m_state.document.schedule().blocks().size(), 2);
    }

    void aBlockOutlastsItsSongAndFitsTheNext()
    {
        Show slow = open("shifted-block");
        slow.music.songs = {{.file = "slow", .length = 30, .rhythm = {pulse(0, 60, 30)}}};
        m_document.apply("Add", slow);
        KAMURO_SAYS(firings(m_state.document.show()), "5 Red Peony -160, 6 Red Peony");
        m_document.apply("Remove", withoutSong(m_state.document.show(), slow.music.songs[0].id));
        putCues(m_state.selection, "Move", shifted({m_state.document.show().cues[0]}, 1));
        KAMURO_SAYS(firings(m_state.document.show()), "6 Red Peony -160, 7 Red Peony");
        m_document.apply("Add", withSongAdded(m_state.document.show(),
                                              {.file = "fast", .length = 30, .rhythm = {pulse(0, 240, 30)}}));
        KAMURO_SAYS(firings(m_state.document.show()), "6 Red Peony -160, 6.25 Red Peony");
    }

    void aGreenBlockStaysGreenWhenAnotherColourLeadsItsPattern()
    {
        const Show before = open("green-block");
        m_state.selection.openBlock(before.cues[1].id());
        m_state.presetEditor.choosePreset(builtIn("Blue Peony"));
        for (int added = 0; added < 4; ++added)
            placeCue(m_state.selection, *m_state.presetEditor.preset(), {}, 14);
        QCOMPARE(firings(m_state.document.show()).count("Blue Peony"), 12);
        QCOMPARE(firstLostShot(before, m_state.document.show()), "");
    }
};

const bool blocksTestAdded = addSuite<BlocksTest>();

} // namespace kamuro::test

#include "blocks_test.moc"
