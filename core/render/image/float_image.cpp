#include "core/render/image/float_image.h"

#include <new>

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

namespace kamuro {
namespace {

constexpr std::size_t cacheLine = 64;

template <std::size_t alignment>
void release(void* memory)
{
    ::operator delete(memory, std::align_val_t{alignment});
}

} // namespace

QImage alignedImage(QSize size, qsizetype rowBytes, QImage::Format format)
{
    const std::size_t bytes = rowBytes * size.height();
    if (bytes < hugePageBytes) {
        void* memory = ::operator new(bytes, std::align_val_t{cacheLine});
        return {static_cast<uchar*>(memory), size.width(), size.height(), rowBytes, format,
                release<cacheLine>,          memory};
    }
    // With small pages, each row of a tile would be in a different page and would miss the TLB.
    const std::size_t wholePages = (bytes + hugePageBytes - 1) / hugePageBytes * hugePageBytes;
    void* memory = ::operator new(wholePages, std::align_val_t{hugePageBytes});
#ifdef MADV_HUGEPAGE
    madvise(memory, wholePages, MADV_HUGEPAGE);
#endif
    return {static_cast<uchar*>(memory), size.width(), size.height(), rowBytes, format,
            release<hugePageBytes>,      memory};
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
