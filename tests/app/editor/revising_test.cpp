#include "core/document/cue_commands.h"
#include "core/store/kamuro_file.h"
#include "tests/support/editor_driver.h"
#include "tests/support/samples.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"
#include "widgets/browsers/pattern_grid.h"
#include "widgets/fields/field_editor.h"
#include "widgets/timeline/block_bars.h"
#include "widgets/timeline/cue_bars.h"
#include "widgets/timeline/cue_list_view.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QTableWidget>

namespace kamuro::test {

class RevisingTest : public QObject {
    Q_OBJECT

    /// Bars of 2 s for 40 s, and then of 2.4 s.
    static void addSongs(EditorDriver& editor)
    {
        editor.press(Qt::CTRL | Qt::Key_N);
        for (const auto& [name, tempo] : {std::pair("first", 120.0), {"second", 100.0}}) {
            const double seconds = tempo > 100 ? 40 : 96;
            writeClicks(editor.file(QLatin1String(name) + ".wav"), pulse(0, tempo, seconds), seconds);
            const qsizetype songs = editor.show().music.songs.size();
            editor.answerFile(QLatin1String(name) + ".wav");
            editor.press(Qt::CTRL | Qt::Key_M);
            QTRY_VERIFY_WITH_TIMEOUT(editor.show().music.songs.size() > songs, 60'000);
            // Clicks have no bars of their own, so those come from labels.
            QByteArray labels;
            int beat = 0;
            for (const double time : pulse(0, tempo, seconds))
                labels += QStringLiteral("%1\t%1\t%2\n").arg(time, 0, 'f', 6).arg(beat++ % 4 + 1).toUtf8();
            writeBytes(editor.file("labels.txt"), labels);
            editor.answerFile("labels.txt");
            editor.answer("As its beats");
            editor.choose("importMarks");
        }
    }

    static void goTo(EditorDriver& editor, const char* time)
    {
        editor.timeline().setFocus();
        editor.press(Qt::Key_G);
        QTest::keyClicks(editor.find<QAbstractSpinBox>("typedTime"), QLatin1String(time) + u'\r');
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    static void pick(QWidget& dialog, const char* field, const QString& option)
    {
        auto* box = dialog.findChild<FieldEditor*>(field)->findChild<QComboBox*>();
        while (box->currentText() != option && box->currentIndex() < box->count() - 1)
            QTest::keyClick(box, Qt::Key_Down);
    }

    /// Goes through submenus by the beginnings of their entries.
    static void chooseIn(QMenu* menu, const QStringList& path)
    {
        for (const QString& step : path) {
            menu->popup({});
            const QList<QAction*> entries = menu->actions();
            const auto entry = std::ranges::find_if(
                entries, [&](QAction* other) { return other->text().remove(u'&').startsWith(step); });
            QVERIFY2(entry != entries.end(), qPrintable(step));
            QMenu* next = (*entry)->menu();
            if (next == nullptr)
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*entry).center());
            menu->hide();
            menu = next;
        }
    }

    static QStringList barsOfBlocks(EditorDriver& editor)
    {
        QStringList bars;
        for (const Cue& cue : editor.show().cues)
            bars.append(editor.state().document.schedule().beats().textAt(cue.time()));
        return bars;
    }

    static int countOf(EditorDriver& editor, const QString& preset)
    {
        return static_cast<int>(firings(editor.state().document.show()).count(preset));
    }

    static void buildShow(EditorDriver& editor)
    {
        addSongs(editor);
        editor.openPanel("Positions");
        editor.typeInto("positions", "15");
        editor.click("showWorkspace");
        editor.pickPreset("Red Peony");
        goTo(editor, "4|1");
        editor.press(Qt::CTRL | Qt::Key_Return);
        editor.answerWith([&](QWidget& dialog) {
            QVERIFY(editor.playback().playing() && editor.show().cues.size() == 15);
            pick(dialog, "angles", "Crossing fans");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.press(Qt::SHIFT | Qt::Key_C);
        QCOMPARE(editor.show().cues.size(), 30);
        editor.answerText("Cross");
        editor.press(Qt::SHIFT | Qt::Key_G);
        editor.press(Qt::CTRL | Qt::Key_D);
        editor.press(Qt::CTRL | Qt::Key_D);

        editor.openPanel("Patterns");
        editor.openPanel("This show");
        auto* grid = editor.find<PatternGrid>("patterns");
        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {},
                          grid->visualRect(grid->model()->index(0, 0)).center());
        const TimelineLayout& places = editor.timeline().places();
        dropOn(editor.timeline().viewport(), {qRound(places.xOf(49.6)), places.tracksTop() + 5},
               PatternDrag(grid->selectedPatterns().first()));
        goTo(editor, "41|1");
        editor.press(Qt::Key_M);
        editor.click("placePattern");
        editor.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(barsOfBlocks(editor).join(u' '), "4|1 6|1 8|1 25|1 41|1 43|1");
    }

private slots:
    void eachOfAClientsChangesIsAFewActionsAndOneStep()
    {
        EditorDriver editor;
        buildShow(editor);
        QUndoStack& history = editor.state().document.history();
        const Show built = editor.show();
        const int steps = history.count();
        QWidget* tracks = editor.timeline().viewport();
        const TimelineLayout& places = editor.timeline().places();

        QTest::mouseClick(tracks, Qt::LeftButton, {}, {qRound(places.xOf(30)), places.tracksTop() + 5});
        editor.answerWith([](QWidget& dialog) { QTest::keyClicks(dialog.focusWidget(), "8\r"); });
        editor.press(Qt::CTRL | Qt::Key_I);
        QCOMPARE(barsOfBlocks(editor).join(u' '), "4|1 6|1 8|1 33|1 49|1 51|1");
        QCOMPARE(history.count(), steps + 1);

        chooseIn(editor.window().findChild<QMenu*>("replaceColor"), {"Red", "Blue"});
        QCOMPARE(countOf(editor, "Blue Peony"), 180);
        QCOMPARE(history.count(), steps + 2);

        const double finale = editor.show().markers.first().time;
        const auto onFlag = [&](double time) {
            return QPoint(qRound(places.xOf(time)) + 8, TimelineLayout::timesHeight + 6);
        };
        drag(tracks, onFlag(finale), onFlag(finale - 4 * 2.4), Qt::ControlModifier);
        QCOMPARE(barsOfBlocks(editor).join(u' '), "4|1 6|1 8|1 33|1 45|1 47|1");
        QCOMPARE(history.count(), steps + 3);

        QTest::mouseDClick(
            tracks, Qt::LeftButton, {},
            blockBarsOf(editor.state().document.schedule(), places).at(3).area.center().toPoint());
        editor.pickColor("pickColor", "#00ff90");
        QCOMPARE(countOf(editor, "Green Peony"), 180);
        QCOMPARE(history.count(), steps + 4);

        editor.answerWith([](QWidget& dialog) {
            const auto* table = dialog.findChild<QTableWidget*>("totals");
            const QString told =
                table->horizontalHeaderItem(2)->text() + table->item(table->rowCount() - 1, 2)->text();
            dialog.close();
            QCOMPARE(told, "Shells180");
        });
        editor.press(Qt::CTRL | Qt::Key_T);

        editor.answerFile("city.kshow");
        editor.press(Qt::CTRL | Qt::Key_S);
        const Show saved = *readKamuroFile(editor.file("city.kshow"))->show();
        QVERIFY(saved.cues.size() == 6 && saved.music.songs.size() == 2);
        QCOMPARE(firings(saved), firings(editor.show()));
        for (int step = 0; step < 4; ++step)
            editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.state().document.show() == built);
    }

    void aCancelledSequenceLeavesNoTrace()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.scrubTo(3);
        QTest::mouseClick(editor.timeline().viewport(), Qt::LeftButton, {}, editor.pointOfCue(0));
        const Show before = editor.show();
        const double playhead = editor.playback().time();
        editor.answerWith([&](QWidget& dialog) {
            pick(dialog, "heights", "Arch");
            const bool isShown = editor.show().cues.size() == before.cues.size() + 4;
            QTest::keyClick(&dialog, Qt::Key_Escape);
            QVERIFY(isShown);
        });
        editor.press(Qt::SHIFT | Qt::Key_F);
        QVERIFY(editor.show() == before && editor.state().selection.cues().size() == 1 &&
                !editor.window().isWindowModified());
        QVERIFY(!editor.playback().playing() && !editor.playback().looping() &&
                editor.playback().time() == playhead);
    }

    void aPatternGoesThroughTheLibraryAndAFile()
    {
        EditorDriver editor(fixture("format-2/patterns.kshow"));
        editor.openPanel("Patterns");
        editor.openPanel("This show");
        editor.find<PatternGrid>("patterns")->selectNamed({"Twice"});
        editor.answerFile("twice.kpattern");
        editor.click("exportPatterns");
        const QString wanted = firings(withoutCues(editor.show(), {editor.show().cues[1].id()}))
                                   .remove(QRegularExpression(" -?\\d+(?=,|$)"));

        editor.press(Qt::CTRL | Qt::Key_N);
        editor.answerFile("twice.kpattern");
        editor.click("importPatterns");
        auto* grid = editor.find<PatternGrid>("patterns");
        QCOMPARE(grid->model()->rowCount(), 2);
        grid->selectNamed({"Twice"});
        editor.click("placePattern");
        QCOMPARE(firings(editor.show()).remove(QRegularExpression(" -?\\d+(?=,|$)")), wanted);
        QCOMPARE(editor.state().document.schedule().first().origin.x, -180.0);
    }

    void aRangeIsTypedAndOneMissingSongLeavesTheOther()
    {
        EditorDriver editor;
        addSongs(editor);
        editor.answerWith([](QWidget& dialog) {
            dialog.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&dialog));
            QTest::keyClicks(dialog.focusWidget(), "3|1\t");
            QTest::keyClicks(dialog.focusWidget(), "22|2\r");
        });
        editor.choose("typeRange");
        QCOMPARE(editor.state().selection.range()->min, 4.0);
        QCOMPARE(editor.state().selection.range()->max, 43.0);

        editor.answerFile("two.kshow");
        editor.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(QFile::remove(editor.file("first.wav")));
        editor.answerFile("two.kshow");
        editor.press(Qt::CTRL | Qt::Key_O);
        QTRY_VERIFY_WITH_TIMEOUT(editor.find<QAbstractButton>("locateMusic") != nullptr, 30'000);
        KAMURO_SAYS(editor.find<QLabel>("musicState")->text(), "first.wav");
        QCOMPARE(editor.state().soundtrack.recordings().keys(), QStringList{editor.file("second.wav")});
    }

    void foldedTracksAndTheCueListTellFifteenPositionsApart()
    {
        EditorDriver editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.openPanel("Positions");
        editor.typeInto("positions", "15");
        editor.click("showCueList");
        for (const Position& position : editor.show().sortedPositions())
            placeCue(editor.state().selection, *editor.state().presetEditor.preset(), position.id, 8);
        const std::vector<CueBar> bars =
            cueBarsOf(editor.state().document.schedule(), editor.timeline().places());
        QCOMPARE(bars.size(), 15U);
        for (std::size_t index = 1; index < bars.size(); ++index)
            QVERIFY(bars[index].burst().y() > bars[index - 1].burst().y() + 4 &&
                    bars[index].scheduled->origin.x > bars[index - 1].scheduled->origin.x);
        auto* list = editor.find<CueListView>("cueList");
        QTRY_VERIFY(list->columnWidth(CueTable::Place) >
                    list->fontMetrics().horizontalAdvance("Position 14") + 6);

        editor.answerText("centre");
        editor.press(Qt::CTRL | Qt::Key_F);
        QCOMPARE(editor.show()
                     .placeOf(cuesIn(editor.show(), editor.state().selection.cues()).first().shot()->position)
                     .x,
                 0.0);
    }
};

const bool revisingTestAdded = addSuite<RevisingTest>();

} // namespace kamuro::test

#include "revising_test.moc"
