#include "tests/support/editor_driver.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include <QLabel>
#include <QToolButton>

namespace kamuro::test {

class StylesTest : public QObject {
    Q_OBJECT

private slots:
    void aNameBecomesASparklerInThreeActions()
    {
        EditorDriver editor;
        editor.openPanel("Shape");
        QVERIFY(editor.find<QToolButton>("style Fire") == nullptr);
        editor.click("text");
        QTest::keyClicks(editor.window().focusWidget(), "Mia");
        const Layer before = editor.state().presetEditor.layer();
        editor.click("style Sparkler");

        const Layer& after = editor.state().presetEditor.layer();
        const auto& text = std::get<form::Text>(after.shape.form);
        QVERIFY(text.text == "Mia" && text.centreLines && after.fire.darts > 0);
        QVERIFY(after.shape == before.shape && after.color == before.color);
        QCOMPARE(editor.find<QLabel>("styleName")->text(), "Style: Sparkler");
        QTRY_VERIFY_WITH_TIMEOUT(!editor.find<QToolButton>("style Dots")->icon().isNull(), 30'000);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.state().presetEditor.layer() == before);
    }

    void anEditedStyleIsCopiedAndKept()
    {
        EditorDriver editor;
        const auto trigger = [&](const char* name) { editor.window().findChild<QAction*>(name)->trigger(); };
        editor.pickPreset("Atomic Rings");
        editor.openPanel("Colour and stars");
        editor.typeInto("fire.weight", "150");
        editor.openPanel("Shape");
        QCOMPARE(editor.find<QLabel>("styleName")->text(), "Style: edited");
        trigger("spreadStyle");
        QCOMPARE(editor.state().presetEditor.preset()->layers[2].fire.weight, 1.5);
        trigger("copyStyle");
        editor.answerText("Heavy");
        trigger("saveStyle");
        QTRY_COMPARE(editor.find<QLabel>("styleName")->text(), "Style: Heavy");

        editor.pickPreset("Pink Heart");
        editor.click("style Heavy");
        QCOMPARE(editor.state().presetEditor.layer().fire.weight, 1.5);
        editor.click("style Dots");
        QVERIFY(!editor.state().presetEditor.layer().hasFire());
        trigger("pasteStyle");
        QCOMPARE(editor.state().presetEditor.layer().fire.weight, 1.5);
    }
};

const bool stylesTestAdded = addSuite<StylesTest>();

} // namespace kamuro::test

#include "styles_test.moc"
