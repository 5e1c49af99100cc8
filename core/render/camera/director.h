#pragma once

#include "core/schedule/framing.h"

namespace kamuro {

/// Films a show. It frames what burns and what is about to, and it works out only the stretches of time that
/// it is asked for.
class Director {
public:
    /// The schedule must last, unchanged, until the next call. `ratio` is the picture's width over its
    /// height.
    void follow(const Schedule& schedule, double ratio);
    /// Keys whose poses are the director's during these seconds.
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
