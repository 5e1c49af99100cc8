#include "tests/support/samples.h"

#include "core/format/built_in.h"
#include "core/model/show/names.h"
#include "core/schedule/schedule.h"
#include "core/store/kamuro_file.h"

#include <QFile>
#include <span>

namespace kamuro::test {
namespace {

KamuroFile parsedOrAbort(const QString& text)
{
    const Result<KamuroFile> file = parseKamuroText(text);
    if (!file || !file->warnings.isEmpty())
        qFatal("%s", qUtf8Printable(file ? file->warnings.first() : file.error().message));
    return *file;
}

} // namespace

PresetRef presetFrom(const QString& keys)
{
    return parsedOrAbort(R"({"format": "kamuro-presets", "version": 2, "presets": [{"name": "Test", )" +
                         keys + "}]}")
        .presets()
        .first();
}

ShowRef showFrom(const QString& keys)
{
    return std::make_shared<const Show>(*parsedOrAbort(R"({"format": "kamuro-show", )" + keys + "}").show());
}

PresetRef builtIn(const QString& name)
{
    PresetRef preset = presetNamed(builtInPresets(), name);
    if (!preset)
        qFatal("No built-in preset %s", qUtf8Printable(name));
    return preset;
}

QString firings(const Show& show)
{
    QStringList all;
    const Schedule schedule(show);
    for (const ScheduledCue& cue : schedule.cues())
        all.append(QStringLiteral("%1 %2 %3").arg(cue.time).arg(cue.preset->name).arg(cue.origin.x));
    return all.join(u", ");
}

QString fixture(const QString& name)
{
    return QStringLiteral(KAMURO_SOURCE "/tests/fixtures/") + name;
}

ShowRef fixtureShow(const QString& name)
{
    return std::make_shared<const Show>(*parsedOrAbort(QString::fromUtf8(readBytes(fixture(name)))).show());
}

Show lakeShow()
{
    return *fixtureShow(QStringLiteral("lake.kshow"));
}

void writeBytes(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qUtf8Printable(path));
}

QByteArray readBytes(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

int largestDifference(const QImage& first, const QImage& second)
{
    if (first.size() != second.size() || first.isNull())
        return 255;
    int largest = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int byte = 0; byte < 4 * first.width(); ++byte)
            largest =
                std::max(largest, std::abs(first.constScanLine(y)[byte] - second.constScanLine(y)[byte]));
    }
    return largest;
}

Light lightIn(const QImage& picture, QRect area)
{
    area = area.isNull() ? picture.rect() : area & picture.rect();
    const QImage overBlack = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    Light sum;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        Light row;
        for (int x = area.left(); x <= area.right(); ++x)
            row = row + lightOf({reinterpret_cast<const QRgb*>(overBlack.constScanLine(y))[x] & RGB_MASK});
        sum = sum + row;
    }
    return sum;
}

Light fringesIn(const QImage& picture, QRect area)
{
    constexpr int burntOut = 240;
    QImage fringes = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < fringes.height(); ++y) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(fringes.scanLine(y)), fringes.width())) {
            if (std::max({qRed(pixel), qGreen(pixel), qBlue(pixel)}) >= burntOut)
                pixel = 0;
        }
    }
    return lightIn(fringes, area);
}

double totalLight(const QImage& picture, QRect area)
{
    const Light light = lightIn(picture, area);
    return light.red + light.green + light.blue;
}

} // namespace kamuro::test
