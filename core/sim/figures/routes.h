#pragma once

#include "core/base/progress.h"
#include "core/base/rng.h"
#include "core/model/preset/transition.h"
#include "core/sim/figures/nearest_places.h"

#include <vector>

namespace kamuro {

/// One star's way from a figure to the next, in metres.
struct Route {
    Vec3 way;
    Vec3 scatter; ///< How far off that way it is thrown if the figure bursts apart.
};

/// The places of a figure's stars, in metres from the middle of the burst.
struct FigurePlaces {
    std::vector<Vec3> places;
    Vec3 middle;
    double diameter = 0;
};

/// The routes of the stars from one figure to the next. Where the figures differ in their numbers of stars,
/// several routes start or end at one star.
class Routes {
public:
    enum class End : std::uint8_t { Start, Finish };

    Routes(FigurePlaces from, FigurePlaces to, Transition transition, const Progress& progress);

    double duration() const { return m_transition.duration; }
    /// The index of the star of the first figure that becomes this star of the second. Nothing if that star
    /// splits, and another of its parts is taken for it.
    std::optional<int> sourceOf(int star) const;
    /// The route of a star at one end. `index` is its place in a figure of `count` stars. If that is not the
    /// figure's own number of stars, as in its fire, it follows one of the routes that are nearest to
    /// `place`.
    Route routeAt(End end, int index, int count, Vec3 place) const;
    /// Where a star is, `done` from 0 to 1 of the way along a route that starts at `from`.
    Vec3 placeOn(const Route& route, Vec3 from, double done) const;

private:
    /// The star at which a slot lies. Each figure has one slot for each route, spread evenly over its stars.
    int starAt(const FigurePlaces& figure, int slot) const;
    int firstSlotOf(const FigurePlaces& figure, int star) const;
    /// The radians by which the figure turns on its way.
    double swirlAngle() const;

    FigurePlaces m_from;
    FigurePlaces m_to;
    NearestPlaces m_nearestStarts{m_from.places};
    NearestPlaces m_nearestFinishes{m_to.places};
    Transition m_transition;
    qint64 m_count;
    std::vector<int> m_finishes; ///< For each slot of the first figure, one of the second.
    std::vector<int> m_starts;   ///< The reverse.
};

} // namespace kamuro
