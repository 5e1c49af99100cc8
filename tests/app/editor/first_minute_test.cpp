#include "core/format/built_in.h"
#include "core/model/show/names.h"
#include "tests/support/editor_driver.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "widgets/canvas/guides.h"
#include "widgets/presenter/presenter.h"

#include <QLineEdit>
#include <QScreen>

namespace kamuro::test {

class FirstMinuteTest : public QObject {
    Q_OBJECT

private slots:
    void designPlaceKeepPresentSaveReopenUndo()
    {
        EditorDriver editor;
        QVERIFY(editor.playback().playing());
        QTRY_VERIFY(editor.canvas().pictureTime() > 0.7 && totalLight(editor.canvas().picture()) > 0);

        editor.press(Qt::CTRL | Qt::Key_N);
        QVERIFY(editor.show().cues.isEmpty());
        editor.click("newPreset");
        editor.click("heart");
        editor.typeInto("diameter", "120");
        editor.openPanel("Colour and stars");
        editor.pickColor("pickColor", "#00ff90");
        editor.typeInto("presetName", "My heart");
        const Layer layer = editor.show().presets.at(0)->layers.at(0);
        QVERIFY(layer.shape.is<form::Heart>() && *layer.diameter == 120 && layer.color.code == 0x00ff90);
        const auto isGreen = [](const QImage& picture) {
            return fringesIn(picture).green > 3 * fringesIn(picture).red;
        };
        QTRY_VERIFY(isGreen(editor.canvas().picture()));

        editor.click("showWorkspace");
        editor.scrubTo(1);
        const Vec3 target{60, 170, 0};
        QTest::mouseClick(&editor.canvas(), Qt::LeftButton, {},
                          editor.canvas().camera().project(target).toPoint());
        QCOMPARE(editor.show().cues.size(), 1);
        KAMURO_NEAR(editor.show().cues[0].time(), 1.0, 0.05);
        KAMURO_NEAR((handleOf(editor.state().document.schedule().first()) - target).length(), 0.0, 2.0);

        editor.choose("saveToLibrary");
        Library kept(editor.file("own/presets"));
        kept.reload();
        QCOMPARE(namesOf(kept.presets()), QStringList{"My heart"});

        const double playhead = editor.playback().time();
        editor.press(Qt::Key_F5);
        const QPointer<Presenter> presenter = openPresenter();
        QVERIFY(presenter && QTest::qWaitForWindowActive(presenter));
        QVERIFY(presenter->isFullScreen());
        QTRY_COMPARE(presenter->size(), presenter->screen()->size());
        QTRY_VERIFY_WITH_TIMEOUT(presenter->pictureTime() > 1.5 &&
                                     isGreen(presenter->grab().toImage().copy(
                                         QRectF(presenter->camera().project(target + Vec3{-70, 70}),
                                                presenter->camera().project(target + Vec3{70, -70}))
                                             .toRect())),
                                 20000);
        QTest::keyClick(presenter, Qt::Key_Escape);
        QTRY_VERIFY(!presenter);
        QCOMPARE(editor.playback().time(), playhead);

        QVERIFY(editor.window().isWindowModified());
        editor.answerFile("first");
        editor.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(!editor.window().isWindowModified());
        const Show saved = editor.show();
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.answerFile("first.kshow");
        editor.press(Qt::CTRL | Qt::Key_O);
        QCOMPARE(editor.show().cues[0].shot()->seed, saved.cues[0].shot()->seed);
        QVERIFY(isCopyOf(*editor.show().presets.at(0), *saved.presets[0]));

        QTest::mouseClick(editor.timeline().viewport(), Qt::LeftButton, {}, editor.pointOfCue(0));
        editor.press(Qt::Key_Delete);
        QVERIFY(editor.show().cues.isEmpty());
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(editor.show().cues.size(), 1);
        QVERIFY(!editor.window().isWindowModified());
        editor.press(Qt::CTRL | Qt::Key_Y);
        QVERIFY(editor.show().cues.isEmpty());
    }
};

const bool firstMinuteTestAdded = addSuite<FirstMinuteTest>();

} // namespace kamuro::test

#include "first_minute_test.moc"
