#include "core/cues/set_edits.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/show/names.h"
#include "core/presets/preset_edits.h"
#include "core/schedule/cue_resolver.h"
#include "core/text/shown_name.h"

#include <algorithm>
#include <map>

namespace kamuro {
namespace {

/// Whether both shows fire the same for this set, from the same places.
bool firesTheSame(const Show& before, const Show& after, const QString& set)
{
    const auto isIn = [&](const Cue& cue) { return cue.set() == set; };
    bool isSame = true;
    const auto differs = [&](const Cue& cue) { isSame = isSame && !isIn(cue); };
    before.cues.forEachNotIn(after.cues, differs);
    after.cues.forEachNotIn(before.cues, differs);
    if (!isSame || (before.presets == after.presets && before.patterns == after.patterns &&
                    before.positions == after.positions && before.music == after.music))
        return isSame;
    CueResolver old(before);
    CueResolver edited(after);
    const auto isAlike = [&](const Shot& first, const Shot& second) {
        const PresetRef preset = before.preset(first.preset);
        return first == second && before.placeOf(first.position) == after.placeOf(second.position) &&
               (preset == after.preset(second.preset) || *preset == *after.preset(second.preset));
    };
    return std::ranges::all_of(before.cues, [&](const Cue& cue) {
        return !isIn(cue) || std::ranges::equal(old.firedBy(cue), edited.firedBy(cue), isAlike);
    });
}

/// For each set that has cues, the marker under which its middle cue stands.
QHash<QString, const Marker*> markersOfSets(const Show& show)
{
    std::map<QString, QList<double>> timesOfSets;
    for (const Cue& cue : show.cues)
        timesOfSets[cue.set()].append(cue.time());
    QHash<QString, const Marker*> markers;
    for (auto& [set, times] : timesOfSets) {
        std::ranges::sort(times);
        markers.insert(set, markerAt(show.markers, times[times.size() / 2]));
    }
    return markers;
}

} // namespace

Result<Show> withSetsKept(const Show& before, Show after)
{

    QList<Cue> joining;
    after.cues.forEachNotIn(before.cues, [&](const Cue& cue) {
        if (!cue.set().isEmpty())
            joining.append(cue);
    });
    for (Cue& cue : joining) {
        if (!nameKey(cue.set()).isEmpty() && itemNamed(after.sets, cue.set()) == nullptr)
            after.sets.append({cue.set().simplified()});
        cue.putInSet(nameKey(cue.set()).isEmpty() ? QString() : itemNamed(after.sets, cue.set())->name);
        after.cues.put(cue);
    }
    for (const NamedSet& set : before.sets) {
        const NamedSet* now = itemNamed(after.sets, set.name);
        if (set.locked && now != nullptr && now->locked && !firesTheSame(before, after, set.name))
            return Error{Tr::tr("That would change the set “%1”, which is locked.").arg(set.name)};
    }
    QSet<QString> left;
    before.cues.forEachNotIn(after.cues, [&](const Cue& cue) { left.insert(cue.set()); });
    after.sets.removeIf([&](const NamedSet& set) {
        return left.contains(set.name) &&
               std::ranges::none_of(after.cues, [&](const Cue& cue) { return cue.set() == set.name; });
    });
    return after;
}

Show withSet(Show show, const NamedSet& set)
{
    if (const auto own = std::ranges::find(show.sets, set.name, &NamedSet::name); own != show.sets.end())
        *own = set;
    else
        show.sets.append(set);
    return show;
}

Show withSetChosen(Show show, const QString& name)
{
    const NamedSet* chosen = itemNamed(show.sets, name);
    const bool isAlternative = chosen != nullptr && chosen->isAlternative;
    const QHash<QString, const Marker*> markers = markersOfSets(show);
    for (NamedSet& set : show.sets) {
        set.muted = set.name != name &&
                    (set.muted || (isAlternative && set.isAlternative && markers[set.name] == markers[name]));
        set.soloed = false;
    }
    return show;
}

Result<Show> withOnlySets(Show show, const QStringList& names)
{
    for (NamedSet& set : show.sets) {
        set.muted = true;
        set.soloed = false;
    }
    for (const QString& name : names) {
        const NamedSet* set = itemNamed(show.sets, name);
        if (set == nullptr)
            return Error{Tr::tr("this show has no set named “%1”").arg(name)};
        show.sets[set - show.sets.constData()].muted = false;
    }
    return show;
}

Result<Placed> withAlternativeOf(Show show, const Marker& marker)
{
    const Range seconds = sectionOf(marker, show.markers);
    QList<Cue> cues = cuesIn(
        show, cuesWhere(show, [&](const Cue& cue) { return seconds.holds(cue.time()) && show.fires(cue); }));
    if (cues.isEmpty())
        return Error{Tr::tr("This section has no cues.")};
    const auto freeSet = [&] {
        for (int number = 0;; ++number) {
            const QString suffix = number < 26 ? QString(QChar(u'A' + number)) : QString::number(number + 1);
            const QString name =
                (shownName(marker.name).left(limits::nameLength - 5) + u' ' + suffix).simplified();
            if (itemNamed(show.sets, name) == nullptr)
                return show.sets.emplace_back(NamedSet{.name = name, .isAlternative = true}).name;
        }
    };
    // The cues of an alternative stay in it.
    const auto home = std::ranges::find(std::as_const(show.sets), cues.first().set(), &NamedSet::name);
    const QString first = home != show.sets.cend() && home->isAlternative ? home->name : freeSet();
    const QString second = freeSet();
    QList<Cue> copies = copiesOf(cues);
    for (qsizetype index = 0; index < cues.size(); ++index) {
        copies[index].putInSet(second);
        copies[index].visit([](auto& own) { own.seed = freshSeed(); });
        show.cues.put(copies[index]);
        cues[index].putInSet(first);
    }
    return Placed{withSetChosen(withCues(show, cues), second), idsOf(copies)};
}

} // namespace kamuro
