#pragma once

#include <QImage>

#include <array>

namespace kamuro {

/// One channel of a small float image, initially zero. SIMD access may run past either end of a row.
class Plane {
public:
    /// The floats before and after each row.
    static constexpr int margin = 16;

    explicit Plane(QSize size);
    Plane(Plane&&) noexcept = default;
    Plane& operator=(Plane&&) noexcept = default;
    Plane(const Plane&) = delete;
    Plane& operator=(const Plane&) = delete;
    ~Plane() = default;

    QSize size() const { return m_size; }
    int width() const { return m_size.width(); }
    int height() const { return m_size.height(); }
    std::ptrdiff_t stride() const { return m_stride; }
    float* row(int y) { return m_floats + margin + y * m_stride; }
    const float* row(int y) const { return m_floats + margin + y * m_stride; }

    /// Enlarging reads one pixel beyond each end of a row.
    void repeatEdges(int y)
    {
        row(y)[-1] = row(y)[0];
        row(y)[width()] = row(y)[width() - 1];
    }

private:
    QSize m_size;
    std::ptrdiff_t m_stride;
    QImage m_memory;
    float* m_floats;
};

/// Red, green and blue.
using Planes = std::array<Plane, 3>;

inline Planes planesOf(QSize size)
{
    return {Plane(size), Plane(size), Plane(size)};
}

/// A band of an image.
struct Rows {
    int first = 0;
    int end = 0;
};

} // namespace kamuro
