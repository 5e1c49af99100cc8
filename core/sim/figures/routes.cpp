#include "core/sim/figures/routes.h"

#include "core/base/smooth_step.h"
#include "core/sim/figures/matching.h"

namespace kamuro {

Routes::Routes(FigurePlaces from, FigurePlaces to, Transition transition, const Progress& progress)
    : m_from(std::move(from)), m_to(std::move(to)), m_transition(transition),
      m_count(std::max(std::ssize(m_from.places), std::ssize(m_to.places))), m_starts(m_count)
{
    std::vector<Vec3> starts;
    std::vector<Vec3> finishes;
    for (int slot = 0; slot < m_count; ++slot) {
        starts.push_back(m_from.places[starAt(m_from, slot)] - m_from.middle);
        finishes.push_back((m_to.places[starAt(m_to, slot)] - m_to.middle).rotated(-swirlAngle()));
    }
    m_finishes = matchPlaces(starts, finishes, progress);
    for (int slot = 0; slot < m_count; ++slot)
        m_starts[m_finishes[slot]] = slot;
}

int Routes::starAt(const FigurePlaces& figure, int slot) const
{
    return static_cast<int>(slot * std::ssize(figure.places) / m_count);
}

int Routes::firstSlotOf(const FigurePlaces& figure, int star) const
{
    return static_cast<int>((star * m_count + std::ssize(figure.places) - 1) / std::ssize(figure.places));
}

double Routes::swirlAngle() const
{
    constexpr double swirl = radians(-200);
    return m_transition.way == MorphWay::Swirl ? swirl : 0;
}

std::optional<int> Routes::sourceOf(int star) const
{
    const int slot = m_starts[firstSlotOf(m_to, star)];
    const int source = starAt(m_from, slot);
    return firstSlotOf(m_from, source) == slot ? std::optional(source) : std::nullopt;
}

Route Routes::routeAt(End end, int index, int count, Vec3 place) const
{
    constexpr double outward = 0.25;
    constexpr double astray = 0.22;
    const FigurePlaces& figure = end == End::Start ? m_from : m_to;
    int slot = 0;
    if (count == std::ssize(figure.places)) {
        slot = firstSlotOf(figure, index);
    } else {
        const int star = (end == End::Start ? m_nearestStarts : m_nearestFinishes).nearestTo(place);
        slot =
            firstSlotOf(figure, star) + index % (firstSlotOf(figure, star + 1) - firstSlotOf(figure, star));
    }
    const int start = end == End::Start ? slot : m_starts[slot];
    const Vec3 from = m_from.places[starAt(m_from, start)];
    const Vec3 to = m_to.places[starAt(m_to, m_finishes[start])];
    const Rng rng(start);
    const double radius = (m_from.diameter + m_to.diameter) / 4;
    return {to - from, (from - m_from.middle + to - m_to.middle) * (outward * rng[0].unit()) +
                           rng[1].direction() * (2 * astray * radius * rng[2].unit())};
}

Vec3 Routes::placeOn(const Route& route, Vec3 from, double done) const
{
    const double along = smoothStep(done);
    switch (m_transition.way) {
    case MorphWay::Flow:
        break;
    case MorphWay::Swirl: {
        // Halfway, the middle has turned this many radians further than the rim.
        constexpr double twist = -2.4;
        const Vec3 start = from - m_from.middle;
        const Vec3 own = start + ((from + route.way - m_to.middle).rotated(-swirlAngle()) - start) * along;
        const double inward = 1 - std::min(1.0, 4 * own.length() / (m_from.diameter + m_to.diameter));
        return m_from.middle + (m_to.middle - m_from.middle) * along +
               own.rotated(swirlAngle() * along + twist * inward * 4 * along * (1 - along));
    }
    case MorphWay::Burst: {
        // The stars are furthest apart at this share of the time.
        constexpr double widest = 0.35;
        const double apart =
            done < widest ? smoothStep(done / widest) : smoothStep((1 - done) / (1 - widest));
        return from + route.way * along + route.scatter * apart;
    }
    }
    return from + route.way * along;
}

} // namespace kamuro
