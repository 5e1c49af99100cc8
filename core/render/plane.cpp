#include "core/render/plane.h"

#include <algorithm>

namespace kamuro {

Plane::Plane(QSize size)
    : m_size(size), m_stride((size.width() + 63) / 64 * 64 + 3 * margin),
      m_floats(hwy::AllocateAligned<float>(m_stride * size.height()))
{
    std::fill_n(m_floats.get(), m_stride * size.height(), 0.0F);
}

} // namespace kamuro
