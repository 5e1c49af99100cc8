#include "core/render/post/linear_light.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <ImfRgbaFile.h>
#include <ImfStandardAttributes.h>

namespace kamuro::test {

class OtherToolsTest : public QObject {
    Q_OBJECT

    std::optional<Program> m_program;

    QString file(const QString& name) const { return m_program->file(name); }
    int run(const QString& words) { return m_program->run(QProcess::splitCommand(words)); }

    /// The alpha of each cell of a sheet of 4 by 4.
    QList<QImage> cellsOf(const QString& name) const
    {
        const QImage sheet = QImage(file(name)).convertToFormat(QImage::Format_Alpha8);
        const int side = sheet.width() / 4;
        QList<QImage> cells;
        for (int cell = 0; cell < 16; ++cell)
            cells.append(sheet.copy(cell % 4 * side, cell / 4 * side, side, side));
        return cells;
    }

    static double meanAlphaStep(const QImage& first, const QImage& second)
    {
        double sum = 0;
        for (int y = 0; y < first.height(); ++y) {
            for (int x = 0; x < first.width(); ++x)
                sum += std::abs(qAlpha(first.pixel(x, y)) - qAlpha(second.pixel(x, y)));
        }
        return sum / first.width() / first.height();
    }

    std::vector<Imf::Rgba> pixelsOfExr(const QString& name) const
    {
        Imf::RgbaInputFile exr(qPrintable(file(name)));
        const Imath::V2i last = exr.dataWindow().max;
        std::vector<Imf::Rgba> pixels(static_cast<std::size_t>(last.x + 1) * (last.y + 1));
        exr.setFrameBuffer(pixels.data(), 1, last.x + 1);
        exr.readPixels(0, last.y);
        return pixels;
    }

    /// The numbers of the first sample of an attribute.
    static QList<double> numbersOf(const QString& usd, const QString& attribute)
    {
        QString list = usd.section(attribute + ".timeSamples", 1).section(u'[', 1).section(u']', 0, 0);
        QList<double> numbers;
        for (const QString& word : list.remove(u'(').remove(u')').split(u','))
            numbers.append(word.toDouble());
        return numbers;
    }

private slots:
    void init() { m_program.emplace(); }

    void aSheetHasTheKeysOfGameEnginesAndNoEmptyRoom()
    {
        QCOMPARE(run("render --preset \"Gold Willow\" -o willow.png --sheet 4x4 --size 96x96 --transparent"),
                 0);
        const QJsonObject json = QJsonDocument::fromJson(readBytes(file("willow.json"))).object();
        const QJsonValue frame = json["frames"]["willow_0006"];
        QCOMPARE(frame["frame"], (QJsonObject{{"x", 192}, {"y", 96}, {"w", 96}, {"h", 96}}));
        QCOMPARE(frame["spriteSourceSize"], (QJsonObject{{"x", 0}, {"y", 0}, {"w", 96}, {"h", 96}}));
        QCOMPARE(frame["sourceSize"], (QJsonObject{{"w", 96}, {"h", 96}}));
        QCOMPARE(json["animations"]["willow"][6], frame["filename"].toString());
        QCOMPARE(frame["filename"], "willow_0006");
        for (const char* axis : {"x", "y"})
            KAMURO_NEAR(frame["anchor"][axis].toDouble() * 96, json["pivot"][axis].toDouble(), 0.1);
        QCOMPARE(json["meta"]["image"], "willow.png");
        QCOMPARE(json["meta"]["size"], (QJsonObject{{"w", 384}, {"h", 384}}));
        QRect lit;
        for (const QImage& cell : cellsOf("willow.png")) {
            QRect own;
            for (int pixel = 0; pixel < 96 * 96; ++pixel) {
                if (qAlpha(cell.pixel(pixel % 96, pixel / 96)) >= 6)
                    own |= QRect(pixel % 96, pixel / 96, 1, 1);
            }
            QVERIFY(!own.isEmpty());
            lit |= own;
        }
        QVERIFY(std::max(lit.width(), lit.height()) >= 88);
    }

    void aFountainLoopsWithoutASeamAndAShellCannot()
    {
        const QString rest = " -o loop.png --sheet 4x4 --size 96x96 --transparent --loop";
        QCOMPARE(run("render --preset \"Gold Fountain\"" + rest), 0);
        const QList<QImage> cells = cellsOf("loop.png");
        double largest = 0;
        for (int cell = 1; cell < 16; ++cell)
            largest = std::max(largest, meanAlphaStep(cells[cell - 1], cells[cell]));
        QVERIFY(largest > 0 && meanAlphaStep(cells.last(), cells.first()) < 1.2 * largest);
        QCOMPARE(run("render --preset Saturn" + rest), 1);
    }

    void aLoopingVideoHasTheFramesOfItsSequence()
    {
        const QString command = "render --preset \"Gold Fountain\" --size 64x64 --loop --fps 10 -o ";
        QCOMPARE(run(command + "a.mov"), 0);
        QCOMPARE(run(command + "wanted/%02d.png"), 0);
        QDir(file(".")).mkdir("seen");
        ffmpeg({"-i", file("a.mov"), "-start_number", "0", "-pix_fmt", "rgb24", file("seen/%02d.png")});
        QCOMPARE(m_program->files("seen"), m_program->files("wanted"));
        for (const QString& name : m_program->files("seen"))
            KAMURO_NEAR(largestDifference(QImage(file("seen/" + name)), QImage(file("wanted/" + name))), 0,
                        24);
    }

    void anExrIsTheLightThatThePngRecords()
    {
        const QString command = "render --preset Saturn --at 0.8 --size 160x120 --scene black -o a.";
        QCOMPARE(run(command + "exr"), 0);
        QCOMPARE(run(command + "png"), 0);
        const QImage picture(file("a.png"));
        QImage developed(picture.size(), QImage::Format_RGB32);
        float brightest = 0;
        for (int pixel = 0; const Imf::Rgba& value : pixelsOfExr("a.exr")) {
            brightest = std::max<float>(brightest, value.r);
            developed.setPixel(pixel % 160, pixel / 160, recorded({value.r, value.g, value.b}).color().rgb());
            ++pixel;
        }
        QVERIFY(brightest > 2);
        KAMURO_NEAR(largestDifference(developed, picture), 0, 2);
    }

    void aTransparentExrIsPremultipliedOnceAndKnowsItsRate()
    {
        const QString command = "render --preset Saturn --from 0.8 --to 0.82 --fps 50 --size 160x120 ";
        QCOMPARE(run(command + "--transparent -o clear%d.exr"), 0);
        QCOMPARE(run(command + "--scene black -o black%d.exr"), 0);
        const std::vector<Imf::Rgba> clear = pixelsOfExr("clear0.exr");
        const std::vector<Imf::Rgba> black = pixelsOfExr("black0.exr");
        int halfClear = 0;
        for (std::size_t pixel = 0; pixel < clear.size(); ++pixel) {
            if (clear[pixel].a < 0.2F || clear[pixel].a > 0.7F)
                continue;
            ++halfClear;
            KAMURO_NEAR(static_cast<double>(clear[pixel].g), static_cast<double>(black[pixel].g),
                        0.002 + 0.05 * black[pixel].g);
        }
        QVERIFY(halfClear > 50);
        QVERIFY(readBytes(file("clear0.exr")).contains("pixelAspectRatio"));
        const Imf::RgbaInputFile exr(qPrintable(file("clear0.exr")));
        QCOMPARE(static_cast<double>(Imf::framesPerSecond(exr.header())), 50.0);
    }

    void hapKeepsItsAlpha()
    {
        const QString command = "render --preset Saturn --size 128x96 --transparent ";
        QCOMPARE(run(command + "--from 0.8 --to 0.9 --codec hap -o a.mov"), 0);
        QCOMPARE(run(command + "--at 0.8 -o a.png"), 0);
        QVERIFY(readBytes(file("a.mov")).contains("Hap5"));
        ffmpeg({"-i", file("a.mov"), "-frames:v", "1", file("b.png")});
        const QImage wanted(file("a.png"));
        QImage clear(wanted.size(), QImage::Format_ARGB32);
        clear.fill(Qt::transparent);
        QVERIFY(meanAlphaStep(wanted, QImage(file("b.png"))) < meanAlphaStep(wanted, clear) / 4);
    }

    void usdPointsAreTheStars()
    {
        QCOMPARE(run("render --preset \"Red Peony\" --from 1 --to 1.1 -o a.usda"), 0);
        QCOMPARE(run("stars --preset \"Red Peony\" --at 1"), 0);
        const QString usd = QString::fromUtf8(readBytes(file("a.usda")));
        const QList<double> points = numbersOf(usd, "points");
        const QByteArrayList rows = m_program->output().trimmed().split('\n').mid(1);
        QVERIFY(rows.size() > 20);
        QCOMPARE(points.size(), 3 * rows.size());
        for (qsizetype index = 0; index < points.size(); ++index)
            KAMURO_NEAR(points[index], rows[index / 3].split(',')[1 + index % 3].toDouble(), 0.002);
        const QList<double> ids = numbersOf(usd, "ids");
        QCOMPARE(QSet<double>(ids.begin(), ids.end()).size(), rows.size());
        QCOMPARE(numbersOf(usd, "widths").size(), rows.size());
        QCOMPARE(numbersOf(usd, "displayColor").size(), points.size());
    }

    void usdHasWholeTimeCodesAndTheVelocitiesOfItsPoints()
    {
        const auto usdFrom = [this](const QString& time) {
            run("render --preset \"Red Peony\" --to 0.7 --fps 30 -o a.usda --from " + time);
            return QString::fromUtf8(readBytes(file("a.usda")));
        };
        const QString usd = usdFrom("0.51");
        KAMURO_SAYS(usd, "startTimeCode = 15\n");
        QVERIFY(!usd.contains(QRegularExpression(R"(\.\d+: )")));
        const QList<double> points = numbersOf(usd, "points");
        const QList<double> later = numbersOf(usdFrom("0.53"), "points");
        const QList<double> velocities = numbersOf(usdFrom("0.52"), "velocities");
        QVERIFY(points.size() > 60 && later.size() == points.size() && velocities.size() == points.size());
        for (qsizetype index = 0; index < points.size(); ++index)
            KAMURO_NEAR(velocities[index], (later[index] - points[index]) / 0.02, 0.6);
    }

    void anEnormousUsdIsRefusedWithItsSize()
    {
        QCOMPARE(run("render --fps 240 -o a.usda"), 1);
        QVERIFY(m_program->messages().contains(QRegularExpression(R"(up to \d+\.\d GB)")));
        QCOMPARE(m_program->files(), QStringList());
    }
};

const bool otherToolsTestAdded = addSuite<OtherToolsTest>();

} // namespace kamuro::test

#include "other_tools_test.moc"
