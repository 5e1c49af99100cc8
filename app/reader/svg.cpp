#include "app/reader/jobs.h"
#include "app/reader/svg_page.h"

#include <QTransform>
#include <cmath>

namespace kamuro::reader {
namespace {

/// Renders a part of a page, at the size used for tracing.
QImage drawn(const SvgPage& page, const QRectF& part)
{
    const double scale = pictureSide / std::max(part.width(), part.height());
    const auto pixelsOf = [scale](double length) {
        return static_cast<int>(std::ceil(length * scale - 1e-6));
    };
    QImage image(pixelsOf(part.width()), pixelsOf(part.height()), QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    return page.draw(image, part) ? image : QImage();
}

} // namespace

Status drawSvg(const QByteArray& bytes)
{
    const std::optional<SvgPage> page = parseSvg(bytes);
    if (!page)
        return Status::Damaged;
    if (!std::isfinite(page->size.width() + page->size.height()) || page->size.isEmpty())
        return Status::Empty;
    const QImage whole = drawn(*page, {{}, page->size});
    if (whole.isNull())
        return Status::Damaged;
    const QRect content = contentOf(whole);
    const QTransform toPage =
        QTransform::fromScale(page->size.width() / whole.width(), page->size.height() / whole.height());
    return writeOut(content == whole.rect() ? whole : drawn(*page, toPage.mapRect(QRectF(content))));
}

} // namespace kamuro::reader
