#pragma once

#include <QImage>

#include <functional>
#include <optional>

namespace kamuro::reader {

struct SvgPage {
    QSizeF size;
    /// Draws a part of the page over the whole of a picture, and says whether it could.
    std::function<bool(QImage& picture, const QRectF& part)> draw;
};

/// Gives nothing for a damaged SVG. No file that the SVG names is opened, and its filters are left out, as
/// stars cannot show a shadow or a blur.
std::optional<SvgPage> parseSvg(const QByteArray& bytes);

} // namespace kamuro::reader
