#include "core/base/destination.h"
#include "core/export/export_request.h"
#include "core/export/exporting.h"
#include "core/schedule/framing.h"
#include "tests/support/samples.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QProcess>
#include <QTemporaryDir>

namespace kamuro::test {

class ExportTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    ExportPlan planOf(Format format, const QString& name, bool transparent = false)
    {
        const ShowRef show = showFrom(
            R"("scene": "black",  "frame": {"y": 100, "width": 200, "height": 112}, "presets": [{"name": "A", "tail": "none", "lift": {"height": 100}, "layers": [{"color": "red", "stars": 300, "size": 7}]}], "cues": [{"time": 5, "preset": "A"}])");
        return {{show}, format, m_folder->filePath(name), {255, 143}, {4.49, 6.49, 25}, transparent};
    }

    static QList<QImage> framesIn(const QString& path, QSize size)
    {
        const QStringList decoder =
            path.endsWith(u".webm") ? QStringList{"-c:v", "libvpx-vp9"} : QStringList();
        // By default ffmpeg rounds down as it converts to RGB.
        const QByteArray raw = ffmpeg(decoder + QStringList{"-i", "file:" + path, "-fps_mode", "passthrough",
                                                            "-sws_flags", "accurate_rnd+full_chroma_int",
                                                            "-f", "rawvideo", "-pix_fmt", "bgra", "pipe:1"});
        QList<QImage> frames;
        for (qsizetype at = 0; at < raw.size(); at += 4L * size.width() * size.height())
            frames.append(QImage(reinterpret_cast<const uchar*>(raw.constData() + at), size.width(),
                                 size.height(), QImage::Format_ARGB32)
                              .copy());
        return frames;
    }

    static QImage over(const QColor& color, const QImage& picture)
    {
        QImage laid(picture.size(), QImage::Format_RGB32);
        laid.fill(color);
        QPainter(&laid).drawImage(0, 0, picture);
        return laid;
    }

    QStringList files()
    {
        return QDir(m_folder->path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void videosHoldThePictureAndItsSound_data()
    {
        QTest::addColumn<Format>("format");
        for (const Format format : {Format::Mp4, Format::WebM, Format::ProRes, Format::Gif})
            QTest::newRow(exportFormat(format).ending) << format;
    }

    void videosHoldThePictureAndItsSound()
    {
        QFETCH(const Format, format);
        // ffmpeg could take a part of it for an option, a protocol or a pattern.
        const QString name = checkSystemAllows("a:b c:d") ? "-a show: 烟花 50%d" : "-a show 烟花 50%d";
        const ExportPlan plan = planOf(format, name + exportFormat(format).ending);
        const Result<> result = runExport(plan);
        QCOMPARE(result.errorMessage(), "");
        QCOMPARE(files().size(), 1);
        const QList<QImage> frames = framesIn(plan.path, format == Format::Mp4 ? QSize(256, 144) : plan.size);
        QCOMPARE(frames.size(), 50);
        // Video keeps colour at half the resolution, so the pictures are compared without their finest
        // detail.
        const auto broadLightIn = [](const QImage& picture) {
            return lightIn(picture.scaled(32, 18, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        };
        const Light seen = broadLightIn(frames[35]);
        const Light meant = broadLightIn(Renderer().render(plan.setup(), plan.times.at(35)));
        KAMURO_NEAR(seen.red / meant.red, 1.0F, 0.07F);
        KAMURO_NEAR(seen.green / seen.red, meant.green / meant.red, 0.02F);
        if (format == Format::Gif)
            return;

        const auto flash =
            std::ranges::find_if(frames, [](const QImage& frame) { return totalLight(frame) > 100; }) -
            frames.begin();
        const Times bangs = onsetsIn(
            framesOf(ffmpeg({"-i", "file:" + plan.path, "-ar", "44100", "-f", "s16le", "pipe:1"})), 0.05F);
        KAMURO_NEAR(bangs.value(0), static_cast<double>(flash) / 25, 1.0 / 25);
        QProcess probe;
        probe.start("ffprobe", {"-show_frames", "-select_streams", "v", "file:" + plan.path});
        probe.waitForFinished();
        KAMURO_SAYS(probe.readAllStandardOutput().left(2000), "color_space=bt709");
    }

    void transparentFramesLieCleanlyOnBlackAndOnWhite_data()
    {
        QTest::addColumn<Format>("format");
        QTest::addColumn<int>("tolerance");
        QTest::newRow("PNG") << Format::Frames << 1;
        QTest::newRow("ProRes") << Format::ProRes << 4;
    }

    void transparentFramesLieCleanlyOnBlackAndOnWhite()
    {
        QFETCH(const Format, format);
        QFETCH(const int, tolerance);
        const ExportPlan plan = planOf(format, format == Format::Frames ? "a%02d.png" : "a.mov", true);
        QVERIFY(runExport(plan));
        const QList<QImage> frames = framesIn(plan.path, plan.size);
        for (const int index : {13, 20, 35, 49}) {
            const QImage onBlack = Renderer().render(planOf(format, {}).setup(), plan.times.at(index));
            KAMURO_NEAR(largestDifference(over(Qt::black, frames.at(index)), onBlack), 0, tolerance + 1);
            const QImage onWhite = over(Qt::white, frames[index]);
            int dullest = 255;
            for (int pixel = 0; pixel < plan.size.width() * plan.size.height(); ++pixel)
                dullest = std::min(
                    dullest,
                    onWhite.pixelColor(pixel % plan.size.width(), pixel / plan.size.width()).value());
            KAMURO_NEAR(dullest, 255, 2);
        }
    }

    void webmKeepsAlphaAndMp4RefusesIt()
    {
        const ExportPlan plan = planOf(Format::WebM, "a.webm", true);
        QVERIFY(runExport(plan));
        const QList<QImage> frames = framesIn(plan.path, plan.size);
        QVERIFY(qAlpha(frames.at(13).pixel(127, 71)) > 240 && qAlpha(frames[13].pixel(2, 2)) < 3);
        KAMURO_SAYS(runExport(planOf(Format::Mp4, "a.mp4", true)).error().message,
                    "These can: .webm, .mov, .png");
    }

    void aSheetsCellsShareOneCentre()
    {
        const Show solo = soloExport(soloShow(builtIn("Green Ring")), false, false);
        ExportPlan plan{{std::make_shared<const Show>(solo)},
                        Format::SpriteSheet,
                        m_folder->filePath("ring.png"),
                        {96, 96},
                        {0.02, 0.62, 10},
                        true,
                        {3, 2},
                        pivotOf(solo)};
        QVERIFY(runExport(plan));
        const QImage sheet(plan.path);
        const QJsonObject json = QJsonDocument::fromJson(readBytes(m_folder->filePath("ring.json"))).object();
        QCOMPARE(sheet.size(), QSize(288, 192));
        for (const char* key : {"x", "y", "w", "h"})
            QCOMPARE(json["frames"]["ring_0004"][key], 96);
        QCOMPARE(json["frames"]["ring_0004"]["time"], 0.42);
        QVERIFY(qAlpha(sheet.pixel(qRound(json["pivot"]["x"].toDouble()),
                                   qRound(json["pivot"]["y"].toDouble()))) > 240);
        KAMURO_NEAR(largestDifference(over(Qt::black, sheet.copy(96, 96, 96, 96)),
                                      over(Qt::black, Renderer().render(plan.setup(), 0.42))),
                    0, 2);
        plan.grid = {2, 2};
        KAMURO_SAYS(runExport(plan).error().message, "only 4 cells");
    }

    void aCancelAtTheVeryEndKeepsWhatWasThere()
    {
        for (const Format format : {Format::Still, Format::SpriteSheet, Format::Wave, Format::Mp4}) {
            ExportPlan plan = planOf(format, QStringLiteral("old") + exportFormat(format).ending);
            plan.grid = {10, 5};
            writeBytes(plan.path, "old");
            KAMURO_SAYS(runExport(plan, Progress([](double done) { return done < 1; })).error().message,
                        "cancelled");
            QVERIFY(prepareExport(plan, {}));
            QCOMPARE(readBytes(plan.path), "old");
        }
        QCOMPARE(files(), QStringList({"old.mp4", "old.png", "old.wav"}));
    }

    void aCancelOrAMissingEncoderKeepsWhatWasThere()
    {
        const ExportPlan plan = planOf(Format::Mp4, "old.mp4");
        writeBytes(plan.path, "old");
        KAMURO_SAYS(runExport(plan, Progress([](double done) { return done < 0.6; })).error().message,
                    "cancelled");
        const QTemporaryDir programs;
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", programs.path().toUtf8());
        const Result<> missing = runExport(plan);
        writeBytes(programs.filePath("ffmpeg"), "\x23!/bin/sh\necho Unknown encoder libx264 >&2\nexit 1\n");
        QFile::setPermissions(programs.filePath("ffmpeg"), QFile::ReadOwner | QFile::ExeOwner);
        const Result<> lacking = runExport(plan);
        qputenv("PATH", path);
        KAMURO_SAYS(missing.error().message, "Install ffmpeg");
#ifdef Q_OS_UNIX // Windows runs no shell script.
        KAMURO_SAYS(lacking.error().message, "Unknown encoder libx264");
#endif
        QCOMPARE(files(), QStringList{"old.mp4"});
        QCOMPARE(readBytes(plan.path), "old");
    }

    void aFinishedExportThatCannotBePublishedIsKeptAndMixesWithNothing()
    {
        ExportPlan plan = planOf(Format::Frames, "f-%d.png");
        plan.times = {5, 5.12, 25};
        const Result<PendingFilesRef> pending = prepareExport(plan, {});
        QVERIFY(pending);
        // Only the move of the last frame fails.
        writeBytes(m_folder->filePath("f-0.png"), "old");
#ifdef Q_OS_UNIX
        QVERIFY(QFile::link("nowhere/f-2.png", m_folder->filePath("f-2.png")));
#else
        QFile held(m_folder->filePath("f-2.png"));
        QVERIFY(held.open(QIODevice::WriteOnly));
#endif
        const Result<> result = (*pending)->publish();
        QVERIFY(!result);
        QCOMPARE(readBytes(m_folder->filePath("f-0.png")), "old");
        QVERIFY(!QFileInfo::exists(m_folder->filePath("f-1.png")));
        const QDir kept(result.error().message.section("kept in ", 1));
        QCOMPARE(kept.entryList(QDir::Files), QStringList({"f-0.png", "f-1.png", "f-2.png"}));
        QCOMPARE(QImage(kept.filePath("f-0.png")).size(), plan.size);
    }

    void proResHasMoreThanEightBits()
    {
        const ExportPlan plan = planOf(Format::ProRes, "a.mov");
        int finer = 0;
        QVERIFY(forEachFrame(plan, {}, [&](int, const QImage& picture, const Progress&) {
            const quint16 red = picture.pixelColor(128, 72).rgba64().red();
            finer += red % 257 != 0 ? 1 : 0;
            return success();
        }));
        QVERIFY(finer > 20);
    }

    void noTwoStarsOfAUsdFileShareAnId()
    {
        const QTemporaryDir folder;
        const SoundSetup twins{showFrom(
            R"("cues": [{"time": 5, "preset": "Red Peony"}, {"time": 5, "preset": "Gold Willow"}])")};
        QVERIFY(runExport({twins, Format::Usd, folder.filePath("a.usda"), {64, 64}, {6, 6.01, 30}}));
        const QString text = QString(readBytes(folder.filePath("a.usda"))).section("ids.timeSamples", 1);
        QStringList ids = text.section(u'[', 1).section(u']', 0, 0).split(u',', Qt::SkipEmptyParts);
        QVERIFY(ids.size() > 100);
        QCOMPARE(ids.removeDuplicates(), 0);
    }
};

const bool exportTestAdded = addSuite<ExportTest>();

} // namespace kamuro::test

#include "export_test.moc"
