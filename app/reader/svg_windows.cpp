#include "app/reader/svg_page.h"
#include "core/reader/reader_protocol.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>
#include <memory>

namespace kamuro::reader {
namespace {

/// Qt opens a link as a file unless it decodes as a picture, even one that starts with "data:". This gives a
/// link that is sure to decode.
QString embeddedAgain(QStringView link)
{
    QImage picture = QImage::fromData(QByteArray::fromBase64(link.sliced(link.indexOf(u',') + 1).toLatin1()));
    if (picture.isNull()) {
        picture = QImage(1, 1, QImage::Format_ARGB32);
        picture.fill(0);
    }
    QBuffer png;
    picture.save(&png, "png", 80);
    return "data:image/png;base64," + QString::fromLatin1(png.data().toBase64());
}

/// Qt has 90 pixels in an inch, and the standard 96.
QString inPixels(QStringView length)
{
    for (const auto& [unit, pixels] : {std::pair{u"in", 96.0},
                                       {u"cm", 96 / 2.54},
                                       {u"mm", 96 / 25.4},
                                       {u"pt", 96 / 72.0},
                                       {u"pc", 16.0}}) {
        bool isNumber = false;
        const double number = length.endsWith(QStringView(unit)) ? length.chopped(2).toDouble(&isNumber) : 0;
        if (isNumber)
            return QString::number(number * pixels);
    }
    return length.toString();
}

void copyStart(const QXmlStreamReader& in, QXmlStreamWriter& out)
{
    out.writeStartElement(in.name());
    for (const QXmlStreamAttribute& attribute : in.attributes()) {
        // Qt knows a link only under this name, and SVG 2 has no prefix for it.
        if (attribute.name() == u"href")
            out.writeAttribute("xlink:href", in.name() == u"image" ? embeddedAgain(attribute.value())
                                                                   : attribute.value().toString());
        else if (attribute.name() == u"id" || attribute.name() == u"class")
            out.writeAttribute(attribute.qualifiedName(), attribute.value());
        else
            out.writeAttribute(attribute.qualifiedName(), inPixels(attribute.value()));
    }
}

/// The SVG without filters, links to files, processing instructions and the elements of other programs.
QByteArray drawablePartOf(const QByteArray& bytes)
{
    QXmlStreamReader in(bytes);
    QByteArray kept;
    QXmlStreamWriter out(&kept);
    for (int elements = 0; !in.atEnd();) {
        in.readNext();
        if (in.isStartElement()) {
            const bool isForeign =
                !in.namespaceUri().isEmpty() && in.namespaceUri() != u"http://www.w3.org/2000/svg";
            const bool isDrawn = ++elements == 1 || drawsElement(in.name());
            if (isForeign || !isDrawn || in.name() == u"filter")
                in.skipCurrentElement();
            else
                copyStart(in, out);
        } else if (in.isEndElement()) {
            out.writeEndElement();
        } else if (in.isCharacters()) {
            out.writeCharacters(in.text());
        }
    }
    return kept;
}

} // namespace

std::optional<SvgPage> parseSvg(const QByteArray& bytes)
{
    const auto svg = std::make_shared<QSvgRenderer>(drawablePartOf(bytes));
    if (!svg->isValid())
        return {};
    const QSizeF size = svg->viewBoxF().size();
    return SvgPage{size, [svg, size](QImage& picture, const QRectF& part) {
                       QPainter painter(&picture);
                       painter.setRenderHint(QPainter::SmoothPixmapTransform);
                       painter.scale(picture.width() / part.width(), picture.height() / part.height());
                       svg->render(&painter, QRectF(-part.topLeft(), size));
                       return true;
                   }};
}

} // namespace kamuro::reader
