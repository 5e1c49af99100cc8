#include "core/export/star_export.h"

#include "core/sim/shell.h"

#include <QXmlStreamWriter>

namespace kamuro {
namespace {

QString metresText(double metres)
{
    return QString::number(std::round(metres * 1000) / 1000 + 0.0, 'f', 3);
}

} // namespace

QByteArray starsCsv(const ResolvedPreset& preset, const Launch& launch)
{
    return starsCsvAt(preset, launch, {});
}

QByteArray starsCsvAt(const ResolvedPreset& preset, const Launch& launch, std::optional<double> seconds)
{
    QString csv = QStringLiteral("layer,x,y,z\n");
    int number = 0;
    for (const Bloom& bloom : bloomsOf(preset, launch, seconds)) {
        for (const Vec3& star : bloom.places)
            csv += QStringList{QString::number(number), metresText(star.x), metresText(star.y),
                               metresText(star.z)}
                       .join(u',') +
                   u'\n';
        ++number;
    }
    return csv.toUtf8();
}

QByteArray starsSvg(const ResolvedPreset& preset, const Launch& launch)
{
    const std::vector<Bloom> blooms = bloomsOf(preset, launch);
    Outline all;
    for (const Bloom& bloom : blooms)
        all.append({bloom.places, {}});
    const QRectF box =
        boundsOf(all).adjusted(-starSizes.max / 2, -starSizes.max / 2, starSizes.max / 2, starSizes.max / 2);

    QByteArray svg;
    QXmlStreamWriter xml(&svg);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("svg");
    xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    xml.writeAttribute("viewBox", QStringList{metresText(box.left()), metresText(-box.bottom()),
                                              metresText(box.width()), metresText(box.height())}
                                      .join(u' '));
    xml.writeTextElement("title", preset.name);
    for (const Bloom& bloom : blooms) {
        xml.writeStartElement("g");
        xml.writeTextElement("title", titleOf(*bloom.layer));
        for (std::size_t star = 0; star < bloom.places.size(); ++star) {
            xml.writeEmptyElement("circle");
            xml.writeAttribute("cx", metresText(bloom.places[star].x));
            xml.writeAttribute("cy", metresText(-bloom.places[star].y));
            xml.writeAttribute("r", metresText(*bloom.layer->size / 2));
            xml.writeAttribute("fill", bloom.colors[star].color().name());
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return svg;
}

} // namespace kamuro
