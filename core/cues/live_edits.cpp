#include "core/cues/live_edits.h"

#include "core/base/tr.h"
#include "core/cues/cue_edits.h"
#include "core/presets/preset_edits.h"
#include "core/site/position_edits.h"

namespace kamuro {
namespace {

constexpr double trackRate = 30;
/// The margin in metres between a shot that was moved into the framing and the framing's edge.
constexpr double edgeRoom = 10;
constexpr double dyingSeconds = 1.2;

} // namespace

Result<Show> withShotAt(const Show& show, const PresetRef& preset, Vec3 target, double time)
{
    const PresetRef own = counterpartIn(show, preset);
    const Result<Show> next = withPreset(show, *own);
    return next ? withShotAimed(*next, newShot(own->id, {}, time), target) : next;
}

Result<Show> withShotInFraming(const Show& show, const PresetRef& preset, Vec3 target, double time,
                               ShotBounds& bounds)
{
    const PresetRef own = counterpartIn(show, preset);
    Result<Show> ready = withPreset(show, *own);
    if (!ready)
        return ready;
    Show alone = *ready;
    alone.cues = {};
    const Box stars = boundsOf(withShotAimed(alone, newShot(own->id, {}, time), target), bounds);
    const Framing& framing = show.settings.framing;
    const auto beyond = [](double metres) { return metres > 0 ? metres + edgeRoom : 0; };
    target.x += beyond(framing.x - framing.width / 2 - stars.min.x) -
                beyond(stars.max.x - framing.x - framing.width / 2);
    target.y = std::max(burstHeights.min, target.y - beyond(stars.max.y - framing.y - framing.height / 2));
    return withShotAimed(*ready, newShot(own->id, {}, time), target);
}

Framing framingFor(const Show& show, const QList<PresetRef>& presets)
{
    Framing framing = show.settings.framing;
    for (const PresetRef& preset :
         framing.follows && !show.settings.scene.isPhoto() ? presets : QList<PresetRef>()) {
        ShotBounds bounds;
        const Box stars = boundsOf({.presets = {preset}, .cues = {Shot{.preset = preset->id}}}, bounds);
        framing = grownAround(framing, stars.moved({framing.x - stars.middle().x, 0, 0}));
    }
    return framing;
}

RayStroke::RayStroke(const Preset& rays, Vec3 start, double time)
    : m_preset(*copyOf(rays, QT_TRANSLATE_NOOP("Name", "Live rays"))), m_cue(newShot(m_preset.id, {}, time)),
      m_track{start}
{
    m_preset.layers.resize(1);
    m_preset.lift.type = fired::InSky{};
    m_preset.cake = {};
    Layer& layer = m_preset.layers.front();
    layer.motion.path = AttractorPath::Recorded;
    // With less damping, the rays would overshoot a fast pointer.
    layer.motion.damping = std::max(layer.motion.damping, 0.5);
    layer.emission = {};
    layer.burnSpread = 0;
}

bool RayStroke::isFull(double time) const
{
    return time - m_cue.time + 2 * dyingSeconds >= burnTimes.max;
}

Result<Show> RayStroke::extend(const Show& show, Vec3 pointer, double time, bool finished)
{
    const Vec3 last = m_track.last();
    const qsizetype missing = static_cast<qsizetype>((time - m_cue.time) * trackRate) + 1 - m_track.size();
    for (qsizetype step = 1; step <= missing; ++step)
        m_track.append(last + (pointer - last) * (static_cast<double>(step) / static_cast<double>(missing)));

    m_cue.position = positionNear(show.positions, {});
    const Vec3 centre = show.placeOf(m_cue.position) + Vec3{0, *m_preset.lift.height, 0};
    Layer& layer = m_preset.layers.front();
    Contour track;
    // The last point is repeated, or the attractor would jump to the start while the rays still burn.
    const double burn = std::min(burnTimes.max, static_cast<double>(m_track.size()) / trackRate +
                                                    dyingSeconds * (finished ? 1 : 2));
    for (qsizetype step = 0; step <= static_cast<qsizetype>(burn * trackRate); ++step)
        track.points.push_back((m_track.value(step, m_track.last()) - centre) * (1 / *layer.diameter));
    layer.motion.period = static_cast<double>(track.points.size()) / trackRate;
    layer.motion.recordedPath = {track};
    layer.burn = burn;
    layer.fade = dyingSeconds / burn;
    if (const PresetRef earlier = show.preset(m_preset.id))
        m_preset.name = earlier->name;
    const Result<Show> next = withPreset(show, m_preset);
    return next ? withCues(*next, {m_cue}) : next;
}

} // namespace kamuro
