#pragma once

#include <QImage>

#include <hwy/cache_control.h>
#include <span>
#include <vector>

namespace kamuro {

/// The memory of many lists that are filled and emptied in every frame. It is handed out in chunks from a few
/// large pages, so it is as compact as the frame allows, and growing copies nothing.
class SplatArena {
public:
    /// An odd number of cache lines, so that the ends of the lists do not push each other out of the cache.
    static constexpr std::size_t chunkBytes = 33UL * 64;

    void* take()
    {
        if (m_left < chunkBytes)
            nextPage();
        m_left -= chunkBytes;
        return std::exchange(m_next, m_next + chunkBytes);
    }
    /// Releases all chunks, and frees pages if there are far more than were needed.
    void clear();

private:
    void nextPage();

    std::vector<QImage> m_pages;
    std::size_t m_usedPages = 0;
    uchar* m_next = nullptr;
    std::size_t m_left = 0; ///< The free bytes in the current page.
};

/// An append-only list whose chunks come from a SplatArena.
template <class Item>
class SplatList {
public:
    /// Appends an uninitialised item for the caller to fill.
    Item* extend(SplatArena& chunks)
    {
        if (m_end == m_limit) [[unlikely]]
            grow(chunks);
        // Too many lists grow at once for the hardware prefetcher to follow.
        constexpr int bytesAhead = 192;
        hwy::Prefetch(reinterpret_cast<const char*>(m_end) + bytesAhead);
        return m_end++;
    }
    bool isEmpty() const { return m_first == nullptr; }

    /// Hands the items to `use` in runs, in order.
    template <class Use>
    void forEachRun(const Use& use) const
    {
        for (const Chunk* chunk = m_first; chunk != nullptr; chunk = chunk->next) {
            for (std::size_t byte = 0; chunk != m_last && byte < sizeof(Chunk); byte += 64)
                hwy::Prefetch(reinterpret_cast<const char*>(chunk->next) + byte);
            use(std::span<const Item>(chunk->items.data(),
                                      chunk == m_last ? m_end : chunk->items.data() + chunk->items.size()));
        }
    }

private:
    struct Chunk {
        Chunk* next;
        std::array<Item, (SplatArena::chunkBytes - 64) / sizeof(Item)> items;
    };

    Q_NEVER_INLINE void grow(SplatArena& chunks)
    {
        auto* chunk = static_cast<Chunk*>(chunks.take());
        chunk->next = nullptr;
        if (m_last != nullptr)
            m_last->next = chunk;
        else
            m_first = chunk;
        m_last = chunk;
        m_end = chunk->items.data();
        m_limit = m_end + chunk->items.size();
    }

    Item* m_end = nullptr;
    Item* m_limit = nullptr;
    Chunk* m_first = nullptr;
    Chunk* m_last = nullptr;
};

} // namespace kamuro
