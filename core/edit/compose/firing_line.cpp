#include "core/edit/compose/firing_line.h"

#include "core/edit/position_edits.h"
#include "core/sim/framing.h"

#include <algorithm>

namespace kamuro {

FiringLine::FiringLine(const Show& show, Rng rng)
    : m_top(show.settings.frame.y + show.settings.frame.height / 2), m_rng(rng)
{
    // Shells are not fired from high on a structure, unless there is no other place.
    constexpr double highest = 40;
    QList<Position> sorted = show.positions;
    if (std::ranges::min(sorted, {}, &Position::y).y < highest)
        sorted.removeIf([](const Position& position) { return position.y >= highest; });
    std::ranges::stable_sort(sorted, {}, &Position::x);
    const qsizetype count = sorted.size() <= 12 ? sorted.size() : 12 - sorted.size() % 2;
    for (qsizetype place = 0; place < count; ++place)
        m_places.append(sorted[evenlyPicked(place, count, sorted.size())].id);
}

double FiringLine::reachOf(const PresetRef& preset)
{
    if (!m_reaches.contains(preset->id)) {
        const Frame frame = soloShow(preset).settings.frame;
        m_reaches.insert(preset->id, frame.y + 0.45 * frame.height - *preset->lift.height);
    }
    return m_reaches.value(preset->id);
}

void FiringLine::fire(const PresetRef& preset, double time, int place, double height, double lean)
{
    if (!preset)
        return;
    Cue cue{.preset = preset->id,
            .position = m_places[place],
            .time = toMilliseconds(time),
            .angle = std::round(lean) + 0.0,
            .seed = m_rng[m_fired.size()].seed()};
    if (preset->isSingleShell()) {
        const double clearance = reachOf(preset);
        const double lowest = std::min(0.9 * clearance + 0.08 * m_top, m_top / 2);
        cue.height = std::clamp(std::round(std::max(lowest, std::min(height * m_top, m_top - clearance))),
                                burstHeights.min, burstHeights.max);
    }
    if (ignitionOf(cue, *preset) >= 0)
        m_fired.append({cue, preset});
}

void FiringLine::pair(const PresetRef& preset, double time, double out, double height, double lean)
{
    const int left =
        std::min((places() - 1) / 2, static_cast<int>(std::lround((1 - out) * (places() - 1) / 2)));
    const int right = places() - 1 - left;
    if (left == right && out == 0) {
        fire(preset, time, left, height);
        return;
    }
    // Two from one place must part, or they would be seen as one.
    const double apart = left == right ? lean + 25 * out : lean;
    fire(preset, time, left, height, -apart);
    fire(preset, time, right, height, apart);
}

void FiringLine::front(const PresetRef& preset, double time, double lean)
{
    for (int place = 0; place < places(); ++place)
        fire(preset, time, place, 0, places() > 1 ? lean * (2 * place - places() + 1) / (places() - 1) : 0);
}

void FiringLine::fan(const PresetRef& preset, double time, int count, double degrees)
{
    count += places() % 2 == 0 ? count % 2 : 0;
    for (int shot = 0; shot < count; ++shot)
        fire(preset, time, 2 * shot < count ? (places() - 1) / 2 : places() / 2, 0,
             degrees * (shot - (count - 1) / 2.0) / (count - 1));
}

} // namespace kamuro
