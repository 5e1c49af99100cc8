#pragma once

#include "core/model/color.h"
#include <QImage>
#include <optional>
#include <vector>

namespace kamuro {

/// The colour of a picture's background, or nothing if only what is transparent is background.
using Paper = std::optional<Rgb>;

inline bool isClear(QRgb pixel)
{
    return qAlpha(pixel) < 128;
}

/// White or black where nearly all of the border is that.
Paper usualPaper(const QImage& image);
/// The commonest colour along the border.
Rgb borderColorOf(const QImage& image);
bool isBackground(QRgb pixel, Paper paper);

/// Makes hairlines and uniform areas opaque, but not a faint shadow or a soft edge. The image is ARGB32.
QImage withFaintPartsOpaque(const QImage& image);

/// A picture reduced to a few flat colours, called inks, with the number of its ink for each pixel.
class InkMap {
public:
    /// The image has the format ARGB32.
    InkMap(const QImage& image, Paper paper);

    QSize size() const { return m_size; }
    const Palette& inks() const { return m_inks; }
    /// Whether those colours are about all that the picture has. A photograph and a gradient have more.
    bool isFlat() const { return m_isFlat; }
    /// The pixel's ink, counted from 1. It is 0 for the background and outside the picture.
    int at(QPoint pixel) const { return QRect({}, m_size).contains(pixel) ? m_pixels[indexOf(pixel)] : 0; }
    void clear(QPoint pixel) { m_pixels[indexOf(pixel)] = 0; }
    std::size_t indexOf(QPoint pixel) const
    {
        return static_cast<std::size_t>(pixel.y()) * m_size.width() + pixel.x();
    }

private:
    QSize m_size;
    Palette m_inks;
    std::vector<std::uint8_t> m_pixels;
    bool m_isFlat = true;
};

/// The star colour for an ink: at full brightness, and more saturated.
Rgb starColorFor(Rgb ink);

} // namespace kamuro
