#include "core/format/kamuro_text.h"
#include "tests/support/editor_driver.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QTreeWidget>

namespace kamuro::test {

class ColorsTest : public QObject {
    Q_OBJECT

    static void typeHex(QWidget& picker, const QString& code)
    {
        auto* hex = picker.findChild<QLineEdit*>("hex");
        hex->selectAll();
        QTest::keyClicks(hex, code);
    }

    static Rgb colorIn(EditorDriver& editor) { return editor.state().presetEditor.layer().color; }

private slots:
    void whatIsTriedShowsAtOnceAndIsOneStep()
    {
        EditorDriver editor;
        editor.click("startShell");
        const Rgb before = colorIn(editor);
        editor.openPanel("Colour and stars");
        for (const Qt::Key ending : {Qt::Key_Escape, Qt::Key_Return}) {
            editor.answerWith([&](QWidget& picker) {
                auto* pad = picker.findChild<QWidget*>("colorPad");
                QTest::mouseClick(pad, Qt::LeftButton, {}, pad->rect().center());
                const Rgb mixed = colorIn(editor);
                typeHex(picker, "12ABEF");
                const Rgb typed = editor.canvas().shown()->presets.first()->layers[0].color;
                QTest::keyClick(&picker, ending);
                QVERIFY(mixed != before && typed == Rgb{0x12abef});
            });
            editor.click("pickColor");
            QVERIFY(colorIn(editor) == (ending == Qt::Key_Escape ? before : Rgb{0x12abef}));
        }
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(colorIn(editor) == before);
        editor.pickColor("presetColor", "#12abef");
        QVERIFY(colorIn(editor) == Rgb{0x12abef});
    }

    void thePaletteIsSavedWithTheShow()
    {
        EditorDriver editor;
        editor.click("startShell");
        editor.answerWith([](QWidget& picker) {
            typeHex(picker, "teal");
            QTest::mouseClick(picker.findChild<QAbstractButton*>("addToPalette"), Qt::LeftButton);
            picker.close();
        });
        auto* layers = editor.find<QTreeWidget>("layers");
        QTest::mouseClick(layers->viewport(), Qt::LeftButton, {}, {10, 10});
        QTRY_VERIFY(colorIn(editor) == Rgb{0x008080});
        QVERIFY(parseKamuroText(showText(editor.show()))->show()->settings.palette == Palette{Rgb{0x008080}});
    }
};

const bool colorsTestAdded = addSuite<ColorsTest>();

} // namespace kamuro::test

#include "colors_test.moc"
