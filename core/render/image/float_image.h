#pragma once

#include <QImage>

namespace kamuro {

constexpr std::size_t hugePageBytes = 2UL * 1024 * 1024;

/// An image over new memory that starts on a cache line, and is not cleared.
QImage alignedImage(QSize size, qsizetype rowBytes, QImage::Format format);

/// A QImage of linear light, four floats a pixel, whose rows several threads may write at once.
/// (QImage::scanLine() is not safe for that.) It starts with whatever its memory held.
class FloatImage {
public:
    static constexpr QImage::Format format = QImage::Format_RGBA32FPx4_Premultiplied;

    explicit FloatImage(QSize size);
    FloatImage(FloatImage&&) noexcept = default;
    FloatImage& operator=(FloatImage&&) noexcept = default;
    FloatImage(const FloatImage&) = delete;
    FloatImage& operator=(const FloatImage&) = delete;
    ~FloatImage() = default;

    int width() const { return m_image.width(); }
    int height() const { return m_image.height(); }
    std::ptrdiff_t rowFloats() const { return 4L * width(); }
    float* row(int y) { return m_floats + y * rowFloats(); }
    const float* row(int y) const { return m_floats + y * rowFloats(); }
    /// A QImage over the same memory, for a QPainter.
    QImage part(const QRect& rect);

private:
    QImage m_image;
    float* m_floats;
};

} // namespace kamuro
