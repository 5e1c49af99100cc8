#include "core/render/camera/camera_path.h"

#include "core/base/limits.h"
#include "core/render/camera/easing.h"

namespace kamuro {
namespace {

/// The keys without cuts, and with a minimum duration for each move.
CameraKeys calmed(const CameraKeys& keys)
{
    constexpr double shortestMove = 4;
    CameraKeys calm;
    for (const CameraKey& key : keys) {
        if (!calm.isEmpty() && key.time <= calm.last().time)
            continue;
        const double time = calm.isEmpty() ? key.time : std::max(key.time, calm.last().time + shortestMove);
        calm.append({poseAt(keys, time), key.id, time});
    }
    return calm;
}

} // namespace

void CameraPath::follow(const Schedule& schedule, QSize size, const Viewpoint& viewpoint)
{
    m_settings = schedule.show().settings;
    m_size = size;
    m_viewpoint = viewpoint;
    m_keys = m_settings.camera.calm ? calmed(m_settings.camera.keys) : m_settings.camera.keys;
    m_directed = {HUGE_VAL, -HUGE_VAL};
    const QRectF outline = outlineIn(size, m_settings.aspect, viewpoint);
    if (m_settings.cameraMode() == CameraMode::Director)
        m_director.follow(schedule, outline.width() / outline.height());
}

bool CameraPath::moves() const
{
    return !m_viewpoint.pose && m_settings.cameraMode() != CameraMode::Fixed;
}

const CameraKeys& CameraPath::keysDuring(Range seconds)
{
    constexpr double spareSeconds = 2;
    if (m_settings.cameraMode() == CameraMode::Director &&
        (seconds.min < m_directed.min || seconds.max > m_directed.max)) {
        m_directed = {seconds.min - spareSeconds, seconds.max + spareSeconds};
        m_keys = m_director.keysDuring(m_directed);
    }
    return m_keys;
}

std::optional<Pose> CameraPath::poseAt(double time)
{
    if (const NamedView* view = viewFilmingAt(m_settings.camera, time); view != nullptr && moves())
        return *view;
    return moves() ? kamuro::poseAt(keysDuring({time, time}), time) : m_viewpoint.pose;
}

Camera CameraPath::cameraAt(double time)
{
    return Camera::of(m_settings, m_size, m_viewpoint, poseAt(time));
}

double CameraPath::lastCut(double since, double time)
{
    double cut = moves() ? kamuro::lastCut(keysDuring({since, time}), time) : -HUGE_VAL;
    for (const NamedView& view : m_settings.camera.views) {
        for (const double edge : {view.from, view.to})
            cut = moves() && view.to > view.from && edge <= time ? std::max(cut, edge) : cut;
    }
    return cut >= since ? cut : -HUGE_VAL;
}

Camera viewAt(const Show& show, QSize size, double time)
{
    const Schedule schedule(show);
    CameraPath cameraPath;
    cameraPath.follow(schedule, size);
    return cameraPath.cameraAt(time);
}

CameraKeys directedKeys(const Show& show, const Progress& progress)
{
    constexpr double stepSeconds = 60;
    const Schedule schedule(show);
    const double end = std::min(schedule.duration() + 2, limits::showSeconds);
    Director director;
    director.follow(schedule, usualRatioOf(show.settings.aspect));
    for (int step = 0; step * stepSeconds < end; ++step) {
        if (!progress.report(step * stepSeconds / end))
            return {};
        director.keysDuring({step * stepSeconds, (step + 1) * stepSeconds});
    }
    CameraKeys keys = director.keysDuring({0, end});
    keys.removeIf([end](const CameraKey& key) { return key.time < 0 || key.time > end; });
    return thinned(keys);
}

} // namespace kamuro
