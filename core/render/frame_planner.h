#pragma once

#include "core/render/light/frame_plan.h"
#include "core/render/render_setup.h"
#include "core/sim/flight_cache.h"

namespace kamuro {

/// Works out what each frame of a show holds, and keeps the flights for it.
class FramePlanner {
public:
    /// `last` is the time of the frame whose trails this one goes on from, if there is one. A sketch has
    /// shorter trails, and fewer shots in a very full sky.
    FramePlan plan(const RenderSetup& setup, double time, std::optional<double> last, bool isSketch);
    /// Flies shots that the frames after `time` will need.
    void lookAhead(double time, WorkerPool& workers, const Progress& progress);
    FlightCache& flights() { return m_flights; }

private:
    ShowRef m_show;
    Schedule m_schedule;
    FlightCache m_flights;
};

} // namespace kamuro
