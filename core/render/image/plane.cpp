#include "core/render/image/plane.h"
#include "core/render/image/float_image.h"

#include <algorithm>
#include <atomic>

namespace kamuro {
namespace {

constexpr int pageFloats = 1024;

/// Large allocations all start at the same offset in a page, so planes that are read together would evict
/// each other from the cache. Each plane therefore starts a few cache lines later than the last.
int nextStart()
{
    constexpr unsigned step = 5 * Plane::margin;
    static std::atomic<unsigned> made = 0;
    return static_cast<int>(made++ * step % pageFloats);
}

} // namespace

Plane::Plane(QSize size)
    : m_size(size), m_stride((size.width() + 63) / 64 * 64 + 3 * margin),
      m_memory(alignedImage(size + QSize(0, 1 + pageFloats / static_cast<int>(m_stride)),
                            m_stride * std::ptrdiff_t{sizeof(float)}, QImage::Format_RGB32)),
      m_floats(reinterpret_cast<float*>(m_memory.bits()) + nextStart())
{
    std::fill_n(m_floats, m_stride * size.height(), 0.0F);
}

} // namespace kamuro
