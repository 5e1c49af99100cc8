#include "tests/support/editor_driver.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/support/workbooks.h"
#include "widgets/dialogs/import_review.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QProcess>

namespace kamuro::test {

class ImportingTest : public QObject {
    Q_OBJECT

private slots:
    void aDescriptionBecomesAPresetAsItIsTyped()
    {
        EditorDriver editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        auto* line = editor.find<QLineEdit>("description");
        line->setFocus();
        QTest::keyClicks(line, "6in <b>Green Chrysa");
        QTest::keyClick(line, Qt::Key_Tab);
        QCOMPARE(line->text(), "6in <b>Green Chrysanthemum ");
        QVERIFY(editor.state().presetEditor.preset()->caliber == 150 &&
                editor.state().presetEditor.layer().sparks.shown() && editor.show().presets.isEmpty());
        KAMURO_SAYS(editor.find<QLabel>("reading")->text(), "<u>b</u>");
        QTest::keyClick(line, Qt::Key_Return);
        QCOMPARE(editor.show().presets.size(), 1);
        line->setText("Gold Tit Willow");
        KAMURO_SAYS(editor.find<QLabel>("reading")->text(), "“Tit” is taken for “titanium”.</span>");
    }

    void aMeaningFromTheReviewIsRemembered()
    {
        EditorDriver editor;
        QVERIFY(QFile::copy(fixture("finale.csv"), editor.file("night.csv")));
        editor.answerFile("night.csv");
        editor.answerWith([](QWidget& dialog) {
            KAMURO_SAYS(dialog.findChild<QListWidget*>()->item(0)->text(), "Neighbor Hater");
            QTest::keyClicks(dialog.findChild<QListWidget*>(), "\rP");
            QTest::keyClicks(dialog.findChild<QLineEdit*>("description"), "urple Palm\r");
            QVERIFY(dialog.isVisible());
            qobject_cast<QDialog*>(&dialog)->accept();
        });
        editor.press(Qt::CTRL | Qt::Key_O);
        const PresetRef mended = editor.show().preset(editor.show().cues[3].preset());
        QVERIFY(mended->name == u"Purple Palm" && editor.show().cues[3].shot()->text == u"Neighbor Hater");
        KAMURO_NEAR(editor.show().cues[3].time() + mended->cake.duration, 40.0 + 25, 1e-5);
        QVERIFY(editor.window().isWindowModified() && editor.state().document.path().isEmpty());

        QApplication::clipboard()->setText("When\tWhat\n4\tneighbor hater\n");
        editor.answer("Don’t save");
        editor.answerWith([](QWidget& dialog) {
            KAMURO_SAYS(dialog.findChild<QLabel*>("importSummary")->text(), "no column holds the time");
            const auto roles = dialog.findChildren<QComboBox*>("columnRole");
            QTest::keyClicks(roles[0], "Burst");
            QTest::keyClicks(roles[1], "E");
            qobject_cast<QDialog*>(&dialog)->accept();
        });
        editor.window().findChild<QAction*>("pasteSheet")->trigger();
        QCOMPARE(editor.show().presets.at(0)->name, "Purple Palm");
        editor.answerFile("sheet");
        editor.press(Qt::CTRL | Qt::Key_P);
        QVERIFY(readBytes(editor.file("sheet.pdf")).startsWith("%PDF"));
        editor.answer("Don’t save");
        editor.press(Qt::CTRL | Qt::Key_N);
        QVERIFY(!editor.window().isWindowModified());
    }

    void theReviewAsksHowTimesAreWritten()
    {
        EditorDriver editor;
        QApplication::clipboard()->setText("Time\tEffect\n21:30\tRed Peony\n21:31\tGold Willow\n");
        editor.answerWith([](QWidget& dialog) {
            KAMURO_SAYS(dialog.findChild<QLabel*>("importSummary")->text(), "look like times of day");
            QVERIFY(!dialog.findChild<QComboBox*>("frameRate")->isVisible());
            QTest::keyClicks(dialog.findChild<QComboBox*>("timeFormat"), "T");
            qobject_cast<QDialog*>(&dialog)->accept();
        });
        editor.window().findChild<QAction*>("pasteSheet")->trigger();
        QCOMPARE(editor.show().cues[1].time(), 60.0);
    }

    void theReviewOffersAnotherFrameRate()
    {
        EditorDriver editor;
        QApplication::clipboard()->setText("Timecode\tEffect\n00:00:05:12\tRed Peony\n");
        editor.answerWith([](QWidget& dialog) {
            const auto* warnings = dialog.findChild<QPlainTextEdit*>("importWarnings");
            KAMURO_SAYS(warnings->toPlainText(), "30 frames a second is a guess");
            auto* rate = dialog.findChild<QComboBox*>("frameRate");
            QVERIFY(rate->isVisible() && rate->currentData() == 30.0);
            QTest::keyClicks(rate, "25");
            QVERIFY(warnings->toPlainText().isEmpty());
            qobject_cast<QDialog*>(&dialog)->accept();
        });
        editor.window().findChild<QAction*>("pasteSheet")->trigger();
        QCOMPARE(editor.show().cues[0].time(), 5.48);
    }

    void aWorkbookIsNamedAsOne()
    {
        EditorDriver editor;
        QVERIFY(QFile::copy(fixture("sheets/workbook.ods"), editor.file("night.ods")));
        editor.answerFile("night.ods");
        QString said;
        editor.answerWith([&](QWidget& dialog) {
            for (const QLabel* label : dialog.findChildren<QLabel*>())
                said += label->text();
            dialog.close();
        });
        editor.press(Qt::CTRL | Qt::Key_O);
        // Versions of the system's list of types have different words for it.
        KAMURO_SAYS(said.toLower(), " spreadsheet”, and cannot use it here");
    }

    void theWindowsKeysWorkAfterTyping()
    {
        EditorDriver editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.typeInto("description", "Red Peony");
        editor.press(Qt::Key_M);
        QCOMPARE(editor.show().markers.size(), 1);
        editor.design();
        editor.typeInto("stars", "77");
        editor.answer("Cancel");
        editor.press(Qt::CTRL | Qt::Key_E);
    }

    void thePrintedSheetHasTheTitleAndNamesWhatIsLitEarly()
    {
        KAMURO_NEEDS("pdftotext");
        EditorDriver editor;
        editor.state().document.reset(*showFrom(
            R"("title": "Harbour night", "cues": [{"time": 17, "preset": "Gold Willow"}, {"time": 30, "preset": "Red Peony"}])"));
        editor.state().selection.setRange(Range{0, 16});
        editor.answerWith([](QWidget& dialog) { dynamic_cast<QDialog&>(dialog).accept(); });
        editor.choose("removeTime");
        const QString early = "before the show starts: Gold Willow at 0:01.00";
        KAMURO_SAYS(editor.window().findChild<QLabel*>("notice")->text(), early);
        QVERIFY(editor.state().document.saveAs(editor.file("draft 7.kshow")));
        editor.answerFile("sheet.pdf");
        editor.press(Qt::CTRL | Qt::Key_P);
        const auto outputOf = [](const QString& program, const QStringList& arguments) {
            QProcess process;
            process.start(program, arguments);
            process.waitForFinished();
            return QString::fromUtf8(process.readAllStandardOutput()).simplified();
        };
        const QString printed = outputOf("pdftotext", {"-raw", editor.file("sheet.pdf"), "-"});
        QCOMPARE(printed.left(13), "Harbour night");
        KAMURO_SAYS(printed, early);
        KAMURO_SAYS(outputOf(KAMURO_PROGRAM, {"info", editor.file("draft 7.kshow")}), early);
    }

    void theReviewOffersTheSheetsOfAWorkbook()
    {
        EditorDriver editor;
        const QByteArray header = rowOf({"Time", "Effect"});
        writeWorkbook(editor.file("a.xlsx"), {{"Friday", header + rowOf({"4", "Red Peony"})},
                                              {"Saturday", header + rowOf({"7", "Gold Willow"})}});
        editor.answerFile("a.xlsx");
        editor.answerWith([](QWidget& dialog) {
            QTest::keyClick(dialog.findChild<QComboBox*>("workbookSheet"), Qt::Key_Down);
        });
        editor.answerWith([](QWidget& dialog) { qobject_cast<QDialog*>(&dialog)->accept(); });
        editor.press(Qt::CTRL | Qt::Key_O);
        QCOMPARE(editor.show().cues[0].time(), 7.0);
    }

    void marksThatCountFramesAskForTheRate()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.answerFile(fixture("sheets/marks-premiere-25fps.csv"));
        editor.answerWith([](QWidget& dialog) {
            QCOMPARE(qobject_cast<QInputDialog*>(&dialog)->textValue(), "25");
            qobject_cast<QDialog*>(&dialog)->accept();
        });
        editor.choose("importMarks");
        QCOMPARE(editor.show().markers.last().time, 8.96);
    }
};

const bool importingTestAdded = addSuite<ImportingTest>();

} // namespace kamuro::test

#include "importing_test.moc"
