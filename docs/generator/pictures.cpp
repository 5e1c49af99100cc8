#include "core/base/files.h"
#include "core/export/exporting.h"
#include "core/format/built_in.h"
#include "core/render/renderer.h"
#include "docs/generator/pages.h"
#include "tests/support/editor_driver.h"
#include "tests/support/samples.h"
#include "widgets/controls/theme.h"

#include <QBuffer>
#include <QClipboard>
#include <QPainter>

namespace kamuro::manual {
namespace {

constexpr double finaleSeconds = 103.3;

Result<> savePicture(const QImage& picture, const QString& path)
{
    QBuffer bytes;
    picture.save(&bytes, qPrintable(QFileInfo(path).suffix()), path.endsWith(u".jpg") ? 90 : -1);
    return writeFile(path, bytes.data());
}

/// Pictures of one size, in rows of two.
QImage inPairs(const QList<QImage>& pictures)
{
    constexpr int gap = 4;
    const QSize step = pictures.first().size() + QSize(gap, gap);
    const int count = static_cast<int>(pictures.size());
    QImage sheet(2 * step.width() - gap, count / 2 * step.height() - gap, QImage::Format_RGB32);
    sheet.fill(Qt::darkGray);
    QPainter painter(&sheet);
    for (int index = 0; index < count; ++index)
        painter.drawImage(index % 2 * step.width(), index / 2 * step.height(), pictures[index]);
    return sheet;
}

Result<> writeRenderingPictures(const QDir& docs)
{
    const auto frameOf = [](const Show& show, QSize size, RenderQuality quality = RenderQuality::exact()) {
        RenderSetup setup = RenderSetup::of(std::make_shared<const Show>(show), size);
        setup.quality = quality;
        return Renderer().render(setup, finaleSeconds);
    };
    const Show whole = demoShow();
    Show smoking = whole;
    smoking.settings.scene = Scene::black();
    smoking.settings.scene.framedAs = whole.settings.scene.type;
    Show glowing = smoking;
    glowing.settings.smoke = 0;
    Show bare = glowing;
    bare.settings.glow = 0;
    QList<QImage> stages;
    for (const Show& show : {bare, glowing, smoking, whole})
        stages.append(frameOf(show, {800, 450}));
    if (Result<> saved = savePicture(inPairs(stages), docs.filePath("stages.jpg")); !saved)
        return saved;

    QList<QImage> qualities;
    for (const RenderQuality& quality : {RenderQuality::exact(), RenderQuality::live()})
        qualities.append(frameOf(whole, {1920, 1080}, quality).copy(200, 100, 800, 500));
    return savePicture(inPairs(qualities), docs.filePath("qualities.jpg"));
}

/// Once the sky and the thumbnails, which come from other threads, have stopped changing.
QImage settledPicture(QWidget& window)
{
    QImage picture;
    for (QImage before(1, 1, QImage::Format_RGB32); picture != before; QTest::qWait(1000))
        before = std::exchange(picture, window.grab().toImage().convertToFormat(QImage::Format_RGB32));
    return picture;
}

Result<> writeScreenshots(const QDir& docs)
{
    test::EditorDriver editor;
    editor.window().resize(1600, 900);
    editor.choose("resetLayout");
    editor.playback().setPlaying(false);
    editor.playback().seek(103.3);
    editor.click("closeFirstSteps");
    editor.state().selection.selectCues({editor.state().document.schedule().from(101.7)->cue});
    editor.find<QWidget>("canvas")->findChild<QLabel*>("notice")->hide();
    Result<> result = savePicture(settledPicture(editor.window()), docs.filePath("editor.jpg"));

    editor.state().document.reset(exampleShow(QStringLiteral("6-harbour.kshow")));
    editor.playback().seek(47.9);
    editor.click("siteWorkspace");
    if (result)
        result = savePicture(settledPicture(editor.window()), docs.filePath("site.jpg"));

    editor.press(Qt::CTRL | Qt::Key_N);
    editor.click("newPreset");
    editor.click("formula");
    editor.window().controller().loop().setPlaying(false);
    editor.window().controller().loop().seek(1.3);
    if (result)
        result = savePicture(settledPicture(editor.window()), docs.filePath("studio.jpg"));

    editor.state().presetEditor.choosePreset(test::builtIn("Marry Me"));
    editor.window().controller().loop().setPlaying(false);
    editor.window().controller().loop().seek(5.9);
    if (result)
        result = savePicture(settledPicture(editor.window()), docs.filePath("animation.jpg"));

    editor.answer("Don’t save");
    editor.answerWith([&](QWidget& review) {
        if (result)
            result = savePicture(settledPicture(review), docs.filePath("review.png"));
        review.close();
    });
    QGuiApplication::clipboard()->setText("Time\tEffect\tPosition\n0:05\t4\" Red To Blue Peony w/ Gold "
                                          "Pistil\tLeft\n0:05\t4\" Red To Blue Peony w/ Gold Pistil\tRight\n"
                                          "0:09\t25 Shot 15s Z Cake Gold Brocade\tCentre\n0:24\tGreen "
                                          "Crossette\tCentre\n0:30\tBig Finish\tCentre\n");
    editor.choose("pasteSheet");
    return result;
}

} // namespace

Result<> writePictures(const QDir& docs)
{
    RenderSetup demo = RenderSetup::of(std::make_shared<const Show>(demoShow()), {1600, 900});
    const QImage finale = Renderer().render(demo, finaleSeconds);
    demo.shutter = 3;
    const QImage photograph = Renderer().render(demo, 100.2);

    Result<> result = savePicture(finale, docs.filePath("finale.jpg"));
    if (result)
        result = savePicture(photograph, docs.filePath("photograph.jpg"));
    if (result)
        result = writeRenderingPictures(docs);
    if (result)
        result = runExport(
            {SoundSetup{demo.show}, Format::Gif, docs.filePath("opening.gif"), {448, 252}, {0.3, 7.3, 10}});
    if (result)
        result = savePicture(theme::icon("kamuro").pixmap(128).toImage(),
                             docs.filePath("../resources/desktop/org.kamuro.Kamuro.png"));
    return result ? writeScreenshots(docs) : result;
}

} // namespace kamuro::manual
