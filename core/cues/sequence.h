#pragma once

#include "core/model/show/beat_grid.h"
#include "core/model/show/show.h"

namespace kamuro {

/// How cues are laid out across positions; sequenceFields() explains each field.
struct Sequence {
    enum class Places : std::uint8_t {
        Own,
        All,
        LeftHalf,
        RightHalf,
        Middle,
        Ends,
        EveryOther,
        EachGroup,
        Picked
    };
    enum class Order : std::uint8_t {
        Kept,
        Together,
        Rightward,
        Leftward,
        Outward,
        Inward,
        Bouncing,
        Alternating,
        Random
    };
    enum class Angles : std::uint8_t { Kept, Parallel, Fan, Crossing };
    enum class Heights : std::uint8_t { Kept, Level, Arch, Valley, Stairs, Scattered };

    Places places = Places::All;
    Order order = Order::Rightward;
    double step = 0.5;
    TimeUnit unit = TimeUnit::Beats;
    Angles angles = Angles::Kept;
    double lean = 15;
    double degrees = 60;
    int shots = 1;
    Heights heights = Heights::Kept;
    double lowest = 90;
    double highest = 180;
    Palette colors;
    int seed = 1;
    QString group;         ///< Empty for any.
    bool hasShells = true; ///< Whether any of the cues has a height to set.

    bool isStepped() const { return order != Order::Kept && order != Order::Together; }
    bool isSpread() const { return angles == Angles::Fan || angles == Angles::Crossing; }
};

const Fields<Sequence>& sequenceFields();

/// The positions that a sequence of these cues runs over, from left to right; none for `Own`. Cues at one
/// position of a structure or a row stay within that structure or row. `picked` are the selected positions.
/// With a `group`, the route stays in the group of that name. Positions that may fire none of the cues are
/// left out, unless they were asked for.
Result<QList<PositionId>> routeOf(const Show& show, const QList<Shot>& cues, Sequence::Places places,
                                  const QSet<PositionId>& picked = {}, const QString& group = {});
/// The number of steps from the first shot to the last, over this many positions.
int stepsIn(Sequence::Order order, int positions);
/// The shots that replace `cues`. The cues are used in turn along the route, and copied if there are too few.
/// Without a route each stays at its position. Sequencing the result again adds no shots.
Result<QList<Shot>> sequenced(const Show& show, QList<Shot> cues, QList<PositionId> route,
                              const Sequence& sequence);

} // namespace kamuro
