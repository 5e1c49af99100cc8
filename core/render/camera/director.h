#pragma once

#include "core/schedule/framing.h"

namespace kamuro {

/// The automatic camera. It frames the shots that are burning or about to, and computes keys only for the
/// times requested.
class Director {
public:
    /// The schedule must stay alive and unchanged until the next call. `ratio` is the picture's width over
    /// its height.
    void follow(const Schedule& schedule, double ratio);
    /// Keys that give the automatic camera's poses during `seconds`.
    CameraKeys keysDuring(Range seconds);

private:
    const CameraKeys& keysOfStretch(int stretch);

    const Schedule* m_schedule = nullptr;
    double m_ratio = 1;
    Vec3 m_middle;
    ShotBounds m_bounds;
    std::map<int, CameraKeys> m_stretches;
};

} // namespace kamuro
