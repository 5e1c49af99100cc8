#include "core/cues/selecting.h"

#include "core/base/tr.h"
#include "core/model/show/names.h"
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

/// `hits` has the cue or the block of each shot that belongs to the group.
CueGroup withHits(CueGroup group, const std::vector<CueId>& hits, const Schedule& schedule)
{
    group.fired = static_cast<int>(hits.size());
    group.cues.reserve(group.fired);
    QHash<CueId, qsizetype> inBlocks;
    for (const CueId id : hits) {
        if (schedule.blocks().contains(id))
            ++inBlocks[id];
        else
            group.cues.insert(id);
    }
    for (const auto& [id, count] : inBlocks.asKeyValueRange())
        (count < schedule.blocks().value(id).times.size() ? group.mixedBlocks : group.cues).insert(id);
    return group;
}

/// `text` has a space before and after each of its words.
bool hasWord(const QString& text, const QString& word)
{
    // Japanese and Chinese have no spaces between words, and 10 is not the beginning of 100.
    if (word.front().script() > QChar::Script_Cyrillic)
        return text.contains(word);
    return text.contains(u' ' + word + (word.back().isDigit() ? " " : ""));
}

bool matches(const CueQuery& query, const ScheduledCue& cue, const Show& show)
{
    QStringList names{cue.design->name};
    for (const Trait trait : {Trait::Preset, Trait::Color, Trait::Caliber, Trait::Position}) {
        QSet<QString> own;
        for (const TraitValue& value : valuesOf(trait, cue, show))
            own.insert(value.group.name);
        if (const QSet<QString> wanted = query.values.value(trait);
            !wanted.isEmpty() && !wanted.intersects(own))
            return false;
        names += own.values();
    }
    const QString caliber = QString::number(cue.design->caliber) + "mm";
    const QString text = u' ' + nameKey(names.join(u' ')) + u' ' + caliber + u' ';
    return std::ranges::all_of(
        nameKey(query.words).split(u' ', Qt::SkipEmptyParts), [&](const QString& word) {
            return word.startsWith(u'-') ? word.size() == 1 || !hasWord(text, word.mid(1))
                                         : hasWord(text, word);
        });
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
    for (const TraitValue& value : std::as_const(sorted))
        groups.append(withHits(value.group, value.hits, schedule));
    return groups;
}

CueGroup cuesMatching(const CueQuery& query, const Schedule& schedule)
{
    QHash<std::pair<const Preset*, PositionId>, bool> known;
    std::vector<CueId> hits;
    for (const ScheduledCue& cue : schedule.cues()) {
        const std::pair<const Preset*, PositionId> key(cue.preset.get(), cue.position);
        if (!known.contains(key))
            known.insert(key, matches(query, cue, schedule.show()));
        if (known.value(key))
            hits.push_back(cue.cue);
    }
    return withHits({}, hits, schedule);
}

Placed withMatchesFreed(Show show, const CueQuery& query)
{
    // Breaking a block may expose nested blocks that are mixed too.
    for (Schedule schedule(show);; schedule.follow(show)) {
        const CueGroup group = cuesMatching(query, schedule);
        if (group.mixedBlocks.isEmpty())
            return {show, group.cues};
        show = withBlocksBroken(show, group.mixedBlocks).show;
    }
}

} // namespace kamuro
