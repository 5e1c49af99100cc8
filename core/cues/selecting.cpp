#include "core/cues/selecting.h"

#include "core/base/tr.h"
#include "core/schedule/preset_colors.h"
#include "core/text/color_words.h"
#include "core/text/shown_name.h"

#include <QCollator>

namespace kamuro {
namespace {

/// One value of a trait. Values are sorted by `rank`, then by name.
struct TraitValue {
    double rank = 0;
    CueGroup group;
    std::vector<CueId> hits; ///< The cue or the block of each shot that has it.
};

QList<TraitValue> valuesOf(Trait trait, const ScheduledCue& cue, const Show& show)
{
    QList<TraitValue> values;
    switch (trait) {
    case Trait::Preset:
        return {{0, {shownName(cue.design->name), signatureColor(*cue.design)}}};
    case Trait::Caliber:
        return {{cue.design->caliber, {quantityText(cue.design->caliber, Unit::Millimetres, 1)}}};
    case Trait::Position:
        return {
            {cue.origin.x, {cue.position ? shownName(show.position(cue.position)->name) : Tr::tr("Origin")}}};
    case Trait::Color:
        for (const Rgb color : cue.preset->randomHue ? Palette() : mainColorsOf(*cue.preset)) {
            if (const ColorWord* word = colorWordFor(color))
                values.append({static_cast<double>(word - colorWords().constData()),
                               {shownName(QLatin1String(word->word)), word->color}});
        }
        break;
    }
    return values;
}

} // namespace

QList<CueGroup> groupsBy(Trait trait, const Schedule& schedule, const CueSet& among)
{
    QHash<std::pair<const Preset*, PositionId>, QList<qsizetype>> known;
    QHash<QString, qsizetype> indices;
    QList<TraitValue> sorted;
    for (const ScheduledCue& cue : schedule.cues()) {
        if (!among.isEmpty() && !among.contains(cue.cue))
            continue;
        const auto key = trait == Trait::Position
                             ? std::pair<const Preset*, PositionId>(nullptr, cue.position)
                             : std::pair(cue.preset.get(), PositionId());
        auto own = known.find(key);
        if (own == known.end()) {
            own = known.insert(key, {});
            for (const TraitValue& value : valuesOf(trait, cue, schedule.show())) {
                if (!indices.contains(value.group.name)) {
                    indices.insert(value.group.name, sorted.size());
                    sorted.append(value);
                }
                own->append(indices.value(value.group.name));
            }
        }
        for (const qsizetype index : std::as_const(*own))
            sorted[index].hits.push_back(cue.cue);
    }
    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::sort(sorted, [&](const TraitValue& first, const TraitValue& second) {
        return first.rank != second.rank ? first.rank < second.rank
                                         : collator(first.group.name, second.group.name);
    });
    QList<CueGroup> groups;
    for (const TraitValue& value : std::as_const(sorted)) {
        CueGroup& group = groups.emplace_back(value.group);
        group.fired = static_cast<int>(value.hits.size());
        group.cues.reserve(group.fired);
        QHash<CueId, qsizetype> inBlocks;
        for (const CueId id : value.hits) {
            if (schedule.blocks().contains(id))
                ++inBlocks[id];
            else
                group.cues.insert(id);
        }
        for (const auto& [id, hits] : inBlocks.asKeyValueRange())
            (hits < schedule.blocks().value(id).times.size() ? group.mixedBlocks : group.cues).insert(id);
    }
    return groups;
}

Placed withGroupFreed(Show show, Trait trait, const QString& name)
{
    // Breaking a block may expose nested blocks that are mixed too.
    for (Schedule schedule(show);; schedule.follow(show)) {
        const QList<CueGroup> groups = groupsBy(trait, schedule);
        const CueGroup group =
            groups.value(std::ranges::find(groups, name, &CueGroup::name) - groups.begin());
        if (group.mixedBlocks.isEmpty())
            return {show, group.cues};
        show = withBlocksBroken(show, group.mixedBlocks).show;
    }
}

} // namespace kamuro
