#pragma once

#include "core/render/light/packet_in_view.h"

/// Into how many cells the legs of a packet's paths are cut, to draw one splat in each.
namespace kamuro {

/// Enough cells for the splats of a ribbon to join into a smooth line.
int ribbonCellsOf(const PacketInView& source, const Leg& leg, const View& view);

/// The same for trails, but a faint one gets fewer.
class TrailCells {
public:
    /// `gain` is the factor on the light of the stars.
    TrailCells(const PacketInView& source, const ViewSpan& span, double gain);

    /// 0 for a leg whose light is too faint to show.
    int of(const Leg& leg) const;

private:
    const PacketInView& m_source;
    const View& m_view;
    double m_cameraSpeed;  ///< The stars' apparent speed due to the camera, in metres a second.
    double m_lightASecond; ///< The most light that a star adds to the trails in a second.
};

} // namespace kamuro
