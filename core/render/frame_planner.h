#pragma once

#include "core/render/camera/camera_path.h"
#include "core/render/light/frame_plan.h"
#include "core/render/render_setup.h"
#include "core/schedule/flight_cache.h"

namespace kamuro {

/// Works out what each frame of a show holds, and keeps the flights for it.
class FramePlanner {
public:
    /// `last` is the time of the previous frame, if its trails are reused. A sketch has shorter trails, and
    /// fewer shots in a very full sky.
    FramePlan plan(const RenderSetup& setup, double time, std::optional<double> last, bool isSketch);
    /// The shot parts that start just after a time, the earliest first.
    std::vector<ShotPart> upcomingAt(double time) const;
    /// The camera's pose at a time in the last planned show; nullopt for the fixed camera.
    std::optional<Pose> poseAt(double time) { return m_cameraPath.poseAt(time); }
    bool hasOneCameraKey() const { return m_cameraPath.hasOneKey(); }
    FlightCache& flights() { return m_flights; }

private:
    void follow(const RenderSetup& setup);
    View viewAt(double time, Exposure exposure);
    std::vector<ViewSpan> spansOf(const FramePlan& plan);

    RenderSetup m_setup;
    Schedule m_schedule;
    CameraPath m_cameraPath;
    std::vector<Solids> m_solids;
    FlightCache m_flights;
};

} // namespace kamuro
