#pragma once

#include <QImage>

#include <hwy/cache_control.h>
#include <span>
#include <vector>

namespace kamuro {

/// The memory of many lists that are filled and emptied in every frame. It is handed out in chunks from a few
/// large pages, so it is as compact as the frame allows, and growing copies nothing.
class MarkChunks {
public:
    /// An odd number of cache lines, so that the ends of the lists do not push each other out of the cache.
    static constexpr std::size_t chunkBytes = 33UL * 64;

    void* take()
    {
        if (m_left < chunkBytes)
            turnPage();
        m_left -= chunkBytes;
        return std::exchange(m_next, m_next + chunkBytes);
    }
    /// Takes all chunks back, and frees the pages that are far more than were needed.
    void clear();

private:
    void turnPage();

    std::vector<QImage> m_pages;
    std::size_t m_usedPages = 0;
    uchar* m_next = nullptr;
    std::size_t m_left = 0; ///< The bytes of the last used page.
};

/// One such list.
template <class Mark>
class Marks {
public:
    /// Gives the place of one more, for the caller to fill.
    Mark* extend(MarkChunks& chunks)
    {
        if (m_end == m_limit) [[unlikely]]
            grow(chunks);
        // Too many lists grow at once for the processor to see where the next write will go.
        constexpr int bytesAhead = 192;
        hwy::Prefetch(reinterpret_cast<const char*>(m_end) + bytesAhead);
        return m_end++;
    }
    bool isEmpty() const { return m_first == nullptr; }

    /// Hands the marks to `use` in runs, in order.
    template <class Use>
    void forEachRun(const Use& use) const
    {
        for (const Chunk* chunk = m_first; chunk != nullptr; chunk = chunk->next) {
            for (std::size_t byte = 0; chunk != m_last && byte < sizeof(Chunk); byte += 64)
                hwy::Prefetch(reinterpret_cast<const char*>(chunk->next) + byte);
            use(std::span<const Mark>(chunk->marks.data(),
                                      chunk == m_last ? m_end : chunk->marks.data() + chunk->marks.size()));
        }
    }

private:
    struct Chunk {
        Chunk* next;
        std::array<Mark, (MarkChunks::chunkBytes - 64) / sizeof(Mark)> marks;
    };

    Q_NEVER_INLINE void grow(MarkChunks& chunks)
    {
        auto* chunk = static_cast<Chunk*>(chunks.take());
        chunk->next = nullptr;
        if (m_last != nullptr)
            m_last->next = chunk;
        else
            m_first = chunk;
        m_last = chunk;
        m_end = chunk->marks.data();
        m_limit = m_end + chunk->marks.size();
    }

    Mark* m_end = nullptr;
    Mark* m_limit = nullptr;
    Chunk* m_first = nullptr;
    Chunk* m_last = nullptr;
};

} // namespace kamuro
