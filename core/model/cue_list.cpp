#include "core/model/cue_list.h"

#include <algorithm>

namespace kamuro {
namespace {

/// Ids decide the runs, so equal lists have equal runs, however they were made.
quint64 runKey(CueId id)
{
    return id.number / 64;
}

quint64 keyOfRun(const QList<Cue>& run)
{
    return runKey(run.first().id);
}

/// Tells of each cue that is in `runs` and not, or not the same, in `others`.
void forEachNotIn(const QList<QList<Cue>>& runs, const QList<QList<Cue>>& others,
                  const std::function<void(const Cue&)>& tell)
{
    auto other = others.begin();
    for (const QList<Cue>& run : runs) {
        while (other != others.end() && other->constData() != run.constData() &&
               keyOfRun(*other) < keyOfRun(run))
            ++other;
        if (other != others.end() && other->constData() == run.constData()) {
            ++other;
            continue;
        }
        for (const Cue& cue : run) {
            if (other == others.end() || !other->contains(cue))
                tell(cue);
        }
    }
}

} // namespace

CueList::Iterator& CueList::Iterator::operator++()
{
    if (++m_index == m_run->size()) {
        ++m_run;
        m_index = 0;
    }
    return *this;
}

CueList::CueList(std::initializer_list<Cue> cues)
{
    for (const Cue& cue : cues)
        put(cue);
}

qsizetype CueList::runFor(CueId id) const
{
    return std::ranges::lower_bound(m_runs, runKey(id), {}, keyOfRun) - m_runs.begin();
}

const Cue* CueList::find(CueId id) const
{
    const qsizetype index = runFor(id);
    if (index == m_runs.size())
        return nullptr;
    const auto found = std::ranges::lower_bound(m_runs[index], id, {}, &Cue::id);
    return found != m_runs[index].end() && found->id == id ? &*found : nullptr;
}

QList<Cue> CueList::toList() const
{
    QList<Cue> all;
    for (const Run& run : m_runs)
        all.append(run);
    return all;
}

void CueList::put(const Cue& cue)
{
    const qsizetype index = runFor(cue.id);
    if (index == m_runs.size() || keyOfRun(m_runs.at(index)) != runKey(cue.id))
        m_runs.insert(index, Run());
    Run& run = m_runs[index];
    const auto place = std::ranges::lower_bound(run, cue.id, {}, &Cue::id);
    if (place != run.end() && place->id == cue.id) {
        *place = cue;
    } else {
        run.insert(place, cue);
        ++m_size;
    }
}

void CueList::remove(CueId id)
{
    if (find(id) == nullptr)
        return;
    const qsizetype index = runFor(id);
    m_size -= m_runs[index].removeIf([id](const Cue& cue) { return cue.id == id; });
    if (m_runs.at(index).isEmpty())
        m_runs.remove(index);
}

void CueList::editEach(const std::function<void(Cue&)>& edit)
{
    for (Run& run : m_runs)
        std::ranges::for_each(run, edit);
}

void CueList::compare(const CueList& later, const std::function<void(const Cue&)>& gone,
                      const std::function<void(const Cue&)>& come) const
{
    forEachNotIn(m_runs, later.m_runs, gone);
    forEachNotIn(later.m_runs, m_runs, come);
}

} // namespace kamuro
