#include "app/reader/svg_page.h"

#include <librsvg/rsvg.h>
#include <string_view>

namespace kamuro::reader {
namespace {

struct Sheet {
    RsvgHandle* svg = nullptr;
    QSizeF size;
    bool isLoose = false; ///< With neither a size nor a view box, it is as large as what it draws.

    bool operator()(QImage& image, const QRectF& part) const
    {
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
        return isDrawn;
    }
};

Sheet sheetOf(RsvgHandle* svg)
{
    Sheet sheet{svg};
    if (rsvg_handle_get_intrinsic_size_in_pixels(svg, &sheet.size.rwidth(), &sheet.size.rheight()) != 0)
        return sheet;
    gboolean hasBox = 0;
    RsvgRectangle box{};
    rsvg_handle_get_intrinsic_dimensions(svg, nullptr, nullptr, nullptr, nullptr, &hasBox, &box);
    if (hasBox == 0)
        rsvg_handle_get_geometry_for_element(svg, nullptr, &box, nullptr, nullptr);
    return {svg, {box.width, box.height}, hasBox == 0};
}

} // namespace

std::optional<SvgPage> parseSvg(const QByteArray& bytes)
{
    constexpr double pixelsInInch = 96;
    // librsvg would leave out whatever has a filter that it does not know.
    constexpr std::string_view style = "* { filter: none !important; }";
    // Without a base address, librsvg opens no file that the picture names.
    RsvgHandle* svg =
        rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(bytes.constData()), bytes.size(), nullptr);
    if (svg == nullptr)
        return {};
    rsvg_handle_set_dpi(svg, pixelsInInch);
    rsvg_handle_set_stylesheet(svg, reinterpret_cast<const guint8*>(style.data()), style.size(), nullptr);
    const Sheet sheet = sheetOf(svg);
    return SvgPage{sheet.size, sheet};
}

} // namespace kamuro::reader
