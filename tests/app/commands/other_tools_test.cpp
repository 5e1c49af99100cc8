#include "core/render/develop/linear_light.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"

#include <QFloat16>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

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
        const QJsonValue frame = json["frames"][6];
        QCOMPARE(frame["frame"], (QJsonObject{{"x", 192}, {"y", 96}, {"w", 96}, {"h", 96}}));
        QCOMPARE(frame["spriteSourceSize"], (QJsonObject{{"x", 0}, {"y", 0}, {"w", 96}, {"h", 96}}));
        QCOMPARE(frame["sourceSize"], (QJsonObject{{"w", 96}, {"h", 96}}));
        QCOMPARE(json["animations"]["willow"][6], frame["filename"].toString());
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
        const QByteArray raw = ffmpeg({"-i", file("a.exr"), "-f", "rawvideo", "pipe:1"});
        constexpr int pixels = 160 * 120;
        const QImage picture(file("a.png"));
        QImage developed(picture.size(), QImage::Format_RGB32);
        // Newer versions of ffmpeg leave half floats as they are.
        const auto valueAt = [&](int index) {
            return raw.size() >= 12L * pixels
                       ? reinterpret_cast<const float*>(raw.constData())[index]
                       : static_cast<float>(reinterpret_cast<const qfloat16*>(raw.constData())[index]);
        };
        float brightest = 0;
        for (int pixel = 0; pixel < pixels; ++pixel) {
            const Light light{valueAt(2 * pixels + pixel), valueAt(pixel), valueAt(pixels + pixel)};
            brightest = std::max(brightest, light.red);
            developed.setPixel(pixel % 160, pixel / 160, recorded(light).color().rgb());
        }
        QVERIFY(brightest > 2);
        KAMURO_NEAR(largestDifference(developed, picture), 0, 2);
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
