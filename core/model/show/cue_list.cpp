#include "core/model/show/cue_list.h"

#include <algorithm>

namespace kamuro {
namespace {

/// Ids decide the chunks, so equal lists have equal chunks, however they were made.
quint64 runKey(CueId id)
{
    return id.number / 64;
}

quint64 keyOfChunk(const QList<Cue>& chunk)
{
    return runKey(chunk.first().id());
}

/// The index of the cue with this id, or of the one that would follow it.
qsizetype placeIn(const QList<Cue>& chunk, CueId id)
{
    // Cues that were made together have ids without gaps.
    if (const quint64 guess = chunk.isEmpty() ? 0 : id.number - chunk.first().id().number;
        guess < static_cast<quint64>(chunk.size()) && chunk[static_cast<qsizetype>(guess)].id() == id)
        return static_cast<qsizetype>(guess);
    return std::ranges::lower_bound(chunk, id, {}, &Cue::id) - chunk.begin();
}

/// Calls `visit` with each of `chunks` that is not shared with `others`, and with the chunk of `others` for
/// the same ids, which may be empty.
void forEachUnshared(const QList<QList<Cue>>& chunks, const QList<QList<Cue>>& others,
                     const std::function<void(const QList<Cue>&, const QList<Cue>&)>& visit)
{
    auto other = others.begin();
    for (const QList<Cue>& chunk : chunks) {
        while (other != others.end() && other->constData() != chunk.constData() &&
               keyOfChunk(*other) < keyOfChunk(chunk))
            ++other;
        if (other != others.end() && other->constData() == chunk.constData())
            ++other;
        else
            visit(chunk, other != others.end() ? *other : QList<Cue>());
    }
}

} // namespace

CueList::Iterator& CueList::Iterator::operator++()
{
    if (++m_index == m_chunk->size()) {
        ++m_chunk;
        m_index = 0;
    }
    return *this;
}

CueList::CueList(std::initializer_list<Cue> cues)
{
    for (const Cue& cue : cues)
        put(cue);
}

qsizetype CueList::chunkFor(CueId id) const
{
    return std::ranges::lower_bound(m_keys, runKey(id)) - m_keys.begin();
}

const Cue* CueList::find(CueId id) const
{
    const qsizetype index = chunkFor(id);
    if (index == m_chunks.size())
        return nullptr;
    const Chunk& chunk = m_chunks[index];
    const qsizetype place = placeIn(chunk, id);
    return place < chunk.size() && chunk[place].id() == id ? &chunk[place] : nullptr;
}

QList<Cue> CueList::toList() const
{
    QList<Cue> all;
    for (const Chunk& chunk : m_chunks)
        all.append(chunk);
    return all;
}

void CueList::put(const Cue& cue)
{
    const qsizetype index = chunkFor(cue.id());
    if (index == m_chunks.size() || m_keys.at(index) != runKey(cue.id())) {
        m_chunks.insert(index, Chunk());
        m_keys.insert(index, runKey(cue.id()));
    }
    Chunk& chunk = m_chunks[index];
    const qsizetype place = placeIn(chunk, cue.id());
    if (place < chunk.size() && chunk.at(place).id() == cue.id()) {
        chunk[place] = cue;
    } else {
        chunk.insert(place, cue);
        ++m_size;
    }
}

void CueList::remove(CueId id)
{
    if (find(id) == nullptr)
        return;
    const qsizetype index = chunkFor(id);
    m_size -= m_chunks[index].removeIf([id](const Cue& cue) { return cue.id() == id; });
    if (m_chunks.at(index).isEmpty()) {
        m_chunks.remove(index);
        m_keys.remove(index);
    }
}

void CueList::editEach(const std::function<void(Cue&)>& edit)
{
    for (Chunk& chunk : m_chunks)
        std::ranges::for_each(chunk, edit);
}

void CueList::forEachNotIn(const CueList& other, const std::function<void(const Cue&)>& visit) const
{
    forEachUnshared(m_chunks, other.m_chunks, [&](const Chunk& chunk, const Chunk& counterpart) {
        for (const Cue& cue : chunk) {
            const qsizetype twin = placeIn(counterpart, cue.id());
            if (twin == counterpart.size() || counterpart[twin] != cue)
                visit(cue);
        }
    });
}

std::size_t CueList::bytesNotIn(const CueList& other) const
{
    std::size_t bytes = m_chunks.isSharedWith(other.m_chunks) ? 0 : m_chunks.capacity() * sizeof(Chunk);
    bytes += m_keys.isSharedWith(other.m_keys) ? 0 : m_keys.capacity() * sizeof(quint64);
    forEachUnshared(m_chunks, other.m_chunks,
                    [&](const Chunk& chunk, const Chunk&) { bytes += chunk.capacity() * sizeof(Cue); });
    return bytes;
}

} // namespace kamuro
