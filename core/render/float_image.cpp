#include "core/render/float_image.h"

#include <new>

namespace kamuro {
namespace {

constexpr std::align_val_t cacheLine{64};

} // namespace

QImage alignedImage(QSize size, qsizetype rowBytes, QImage::Format format)
{
    void* memory = ::operator new(rowBytes * size.height(), cacheLine);
    return {static_cast<uchar*>(memory),
            size.width(),
            size.height(),
            rowBytes,
            format,
            [](void* owned) { ::operator delete(owned, cacheLine); },
            memory};
}

FloatImage::FloatImage(QSize size)
    : m_image(alignedImage(size, 4 * qsizetype{sizeof(float)} * size.width(), format)),
      m_floats(reinterpret_cast<float*>(m_image.bits()))
{
}

QImage FloatImage::part(const QRect& rect)
{
    return {reinterpret_cast<uchar*>(row(rect.y()) + 4L * rect.x()), rect.width(), rect.height(),
            m_image.bytesPerLine(), format};
}

} // namespace kamuro
