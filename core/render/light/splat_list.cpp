#include "core/render/light/splat_list.h"

#include "core/render/image/float_image.h"

namespace kamuro {

void SplatArena::clear()
{
    m_pages.resize(std::min(m_pages.size(), 2 * m_usedPages + 2));
    m_usedPages = 0;
    m_left = 0;
}

void SplatArena::nextPage()
{
    // The first page is small, because a thumbnail never needs more.
    constexpr qsizetype firstBytes = 256L * 1024;
    if (m_usedPages == m_pages.size())
        m_pages.push_back(
            alignedImage({1, 1}, m_pages.empty() ? firstBytes : hugePageBytes, QImage::Format_RGB32));
    QImage& page = m_pages[m_usedPages++];
    m_next = page.bits();
    m_left = page.sizeInBytes();
}

} // namespace kamuro
