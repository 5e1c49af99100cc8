#include "core/schedule/validate.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/show/memory_use.h"
#include "core/model/show/names.h"
#include "core/schedule/block_clock.h"
#include "core/schedule/cue_resolver.h"
#include "core/schedule/extent.h"
#include "core/schedule/pattern_checks.h"
#include <QSet>
#include <set>

namespace kamuro {
namespace {

Result<> checkCounts(const Show& show)
{
    if (show.cues.size() > limits::cues)
        return Error{Tr::tr("A show cannot have more cues than the limit of %1.").arg(limits::cues)};
    if (show.markers.size() > limits::markers)
        return Error{Tr::tr("A show cannot have more markers than the limit of %1.").arg(limits::markers)};
    if (show.settings.camera.keys.size() > limits::cameraKeys)
        return Error{
            Tr::tr("A show cannot have more camera keys than the limit of %1.").arg(limits::cameraKeys)};
    if (show.patterns.size() > limits::patterns)
        return Error{Tr::tr("A show cannot have more patterns than the limit of %1.").arg(limits::patterns)};
    if (show.structures.size() > limits::structures)
        return Error{
            Tr::tr("A show cannot have more structures than the limit of %1.").arg(limits::structures)};
    if (show.positions.size() > limits::cues)
        return Error{Tr::tr("A show cannot have more positions than the limit of %1.").arg(limits::cues)};
    if (show.presets.size() > limits::cues)
        return Error{Tr::tr("A show cannot have more presets than the limit of %1.").arg(limits::cues)};
    return {};
}

Result<> checkSongs(const Music& music, const Music& valid)
{
    if (music.songs.size() > limits::songs)
        return Error{Tr::tr("A show cannot have more songs than the limit of %1.").arg(limits::songs)};
    qsizetype beats = 0;
    for (const Song& song : music.songs) {
        if (song.file.isEmpty())
            return Error{Tr::tr("A song needs a file.")};
        if (Result<> result = valid.songs.contains(song) ? success() : checkFields(songFields(), song);
            !result)
            return result;
        beats += song.rhythm.beats.size();
    }
    if (beats > limits::beats)
        return Error{Tr::tr("Together, the songs have more beats than the limit of %1.").arg(limits::beats)};
    return {};
}

Result<> checkCameraKeys(const CameraKeys& keys)
{
    for (const CameraKey& key : keys) {
        if (Result<> result = checkFields(cameraKeyFields(), key); !result)
            return result;
    }
    const std::optional<KeyFault> fault = firstFaultIn(keys);
    return fault ? Error{Tr::tr("Camera: %1.").arg(fault->cause)} : success();
}

Result<> checkStructures(const QList<Structure>& structures)
{
    NameChecker names(NameChecker::Of::Structure);
    for (const Structure& structure : structures) {
        if (Result<> result = names.add(structure.name); !result)
            return result;
        if (Result<> result = checkFields(structureFields(), structure); !result)
            return result;
    }
    return {};
}

Result<> checkPositions(const Show& show)
{
    NameChecker names(NameChecker::Of::Position);
    for (const Position& position : show.positions) {
        if (position.structure && show.structure(position.structure) == nullptr)
            return Error{Tr::tr("A position stands on a structure that the show does not have.")};
        if (Result<> result = names.add(position.name); !result)
            return result;
        if (Result<> result = checkFields(positionFields(), position); !result)
            return result;
    }
    return {};
}

template <class Item>
Result<> checkList(const Fields<Item>& fields, const QList<Item>& items, int most)
{
    if (items.size() > most)
        return Error{Tr::tr("A show cannot have more than %1 of these.").arg(most)};
    for (const Item& item : items) {
        if (Result<> result = checkFields(fields, item); !result)
            return result;
    }
    return {};
}

Result<> checkViews(const QList<NamedView>& views)
{
    if (const std::optional<KeyFault> fault = firstFaultIn(views))
        return Error{views[fault->index].name + ": " + fault->cause};
    return checkList(viewFields(), views, limits::views);
}

Result<> checkPresets(const QList<PresetRef>& presets, const QList<PresetRef>& valid)
{
    QSet<const Preset*> checked;
    for (const PresetRef& preset : valid)
        checked.insert(preset.get());
    NameChecker names(NameChecker::Of::Preset);
    PresetTotals totals;
    for (const PresetRef& preset : presets) {
        if (Result<> result = totals.add(*preset); !result)
            return result;
        if (Result<> result = names.add(preset->name); !result)
            return result;
        if (checked.contains(preset.get()))
            continue;
        if (const Result<PresetRef> outcome = checkedPreset(*preset); !outcome)
            return outcome.error();
    }
    return {};
}

/// The ids of a list of positions, markers or presets.
template <class Id, class List, class IdOf>
QSet<Id> idsIn(const List& list, IdOf idOf)
{
    QSet<Id> ids;
    for (const auto& item : list)
        ids.insert(std::invoke(idOf, item));
    return ids;
}

/// All that the cues of a show may refer to.
struct CueTargets {
    explicit CueTargets(const Show& show)
        : presets(idsIn<PresetId>(show.presets, &Preset::id)),
          positions(idsIn<PositionId>(show.positions, &Position::id)),
          markers(idsIn<MarkerId>(show.markers, &Marker::id)),
          patterns(idsIn<PatternId>(show.patterns, &Pattern::id)),
          aliases(show.aliases.keyBegin(), show.aliases.keyEnd())
    {
    }

    bool contains(const CueTargets& other) const
    {
        return presets.contains(other.presets) && positions.contains(other.positions) &&
               markers.contains(other.markers) && patterns.contains(other.patterns) &&
               aliases.contains(other.aliases);
    }

    bool resolves(const Cue& cue, bool isInPattern) const
    {
        if (cue.marker() && !markers.contains(cue.marker()))
            return false;
        const auto isKnown = [this](PositionId id) { return positions.contains(id) || aliases.contains(id); };
        if (const Block* block = cue.block())
            return patterns.contains(block->pattern) && std::ranges::all_of(block->destinations, isKnown) &&
                   std::all_of(block->destinations.keyBegin(), block->destinations.keyEnd(), isKnown);
        const Shot& shot = *cue.shot();
        return presets.contains(shot.preset) &&
               (!shot.position || (isInPattern ? isKnown(shot.position) : positions.contains(shot.position)));
    }

    QSet<PresetId> presets;
    QSet<PositionId> positions;
    QSet<MarkerId> markers;
    QSet<PatternId> patterns;
    QSet<PositionId> aliases;
};

Result<> checkCue(const Fields<Cue>& fields, const Cue& cue)
{
    if (cue.colors().swaps.size() % 2 != 0)
        return Error{Tr::tr("A cue’s other colours must come in pairs.")};
    if (const Block* block = cue.block();
        block != nullptr && !block->ownBeats.isEmpty() && !areRising(block->ownBeats))
        return Error{Tr::tr("A block’s own beats must be two at least, and rise.")};
    return checkFields(fields, cue);
}

Result<> checkCues(const Show& show, const Show& valid)
{
    const CueTargets referents(show);
    const auto resolves = [&](const Cue& cue) { return referents.resolves(cue, false); };
    Error dangling{
        Tr::tr("A cue refers to a preset, a pattern, a position or a marker that the show does not have.")};
    const bool sameLists = show.presets == valid.presets && show.positions == valid.positions &&
                           show.markers == valid.markers && show.patterns == valid.patterns &&
                           show.aliases == valid.aliases;
    const auto isOnSite = [&](PositionId id) { return !id || referents.positions.contains(id); };
    if (!std::ranges::all_of(show.aliases, isOnSite))
        return dangling;
    const bool lostSomething = !sameLists && !referents.contains(CueTargets(valid));
    if (lostSomething && !std::ranges::all_of(show.cues, resolves))
        return dangling;

    for (const Pattern& pattern : sameLists ? QList<Pattern>() : show.patterns) {
        const bool isChecked = !lostSomething && valid.patterns.contains(pattern);
        for (const Cue& cue : isChecked ? QList<Cue>() : pattern.cues) {
            if (Result<> result =
                    referents.resolves(cue, true) ? checkCue(patternCueFields(), cue) : dangling;
                !result)
                return Error{Tr::tr("In the pattern “%1”: %2").arg(pattern.name, result.error().message)};
        }
    }
    Result<> result;
    show.cues.forEachNotIn(valid.cues, [&](const Cue& cue) {
        if (result)
            result = resolves(cue) ? checkCue(cueFields(), cue) : dangling;
    });
    return result;
}

/// Each distinct colouring of a preset is another copy in memory.
Result<> checkColorings(const Show& show, const Show& valid)
{
    const auto coloringOf = [](const Cue& cue) {
        const CueColors& own = cue.colors();
        std::vector<QRgb> codes{own.main.automatic ? ~QRgb() : own.main.value.code};
        std::ranges::transform(own.swaps, std::back_inserter(codes), &Rgb::code);
        return std::tuple(cue.preset(), cue.pattern(), codes);
    };
    const auto mayBeColored = [](const Cue& cue) { return cue.colors().isSet() || cue.isBlock(); };
    bool isNew = show.presets != valid.presets || show.patterns != valid.patterns;
    show.cues.forEachNotIn(valid.cues, [&](const Cue& cue) {
        const Cue* old = mayBeColored(cue) ? valid.cues.find(cue.id()) : &cue;
        isNew = isNew || old == nullptr || (old != &cue && coloringOf(*old) != coloringOf(cue));
    });
    if (!isNew || std::ranges::none_of(show.cues, mayBeColored))
        return {};

    CueResolver resolver(show);
    PresetTotals totals;
    std::set<decltype(coloringOf(Cue()))> seen;
    for (const Cue& cue : show.cues) {
        if (!mayBeColored(cue) || (cue.isBlock() && !seen.insert(coloringOf(cue)).second))
            continue;
        for (const Shot& fired : resolver.firedBy(cue)) {
            const bool isFirst = fired.colors.isSet() && seen.insert(coloringOf(fired)).second;
            if (Result<> result = isFirst ? totals.add(*show.preset(fired.preset)) : success(); !result)
                return Error{
                    Tr::tr("Too many cues have colours of their own. %1").arg(result.error().message)};
        }
    }
    return {};
}

} // namespace

Result<> PresetTotals::add(const Preset& preset)
{
    forEachFigure(preset.layers, [this](const Layer& layer) {
        ++m_layers;
        for (const Outline* outline : outlinesOf(layer))
            m_shapePoints += pointsIn(*outline);
    });
    if (preset.cake.isCake())
        m_tubes += preset.cake.pattern == CakePattern::Custom ? preset.cake.tubes.size() : preset.cake.shots;
    if (m_layers > limits::layersInShow)
        return Error{
            Tr::tr("Together, the presets have more layers than the limit of %1.").arg(limits::layersInShow)};
    if (m_shapePoints > limits::shapePointsInShow)
        return Error{Tr::tr("Together, the shapes have more points than the limit of %1.")
                         .arg(limits::shapePointsInShow)};
    if (m_tubes > limits::tubesInShow)
        return Error{
            Tr::tr("Together, the cakes have more shots than the limit of %1.").arg(limits::tubesInShow)};
    return {};
}

Result<> validate(const Show& show, const Show& valid)
{
    Result<> result = checkCounts(show);
    if (result && show.settings != valid.settings)
        result = checkFields(settingsFields(), show.settings);
    if (result && show.music != valid.music)
        result = checkSongs(show.music, valid.music);
    if (result && show.settings.camera.keys != valid.settings.camera.keys)
        result = checkCameraKeys(show.settings.camera.keys);
    if (result && show.structures != valid.structures)
        result = checkStructures(show.structures);
    if (result && (show.positions != valid.positions || show.structures != valid.structures))
        result = checkPositions(show);
    if (result && show.groups != valid.groups)
        result = checkList(groupFields(), show.groups, limits::groups);
    if (result && show.sets != valid.sets)
        result = checkList(setFields(), show.sets, limits::sets);
    if (result && show.titles != valid.titles)
        result = checkList(titleFields(), show.titles, limits::titles);
    if (result && show.prices != valid.prices)
        result = checkList(priceFields(), show.prices, limits::prices);
    if (result && show.prices != valid.prices)
        result = checkOnePriceEach(show.prices);
    if (result && show.settings.camera.views != valid.settings.camera.views)
        result = checkViews(show.settings.camera.views);
    if (result && show.markers != valid.markers)
        result = checkList(markerFields(), show.markers, limits::markers);
    if (result && show.presets != valid.presets)
        result = checkPresets(show.presets, valid.presets);
    if (result)
        result = checkCues(show, valid);
    if (result)
        result = checkPatterns(show, valid);
    return result ? checkColorings(show, valid) : result;
}

} // namespace kamuro
