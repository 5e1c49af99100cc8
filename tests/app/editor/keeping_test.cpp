#include "core/model/show/names.h"
#include "core/store/kamuro_file.h"
#include "tests/support/editor_driver.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QMenu>
#include <QSettings>

namespace kamuro::test {

class KeepingTest : public QObject {
    Q_OBJECT

private slots:
    void unsavedWorkIsAskedAbout()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.design();
        editor.click("ring");
        editor.answer("Cancel");
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.answer("Cancel");
        QVERIFY(!editor.window().close());
        QCOMPARE(editor.show().cues.size(), 6);
        editor.answer("Don’t save");
        editor.press(Qt::CTRL | Qt::Key_N);
        QVERIFY(editor.show().cues.isEmpty());
    }

    void whatACrashLeftIsOffered()
    {
        EditorDriver editor(fixture("first.kshow"));
        const QDir recoveryFiles(editor.file("own/recovery"));
        QVERIFY(RecoveryFile::startIn(recoveryFiles.path())
                    ->write({*showFrom(R"("title": "Lost", "cues": [{"preset": "Red Peony"}])")}));
        editor.answer("Later");
        editor.choose("recover");
        KAMURO_SAYS(editor.lastMessage(), "Lost");
        QCOMPARE(editor.show().cues.size(), 6);
        editor.answer("Recover");
        editor.choose("recover");
        QCOMPARE(editor.show().cues.size(), 1);
        editor.answer("Don’t save");
        QVERIFY(editor.window().close());
        QCOMPARE(recoveryFiles.entryList(QDir::Files), QStringList());
    }

    void aFileChangedElsewhereIsNotOverwrittenInSilence()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.design();
        QVERIFY(editor.state().document.saveAs(editor.file("mine.kshow")));
        const QByteArray theirs = readBytes(editor.file("mine.kshow")) + "\n";
        writeBytes(editor.file("mine.kshow"), theirs);
        editor.click("ring");
        editor.answer("Cancel");
        editor.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(readBytes(editor.file("mine.kshow")), theirs);
        editor.answer("Overwrite");
        editor.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(!editor.state().document.modified());
        editor.click("rose");
        editor.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(!editor.state().document.modified());
    }

    void aBadFileLeavesTheDocumentAlone()
    {
        EditorDriver editor(fixture("first.kshow"));
        const ShowRef before = editor.state().document.snapshot();
        writeBytes(editor.file("bad.kshow"),
                   R"({"format": "kamuro-show", "cues": [{"preset": "<b>X</b>"}]})");
        editor.answerFile("bad.kshow");
        editor.answer("OK");
        editor.press(Qt::CTRL | Qt::Key_O);
        KAMURO_SAYS(editor.lastMessage(), "bad.kshow: cues[0].preset");
        QVERIFY(editor.state().document.snapshot() == before);
    }

    void theLibraryChangesOnlyWhenAsked()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.design();
        const Library& library = editor.state().library;
        editor.click("saveToLibrary");
        editor.click("rose");
        QVERIFY(library.presets().at(0)->layers[0].shape.is<form::Heart>());
        editor.answer("Keep both");
        editor.click("saveToLibrary");
        QCOMPARE(namesOf(library.presets()), QStringList({"Valentine", "Valentine 2"}));

        editor.pickPreset("Valentine 2");
        editor.answerText("Clover");
        editor.choose("renamePreset");
        editor.answerFile("sent");
        editor.click("exportPresets");
        editor.answer("Delete");
        editor.choose("deletePreset");
        QCOMPARE(namesOf(library.presets()), QStringList{"Valentine"});
        editor.answerFile("sent.kpreset");
        editor.click("importPresets");
        QVERIFY(presetNamed(library.presets(), "Clover")->layers[0].shape.is<form::Rose>());

        editor.pickPreset("Clover");
        editor.choose("duplicatePreset");
        QCOMPARE(editor.show().presets.last()->name, "Clover 2");
        QCOMPARE(library.presets().size(), 2);
    }

    void theLayoutAndRecentFilesAreRemembered()
    {
        EditorDriver first(fixture("first.kshow"));
        first.find<QDockWidget>("presetsDock")->close();
        QVERIFY(first.window().close());

        Editor second(first.file("own"));
        second.start();
        QCOMPARE(second.state().document.path(), fixture("first.kshow"));
        auto* presets = second.window().findChild<QDockWidget*>("presetsDock");
        QVERIFY(!presets->isVisible());
        second.window().findChild<QAction*>("resetLayout")->trigger();
        QVERIFY(presets->isVisible());
        auto* recent = second.window().findChild<QMenu*>("recentFiles");
        emit recent->aboutToShow();
        KAMURO_SAYS(recent->actions().first()->text(), "first.kshow");
    }

    void aRecoveryKeepsItsSheetAndTheFileThatWasNamed()
    {
        EditorDriver editor;
        const QString sheet = editor.file("source.csv");
        QVERIFY(RecoveryFile::startIn(editor.file("own/recovery"))
                    ->write({*showFrom(R"("title": "Lost")"), {}, sheet}));
        editor.answer("Recover");
        editor.start(fixture("first.kshow"));
        QCOMPARE(editor.show().settings.title, "Lost");
        QVERIFY(editor.state().document.inputs().contains(sheet));
        QVERIFY(std::ranges::any_of(QApplication::topLevelWidgets(), [](QWidget* widget) {
            auto* window = qobject_cast<MainWindow*>(widget);
            return window != nullptr && window->isVisible() &&
                   window->state().document.path() == fixture("first.kshow");
        }));
    }

    void aFileWithAnUnknownKeyIsNotSavedOver()
    {
        EditorDriver editor;
        const QByteArray text = R"({"format": "kamuro-show", "client": "Town hall"})";
        writeBytes(editor.file("noted.kshow"), text);
        editor.answerFile("noted.kshow");
        editor.answer("OK");
        editor.press(Qt::CTRL | Qt::Key_O);
        editor.answerFile("other");
        editor.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(editor.state().document.path(), editor.file("other.kshow"));
        QVERIFY(!editor.state().document.saveAs(editor.file("noted.kshow")));
        QCOMPARE(readBytes(editor.file("noted.kshow")), text);
    }

    void aNameWithADotGetsItsEnding()
    {
        EditorDriver editor;
        writeBytes(editor.file("Silvester 30.12.kshow"), "precious");
        editor.answerFile("Silvester 30.12");
        editor.answer("Cancel");
        editor.choose("saveAs");
        QCOMPARE(readBytes(editor.file("Silvester 30.12.kshow")), "precious");
        editor.answerFile("Silvester 31.12");
        editor.choose("saveAs");
        QCOMPARE(editor.state().document.path(), editor.file("Silvester 31.12.kshow"));
    }
};

const bool keepingTestAdded = addSuite<KeepingTest>();

} // namespace kamuro::test

#include "keeping_test.moc"
