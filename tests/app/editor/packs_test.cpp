#include "core/export/contact_sheet.h"
#include "core/model/show/names.h"
#include "core/store/kamuro_file.h"
#include "tests/support/editor_driver.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/support/watched.h"
#include "widgets/browsers/preset_grid.h"
#include "widgets/fields/field_editor.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>

namespace kamuro::test {

class PacksTest : public QObject {
    Q_OBJECT

private slots:
    void aPackIsExportedShownImportedAndFiltered()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.typeInto("presetSearch", "ring");
        auto* grid = editor.find<PresetGrid>("presetGrid");
        grid->selectAll();
        const QList<PresetRef> rings = grid->selectedPresets();
        QVERIFY(rings.size() > 2);
        editor.answerWith([](QWidget& dialog) {
            for (const auto& [key, text] :
                 {std::pair{"name", "<b>Rings"}, {"author", "A. Designer"}, {"notes", "Free to use"}})
                emit dialog.findChild<FieldEditor*>(key)->edited(QString(text));
            dynamic_cast<QDialog&>(dialog).accept();
        });
        editor.answerFile("rings");
        editor.click("exportPresets");
        const Result<KamuroFile> file = readKamuroFile(editor.file("rings.kpreset"));
        QVERIFY(file->warnings.isEmpty() && file->pack.notes == "Free to use");
        QVERIFY(totalLight(contactSheetOf(file->pack)) > 0);

        QVERIFY(editor.state().library.store(*builtIn("Gold Willow")));
        editor.answerFile("rings.kpreset");
        editor.answerWith([&](QWidget& dialog) {
            const QString title = dialog.findChild<QLabel*>("packTitle")->text();
            const qsizetype before = editor.state().library.presets().size();
            dialog.findChild<QListWidget*>()->item(0)->setCheckState(Qt::Unchecked);
            dynamic_cast<QDialog&>(dialog).accept();
            QCOMPARE(title, "<b>Rings, by A. Designer");
            QCOMPARE(before, 1);
        });
        editor.click("importPresets");
        QCOMPARE(grid->presets().size(), rings.size());
        auto* filter = editor.find<QComboBox>("presetCategory");
        filter->setCurrentText("Pack: <b>Rings");
        QCOMPARE(grid->presets().size(), rings.size() - 1);
        QVERIFY(isCopyOf(*presetNamed(grid->presets(), rings.last()->name), *rings.last()));
    }

    void aDamagedContactSheetIsDrawnAgain()
    {
        EditorDriver editor(fixture("first.kshow"));
        QVERIFY(
            savePresets(editor.file("a.kpreset"), {builtIn("Red Peony")}, {}, {"A", {}, {}, "no picture"}));
        editor.answerFile("a.kpreset");
        editor.answerWith([](QWidget& dialog) {
            const QImage sheet = dialog.findChild<QLabel*>("contactSheet")->pixmap().toImage();
            dialog.close();
            QVERIFY(totalLight(sheet) > 0);
        });
        editor.click("importPresets");
        QVERIFY(editor.state().library.presets().isEmpty());
    }
};

const bool packsTestAdded = addSuite<PacksTest>();

} // namespace kamuro::test

#include "packs_test.moc"
