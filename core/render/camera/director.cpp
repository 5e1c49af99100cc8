#include "core/render/camera/director.h"

#include "core/render/camera/cuts.h"
#include "core/render/camera/takes.h"
#include <QtMath>

namespace kamuro {
namespace {

/// The keys of each stretch are worked out on their own, from the shots within a margin around it.
constexpr double stretchSeconds = 48;
constexpr double stretchMargin = 24;
/// A pose depends only on keys within this many seconds of it.
constexpr double keyReach = 5;
/// In a denser show, a sample of the shots is framed.
constexpr std::size_t mostSubjects = 2000;

bool showsAFigure(const ResolvedPreset& preset)
{
    return std::ranges::any_of(preset.layers, &Layer::showsItsFace);
}

} // namespace

void Director::follow(const Schedule& schedule, double ratio)
{
    m_schedule = &schedule;
    m_ratio = ratio;
    Box site;
    for (const ScheduledCue& shot : schedule.cues())
        site.add(shot.origin);
    m_middle = {schedule.show().settings.framing.x, 0, schedule.cues().empty() ? 0 : site.middle().z};
    m_bounds.keepOnly(schedule.show().presets);
    m_stretches.clear();
}

CameraKeys Director::keysDuring(Range seconds)
{
    CameraKeys keys;
    for (int stretch = qFloor((seconds.min - keyReach) / stretchSeconds);
         stretch * stretchSeconds <= seconds.max + keyReach; ++stretch)
        keys += keysOfStretch(stretch);
    return keys;
}

const CameraKeys& Director::keysOfStretch(int stretch)
{
    const auto [entry, isNew] = m_stretches.try_emplace(stretch);
    CameraKeys& keys = entry->second;
    if (!isNew)
        return keys;

    const Range own{stretch * stretchSeconds, (stretch + 1) * stretchSeconds};
    const Range seen{own.min - stretchMargin, own.max + stretchMargin};
    const ShowSettings& settings = m_schedule->show().settings;
    TakeRequest request{.framing = settings.framing,
                        .middle = m_middle,
                        .ratio = m_ratio,
                        .foreground = settings.scene.foreground(),
                        .calm = settings.camera.calm};
    for (const Marker& marker : m_schedule->show().markers) {
        if (marker.isClimax())
            request.climaxes.append(sectionOf(marker, m_schedule->show().markers));
    }
    const std::vector<const ScheduledCue*> shots = m_schedule->during(seen.min, seen.max);
    for (std::size_t index = 0; index < shots.size(); index += 1 + shots.size() / mostSubjects) {
        const ScheduledCue& shot = *shots[index];
        request.subjects.push_back(
            {m_bounds.of(shot), {shot.time, shot.time + shot.extent.burn}, showsAFigure(*shot.preset)});
    }

    CameraTake take{.seconds = seen};
    const auto film = [&](double end) {
        take.seconds.max = end;
        if (take.seconds.min < own.max && end > own.min)
            keys += keysOf(take, request);
    };
    for (int slot = qFloor((seen.min - settlingSeconds) / cutSlotSeconds);
         slot * cutSlotSeconds < seen.max && !request.calm; ++slot) {
        const std::optional<double> cut = cutIn(*m_schedule, slot);
        if (!cut || *cut >= seen.max)
            continue;
        film(*cut);
        take = {.seconds = {std::max(*cut, seen.min), seen.max}, .cut = *cut, .number = slot};
    }
    film(seen.max);
    keys.removeIf([&](const CameraKey& key) { return key.time < own.min || key.time >= own.max; });
    return keys;
}

} // namespace kamuro
