#include "core/render/float_image.h"

#include <new>

namespace kamuro {
namespace {

constexpr std::align_val_t cacheLine{64};

} // namespace

FloatImage::FloatImage(QSize size)
    : m_floats(
          static_cast<float*>(::operator new(4 * sizeof(float) * size.width() * size.height(), cacheLine))),
      m_image(
          reinterpret_cast<uchar*>(m_floats), size.width(), size.height(), format,
          [](void* memory) { ::operator delete(memory, cacheLine); }, m_floats)
{
}

QImage FloatImage::part(const QRect& rect)
{
    return {reinterpret_cast<uchar*>(row(rect.y()) + 4L * rect.x()), rect.width(), rect.height(),
            m_image.bytesPerLine(), format};
}

} // namespace kamuro
