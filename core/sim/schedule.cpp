#include "core/sim/schedule.h"

#include "core/model/limits.h"

#include <QHash>

#include <algorithm>

namespace kamuro {

std::vector<Piece> piecesOf(const std::vector<const Shot*>& shots, double from, double to)
{
    std::vector<Piece> pieces;
    for (const Shot* shot : shots) {
        const Extent& extent = shot->extent;
        const double lift = shot->launch.liftTime;
        const double riseEnd = std::max(shot->preset->tail.afterglow(), extent.mineSeconds - lift);
        const bool rises = lift > 0 || extent.mineSeconds > 0;
        for (int index = 0; index < extent.tubes.size(); ++index) {
            const Tube& tube = extent.tubes[index];
            const double time = shot->time + tube.time;
            const auto add = [&](Part part) {
                pieces.push_back({shot, launchOfTube(shot->launch, *shot->preset, tube, index), part, time});
            };
            if (rises && time - lift <= to && time + riseEnd >= from)
                add(Part::Rise);
            if (time <= to && time + extent.shotSeconds >= from)
                add(Part::Burst);
        }
    }
    return pieces;
}

Schedule::Schedule(const Show& show)
{
    QHash<PresetId, std::pair<PresetRef, Extent>> presets;
    for (const PresetRef& preset : show.presets)
        presets.insert(preset->id, {preset, extentOf(*preset)});
    QHash<PositionId, Vec3> grounds;
    for (const Position& position : show.positions)
        grounds.insert(position.id, {position.x, 0, position.z});

    m_shots.reserve(show.cues.size());
    for (const Cue& cue : show.cues) {
        const auto& [preset, extent] = presets[cue.preset];
        const Shot& shot = m_shots.emplace_back(
            Shot{cue.id, cue.position, preset, launchOf(cue, *preset, show.settings.wind), extent,
                 grounds.value(cue.position), cue.time, ignitionOf(cue, *preset)});
        m_longestLift = std::max(m_longestLift, shot.launch.liftTime);
        m_longestLight = std::max(m_longestLight, extent.seconds);
        m_duration =
            std::max({m_duration, shot.end(), cue.time + extent.burn + trailHalfLives * show.settings.trail});
    }
    std::ranges::stable_sort(m_shots, {}, &Shot::time);
}

std::vector<const Shot*> Schedule::during(double from, double to) const
{
    std::vector<const Shot*> found;
    for (auto shot = std::ranges::lower_bound(m_shots, from - m_longestLight, {}, &Shot::time);
         shot != m_shots.end() && shot->time <= to + m_longestLift; ++shot) {
        if (shot->start() <= to && shot->end() >= from)
            found.push_back(&*shot);
    }
    return found;
}

std::vector<Range> Schedule::overloads() const
{
    std::vector<std::pair<double, qint64>> steps;
    for (const Shot& shot : m_shots) {
        steps.emplace_back(shot.time, qRound64(shot.extent.starsAlive));
        steps.emplace_back(shot.time + shot.extent.burn, -qRound64(shot.extent.starsAlive));
    }
    std::ranges::sort(steps);
    std::vector<Range> stretches;
    qint64 alive = 0;
    for (const auto& [time, change] : steps) {
        const bool wasOver = alive > limits::starsAlive;
        alive += change;
        if (wasOver)
            stretches.back().max = time;
        else if (alive > limits::starsAlive)
            stretches.push_back({time, time});
    }
    return stretches;
}

} // namespace kamuro
