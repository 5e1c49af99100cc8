#include "core/cuesheet/export/totals.h"
#include "tests/support/editor_driver.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QProcess>
#include <QTableWidget>

namespace kamuro::test {

class ClientTest : public QObject {
    Q_OBJECT

    static void pickLast(QWidget& dialog, const char* box)
    {
        QTest::keyClick(dialog.findChild<QComboBox*>(box), Qt::Key_Down);
    }

    /// Exports a moment of the finale, small, so that the test is quick.
    static void exportWith(EditorDriver& editor, const char* box, const QString& target)
    {
        editor.state().selection.setRange(Range{153, 153.1});
        editor.answerWith([box](QWidget& dialog) {
            QTest::keyClick(dialog.findChild<QWidget*>("subject")->findChild<QComboBox*>(), Qt::Key_Down);
            QTest::keyClick(dialog.findChild<QWidget*>("size")->findChild<QComboBox*>(), Qt::Key_Home);
            pickLast(dialog, box);
            qobject_cast<QDialog*>(&dialog)->accept();
        });
        editor.answerFile(target);
        editor.choose("exportShow");
    }

    static void open(EditorDriver& editor)
    {
        Show show = *fixtureShow("river-pitch.kshow");
        show.music = {};
        editor.state().document.reset(show);
    }

private slots:
    void noTwoActionsOfTheWindowShareAKey()
    {
        EditorDriver editor(fixture("first.kshow"));
        QStringList keys;
        for (const QAction* action : editor.window().findChildren<QAction*>()) {
            for (const QKeySequence& key : action->shortcutContext() == Qt::WindowShortcut
                                               ? action->shortcuts()
                                               : QList<QKeySequence>()) {
                QVERIFY2(!keys.contains(key.toString()), qPrintable(key.toString()));
                keys.append(key.toString());
            }
        }
        QVERIFY(keys.contains("Shift+U"));
    }

    void aSecondFinaleGivesAVideoOfEach()
    {
        EditorDriver editor;
        open(editor);
        const std::size_t cues = editor.state().document.schedule().cues().size();
        editor.state().selection.selectMarker(
            std::ranges::find(editor.show().markers, "Finale", &Marker::name)->id);
        editor.click("makeAlternative");
        QVERIFY(editor.show().sets.size() == 2 && editor.show().sets[0].muted);
        QCOMPARE(editor.state().document.schedule().cues().size(), cues);
        QDir().mkpath(editor.file("out"));
        exportWith(editor, "exportedSet", "out");
        QTRY_COMPARE_WITH_TIMEOUT(QDir(editor.file("out")).entryList({"*Finale ?.mp4"}).size(), 2, 60'000);
    }

    void aTerraceFilmsAnExportAndLeavesTheKeys()
    {
        EditorDriver editor;
        open(editor);
        const CameraKeys keys = editor.show().settings.camera.keys;
        editor.openPanel("Camera");
        editor.click("addView");
        editor.typeInto("eye", "160; 12; 350");
        QVERIFY(editor.show().settings.camera.views.at(0).eye == (Vec3{160, 12, 350}));
        exportWith(editor, "exportedView", "terrace.mp4");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(editor.file("terrace.mp4")), 60'000);
        QVERIFY(editor.show().settings.camera.keys == keys);
    }

    void aTitleAndALogoAreAdded()
    {
        EditorDriver editor;
        open(editor);
        editor.choose("addTitleCard");
        editor.typeInto("text", "Riverlight");
        editor.answerFile(fixture("logo.svg"));
        editor.choose("addLogo");
        QVERIFY(editor.show().titles.at(0).text == u"Riverlight" &&
                !editor.show().titles.at(1).logoImage().isNull());
        editor.timeline().setFocus();
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.show().titles.size(), 1);
    }

    void theSummaryTellsTheCostAndTheProposalHasTwoPages()
    {
        KAMURO_NEEDS("pdfinfo");
        EditorDriver editor;
        open(editor);
        QString over;
        editor.answerWith([&](QWidget& dialog) {
            auto* table = dialog.findChild<QTableWidget*>("totals");
            table->item(table->rowCount() - 2, 1)->setText("12.50");
            QCoreApplication::processEvents();
            over = dialog.findChild<QLabel*>("shellsOverCount")->text();
            dialog.close();
        });
        editor.choose("summary");
        const Totals totals = totalsOf(editor.state().document.schedule());
        QCOMPARE(totals.all.cost, 12.5 * static_cast<double>(totals.all.shots));
        QCOMPARE(over, QLocale().toString(totals.shellsOver(100)));

        editor.answerFile("proposal.pdf");
        editor.choose("exportProposal");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(editor.file("proposal.pdf")), 60'000);
        QProcess info;
        info.start("pdfinfo", {editor.file("proposal.pdf")});
        QVERIFY(info.waitForFinished());
        KAMURO_SAYS(QString(info.readAll()).simplified(), "Pages: 2 ");
    }
};

const bool clientTestAdded = addSuite<ClientTest>();

} // namespace kamuro::test

#include "client_test.moc"
