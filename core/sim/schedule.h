#pragma once

#include "core/sim/extent.h"
#include "core/sim/shell.h"

#include <vector>

namespace kamuro {

/// Trails are taken to be dark after this many half-lives: the brightest light is then too faint to show.
constexpr double trailHalfLives = 22;

/// A cue with all that it refers to looked up. Times are seconds of the show.
struct Shot {
    CueId cue;
    PositionId position;
    PresetRef preset;
    Launch launch;
    Extent extent;
    Vec3 ground;
    double time = 0;
    double ignition = 0;

    double start() const { return time - launch.liftTime; }
    double end() const { return time + extent.seconds; }
};

/// One part of one tube of a shot: what is flown, cached and drawn as a unit.
struct Piece {
    const Shot* shot = nullptr;
    Launch launch;
    Part part = Part::Burst;
    double time = 0; ///< That of its tube's effect.

    double start() const { return part == Part::Rise ? time - launch.liftTime : time; }
};

/// The pieces of these shots that give light at some moment from `from` to `to`.
std::vector<Piece> piecesOf(const std::vector<const Shot*>& shots, double from, double to);

/// A show laid out in time.
class Schedule {
public:
    Schedule() = default;
    explicit Schedule(const Show& show);

    /// In order of their time.
    const std::vector<Shot>& shots() const { return m_shots; }
    /// The shots that give light at some moment from `from` to `to`.
    std::vector<const Shot*> during(double from, double to) const;
    /// When the sky is dark again after the last cue.
    double duration() const { return m_duration; }
    /// The stretches of time in which more stars are alive than the limit allows.
    std::vector<Range> overloads() const;

private:
    std::vector<Shot> m_shots;
    double m_longestLift = 0;
    double m_longestLight = 0;
    double m_duration = 0;
};

} // namespace kamuro
