#pragma once

#include "core/model/show/cue.h"

#include <functional>
#include <ranges>

namespace kamuro {

/// The cues of a show, in the order in which they were made. They are kept in short chunks that copies share,
/// so changing a cue copies only one chunk, and comparing two lists skips the shared chunks.
class CueList {
    using Chunk = QList<Cue>;

public:
    class Iterator {
    public:
        using value_type = Cue;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        explicit Iterator(const Chunk* chunk) : m_chunk(chunk) {}

        const Cue& operator*() const { return m_chunk->at(m_index); }
        Iterator& operator++();
        Iterator operator++(int) { return std::exchange(*this, ++Iterator(*this)); }
        bool operator==(const Iterator&) const = default;

    private:
        const Chunk* m_chunk = nullptr;
        qsizetype m_index = 0;
    };

    CueList() = default;
    CueList(std::initializer_list<Cue> cues);

    qsizetype size() const { return m_size; }
    bool isEmpty() const { return m_size == 0; }
    Iterator begin() const { return Iterator(m_chunks.constData()); }
    Iterator end() const { return Iterator(m_chunks.constData() + m_chunks.size()); }
    const Cue& operator[](qsizetype index) const
    {
        Q_ASSERT(index >= 0 && index < m_size);
        return *std::ranges::next(begin(), index);
    }
    /// Null for an id that is not here.
    const Cue* find(CueId id) const;
    QList<Cue> toList() const;

    /// Replaces the cue with that id, or else adds it.
    void put(const Cue& cue);
    void remove(CueId id);
    /// `edit` must leave the id alone.
    void editEach(const std::function<void(Cue&)>& edit);

    /// Calls `visit` with each cue that `other` lacks, or has with other values.
    void forEachNotIn(const CueList& other, const std::function<void(const Cue&)>& visit) const;
    /// The memory that this list holds and does not share with `other`.
    std::size_t bytesNotIn(const CueList& other) const;
    bool operator==(const CueList&) const = default;

private:
    /// The index of the chunk that has this id, or that would follow it.
    qsizetype chunkFor(CueId id) const;

    QList<Chunk> m_chunks; ///< None is empty.
    QList<quint64> m_keys; ///< The key of each chunk, stored contiguously for a quick search.
    qsizetype m_size = 0;
};

} // namespace kamuro
