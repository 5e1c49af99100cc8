#pragma once

#include "core/model/preset/layer.h"

#include <functional>
#include <vector>

namespace kamuro {

/// How a held figure is spun and animated, worked out for each tick of its hold.
class Postures {
public:
    static constexpr double ticksInSecond = 240;

    /// Where an animation on the beats stands: it is at `first` at the bloom time, and gains 1 in `seconds`.
    struct Beats {
        double first = 0;
        double seconds = 1;
    };

    /// `middleAt` gives the middle of the figure, from that of the burst, at a time since the bloom time.
    Postures(const Layer& layer, Beats beats, const std::function<Vec3(double)>& middleAt);

    /// Moves a place that is measured from the middle of the burst. Ticks count from the bloom time.
    Vec3 moved(Vec3 place, qint64 tick) const;

private:
    struct Posture {
        Vec3 middle;
        double foldCosine = 1;
        double foldSine = 0;
        double wave = 0;
        /// Where the axes and the middle go.
        Vec3 x;
        Vec3 y;
        Vec3 z;
        Vec3 movedMiddle;
    };

    Vec3 bent(Vec3 place, const Posture& posture, double seconds) const;

    /// The figure's own axes, about which it folds and waves.
    Vec3 m_right;
    Vec3 m_up;
    Vec3 m_front;
    double m_diameter;
    std::vector<Posture> m_postures;
};

/// The most seconds between the knots of a path that follows the layer's spin and animation closely. It is
/// infinite if there is neither.
double knotStepFor(const Layer& layer);

} // namespace kamuro
