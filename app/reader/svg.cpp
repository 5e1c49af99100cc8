#include "app/reader/jobs.h"

#include <librsvg/rsvg.h>

#include <cmath>
#include <string_view>

namespace kamuro::reader {
namespace {

struct SvgPage {
    RsvgHandle* svg = nullptr;
    QSizeF size;
    bool isLoose = false; ///< With neither a size nor a view box, it is as large as what it draws.

    /// Renders a part of it, at the size used for tracing.
    QImage drawn(const QRectF& part) const
    {
        const double scale = pictureSide / std::max(part.width(), part.height());
        const auto pixelsOf = [scale](double length) {
            return static_cast<int>(std::ceil(length * scale - 1e-6));
        };
        QImage image(pixelsOf(part.width()), pixelsOf(part.height()), QImage::Format_ARGB32_Premultiplied);
        image.fill(0);
        cairo_surface_t* surface =
            cairo_image_surface_create_for_data(image.bits(), CAIRO_FORMAT_ARGB32, image.width(),
                                                image.height(), static_cast<int>(image.bytesPerLine()));
        cairo_t* painter = cairo_create(surface);
        cairo_scale(painter, image.width() / part.width(), image.height() / part.height());
        cairo_translate(painter, -part.x(), -part.y());
        const RsvgRectangle page{0, 0, size.width(), size.height()};
        const bool isDrawn = (isLoose ? rsvg_handle_render_element(svg, painter, nullptr, &page, nullptr)
                                      : rsvg_handle_render_document(svg, painter, &page, nullptr)) != 0;
        cairo_destroy(painter);
        cairo_surface_destroy(surface);
        return isDrawn ? image : QImage();
    }
};

SvgPage pageOf(RsvgHandle* svg)
{
    SvgPage page{svg};
    if (rsvg_handle_get_intrinsic_size_in_pixels(svg, &page.size.rwidth(), &page.size.rheight()) != 0)
        return page;
    gboolean hasBox = 0;
    RsvgRectangle box{};
    rsvg_handle_get_intrinsic_dimensions(svg, nullptr, nullptr, nullptr, nullptr, &hasBox, &box);
    if (hasBox == 0)
        rsvg_handle_get_geometry_for_element(svg, nullptr, &box, nullptr, nullptr);
    return {svg, {box.width, box.height}, hasBox == 0};
}

} // namespace

Status drawSvg(const QByteArray& bytes)
{
    constexpr double pixelsInInch = 96;
    // Stars cannot show a shadow or a blur, and librsvg leaves out whatever has a filter that it does not
    // know.
    constexpr std::string_view style = "* { filter: none !important; }";
    // Without a base address, librsvg opens no file that the picture names.
    RsvgHandle* svg =
        rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(bytes.constData()), bytes.size(), nullptr);
    if (svg == nullptr)
        return Status::Damaged;
    rsvg_handle_set_dpi(svg, pixelsInInch);
    rsvg_handle_set_stylesheet(svg, reinterpret_cast<const guint8*>(style.data()), style.size(), nullptr);
    const SvgPage page = pageOf(svg);
    if (!std::isfinite(page.size.width() + page.size.height()) || page.size.isEmpty())
        return Status::Empty;
    const QImage whole = page.drawn({{}, page.size});
    if (whole.isNull())
        return Status::Damaged;
    const QRect content = contentOf(whole);
    const QTransform toPage =
        QTransform::fromScale(page.size.width() / whole.width(), page.size.height() / whole.height());
    return writeOut(content == whole.rect() ? whole : page.drawn(toPage.mapRect(QRectF(content))));
}

} // namespace kamuro::reader
