#include "core/schedule/schedule.h"

#include "core/base/limits.h"

#include "core/sim/charge.h"
#include <algorithm>

namespace kamuro {
namespace {

/// More shot parts than the limit on path points allows.
constexpr std::size_t mostShotPartsListed = 200'000;

/// Adds the intervals in which the running sum of `changes`, pairs of a time and an amount, exceeds `limit`.
void addOverloads(std::vector<Overload>& overloads, std::vector<std::pair<double, qint64>> changes,
                  qint64 limit, Overload::Of of)
{
    std::ranges::sort(changes);
    qint64 sum = 0;
    for (const auto& [time, change] : changes) {
        const bool wasOver = sum > limit;
        sum += change;
        if (wasOver)
            overloads.back().max = time;
        else if (sum > limit)
            overloads.push_back({{time, time}, of});
    }
}

} // namespace

std::vector<ShotPart> shotPartsOf(const std::vector<const ScheduledCue*>& shots, double from, double to)
{
    std::vector<ShotPart> shotParts;
    for (const ScheduledCue* scheduled : shots) {
        if (shotParts.size() > mostShotPartsListed)
            break;
        const Extent& extent = scheduled->extent;
        const double lift = scheduled->launch.liftTime;
        const double riseEnd =
            std::max(scheduled->preset->tail.afterglow(), std::max(extent.mineSeconds, chargeSeconds) - lift);
        const bool rises = lift > 0 || extent.mineSeconds > 0;
        for (int index = 0; index < extent.tubes.size(); ++index) {
            const Tube& tube = extent.tubes[index];
            const double time = scheduled->time + tube.time;
            const auto add = [&](Part part) {
                shotParts.push_back({scheduled,
                                     launchOfTube(scheduled->launch, *scheduled->preset, tube, index), part,
                                     time});
            };
            if (rises && time - lift <= to && time + riseEnd >= from)
                add(Part::Rise);
            if (time <= to && time + extent.shotSeconds >= from)
                add(Part::Burst);
        }
    }
    return shotParts;
}

void Schedule::follow(const Show& show)
{
    const bool changesAll = show.positions != m_show.positions || show.sets != m_show.sets ||
                            show.settings.wind != m_show.settings.wind ||
                            show.settings.roughness != m_show.settings.roughness ||
                            show.settings.trail != m_show.settings.trail;
    if (changesAll) {
        *this = {};
        for (const Position& position : show.positions)
            m_places.insert(position.id, position.place());
    }
    const QList<Cue> changed = cuesChangedBy(show, followPresets(show));
    const Show before = std::exchange(m_show, show);
    m_resolver.follow(show);
    before.cues.forEachNotIn(show.cues, std::bind_front(&Schedule::remove, this));
    show.cues.forEachNotIn(before.cues, std::bind_front(&Schedule::add, this));
    for (const Cue& cue : changed) {
        remove(cue);
        add(cue);
    }
}

QSet<PresetId> Schedule::followPresets(const Show& show)
{
    QSet<PresetId> edited;
    const bool editsMusic = show.music != m_show.music;
    if (show.presets == m_show.presets && !editsMusic)
        return edited;
    const auto older = std::exchange(m_presets, {});
    for (const PresetRef& preset : show.presets) {
        const auto old = older.constFind(preset->id);
        const bool isSame = old != older.cend() && old->first == preset;
        m_presets.insert(preset->id, isSame ? *old : std::pair(preset, extentOf(*preset)));
        if ((!isSame || (editsMusic && followsBeats(*preset))) && usesOf(preset->id) > 0)
            edited.insert(preset->id);
    }
    return edited;
}

QList<Cue> Schedule::cuesChangedBy(const Show& show, const QSet<PresetId>& editedPresets) const
{
    QList<Cue> changed = blocksChangedBy(show, !editedPresets.isEmpty());
    if (editedPresets.isEmpty())
        return changed;
    for (const Cue& cue : show.cues) {
        const Cue* old = editedPresets.contains(cue.preset()) ? m_show.cues.find(cue.id()) : nullptr;
        if (old != nullptr && *old == cue)
            changed.append(cue);
    }
    return changed;
}

QList<Cue> Schedule::blocksChangedBy(const Show& show, bool editsPresets) const
{
    const bool movesAll = editsPresets || show.music != m_show.music ||
                          show.structures != m_show.structures || show.aliases != m_show.aliases;
    if (m_blocks.isEmpty() || (!movesAll && show.patterns == m_show.patterns))
        return {};
    QSet<PatternId> edited;
    for (const Pattern& pattern : show.patterns) {
        if (const Pattern* old = m_show.pattern(pattern.id);
            movesAll || old == nullptr || old->cues != pattern.cues)
            edited.insert(pattern.id);
    }
    edited = withHolders(show.patterns, edited);
    QList<Cue> changed;
    for (const auto& [id, block] : m_blocks.asKeyValueRange()) {
        const Cue* cue = edited.contains(block.pattern) ? show.cues.find(id) : nullptr;
        if (cue != nullptr && *cue == *m_show.cues.find(id))
            changed.append(*cue);
    }
    return changed;
}

void Schedule::add(const Cue& cue)
{
    if (!m_show.fires(cue))
        return;
    if (const Shot* shot = cue.shot()) {
        addFired(*shot, shot->id, 0);
        return;
    }
    ScheduledBlock block{cue.pattern(), {}, m_resolver.shownColorsOf(cue).first()};
    for (const Shot& fired : m_resolver.firedBy(cue)) {
        addFired(fired, cue.id(), static_cast<int>(block.times.size()));
        block.times.append(fired.time);
    }
    block.seconds = {std::ranges::min(block.times), std::ranges::max(block.times)};
    m_blocks.insert(cue.id(), block);
}

void Schedule::addFired(const Shot& fired, CueId owner, int part)
{
    const auto& [design, extent] = m_presets[fired.preset];
    const PresetRef preset = m_resolver.presetOf(fired);
    const Vec3 origin = m_places.value(fired.position);
    Launch launch = launchOf(fired, *design, m_show.settings.wind, m_show.settings.roughness, origin.y);
    const Position* position = hangs(*design) ? m_show.position(fired.position) : nullptr;
    if (const Structure* carrier = position != nullptr ? m_show.structure(position->structure) : nullptr)
        launch.heading = carrier->heading;
    if (followsBeats(*design)) {
        const double first = beats().beatAt(fired.time);
        launch.beatSeconds = extent.seconds / (beats().beatAt(fired.time + extent.seconds) - first);
        launch.beatPhase = first - std::floor(first);
    }
    m_cues.insert(m_cues.end(), {owner, fired.position, preset, launch, extent, origin, fired.time,
                                 ignitionOf(fired, *design), design, part});
    ++m_uses[fired.preset];
    ++m_cuesAt[fired.position];
    m_longestLift = std::max(m_longestLift, launch.liftTime);
    m_longestLight = std::max(m_longestLight, extent.seconds);
}

void Schedule::remove(const Cue& cue)
{
    if (!m_show.fires(cue))
        return;
    const Times times = cue.isBlock() ? m_blocks.take(cue.id()).times : Times{cue.time()};
    for (int part = 0; part < times.size(); ++part) {
        const auto scheduled = m_cues.find({.cue = cue.id(), .time = times[part], .part = part});
        --m_uses[scheduled->design->id];
        --m_cuesAt[scheduled->position];
        m_cues.erase(scheduled);
    }
}

const ScheduledCue& Schedule::firstOf(CueId block) const
{
    Q_ASSERT(m_blocks.contains(block));
    return *m_cues.lower_bound({.cue = block, .time = m_blocks.value(block).seconds.min});
}

double Schedule::darkAfter(const ScheduledCue& scheduled) const
{
    return std::max(scheduled.end(),
                    scheduled.time + scheduled.extent.burn + trailHalfLives * m_show.settings.trail);
}

std::vector<const ScheduledCue*> Schedule::during(double from, double to) const
{
    std::vector<const ScheduledCue*> found;
    for (auto scheduled = this->from(from - m_longestLight);
         scheduled != m_cues.end() && scheduled->time <= to + m_longestLift; ++scheduled) {
        if (scheduled->start() <= to && scheduled->end() >= from)
            found.push_back(&*scheduled);
    }
    return found;
}

double Schedule::start() const
{
    double earliest = 0;
    for (const ScheduledCue* scheduled : during(0, 0))
        earliest = std::min(earliest, scheduled->start());
    return earliest;
}

std::vector<const ScheduledCue*> Schedule::litEarly() const
{
    std::vector<const ScheduledCue*> found;
    for (const ScheduledCue& scheduled : m_cues) {
        if (scheduled.isLitEarly())
            found.push_back(&scheduled);
    }
    return found;
}

double Schedule::duration() const
{
    if (m_show.settings.end > 0)
        return m_show.settings.end;
    const double longestToDark = m_longestLight + trailHalfLives * m_show.settings.trail;
    double end = m_show.music.end();
    for (const Title& title : m_show.titles)
        end = title.layout == TitleLayout::Corner ? end : std::max(end, title.end());
    for (auto last = m_cues.rbegin(); last != m_cues.rend() && last->time + longestToDark > end; ++last)
        end = std::max(end, darkAfter(*last));
    return end;
}

std::vector<Overload> Schedule::overloads(Range seconds) const
{
    const double trailSeconds = trailHalfLives * m_show.settings.trail;
    std::vector<std::pair<double, qint64>> stars;
    std::vector<std::pair<double, qint64>> paths;
    for (const ScheduledCue* scheduled : during(seconds.min - trailSeconds, seconds.max)) {
        const qint64 alive = qRound64(scheduled->extent.starsAlive);
        const qint64 points = qRound64(scheduled->extent.pathPoints);
        stars.insert(stars.end(),
                     {{scheduled->time, alive}, {scheduled->time + scheduled->extent.burn, -alive}});
        paths.insert(paths.end(), {{scheduled->start(), points}, {scheduled->end() + trailSeconds, -points}});
    }
    std::vector<Overload> found;
    addOverloads(found, std::move(stars), limits::starsAlive, Overload::Of::Stars);
    addOverloads(found, std::move(paths), limits::pathPoints, Overload::Of::Paths);
    return found;
}

Range timesOf(const Schedule& schedule, const QList<Cue>& cues)
{
    Q_ASSERT(!cues.isEmpty());
    Range seconds{HUGE_VAL, -HUGE_VAL};
    for (const Cue& cue : cues)
        seconds = {std::min(seconds.min, cue.time()),
                   std::max({seconds.max, cue.time(),
                             cue.isBlock() ? schedule.blocks().value(cue.id()).seconds.max : 0})};
    return seconds;
}

std::vector<Overload> overloadsOf(const Show& show)
{
    return Schedule(show).overloads();
}

} // namespace kamuro
