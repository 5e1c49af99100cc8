#pragma once

#include "core/render/look/view.h"
#include "core/sim/flight.h"
#include <algorithm>
#include <hwy/cache_control.h>

namespace kamuro {

/// A packet of stars as one frame sees it. Times are seconds from the moment of its shot's effect.
struct PacketInView {
    const Cluster* cluster = nullptr;
    const StarPacket* packet = nullptr;
    Vec3 origin;     ///< The place of its tube.
    float since = 0; ///< Only light emitted after this time is drawn.
    float now = 0;
};

/// The flights of a finale do not fit the cache. GCC removes calls to functions that only prefetch, so these
/// must be inlined.
template <class Stored>
Q_ALWAYS_INLINE void prefetch(const Stored& object)
{
    constexpr std::size_t lineBytes = 64;
    for (std::size_t byte = 0; byte < sizeof object; byte += lineBytes)
        hwy::Prefetch(reinterpret_cast<const char*>(&object) + byte);
}

/// The interval between two knots of a packet's paths, and the part of it that lies between two ages.
struct Leg {
    int knot = 0;
    double start = 0;
    double seconds = 0;
    double fromFraction = 0;
    double toFraction = 0;
    double topSpeed = 0;

    int firstOf(int cells) const { return static_cast<int>(fromFraction * cells); }
    int endOf(int cells) const { return std::min(cells, static_cast<int>(toFraction * cells) + 1); }
};

/// The legs that some star of the packet is on between two times.
class Legs {
public:
    Legs(const PacketInView& source, double from, double to)
        : m_knots(source.packet->knots), m_clock(source.cluster->clock),
          m_from(from - source.packet->lastBirth - slack),
          m_to(std::min<double>(to - source.packet->firstBirth, source.packet->longestLife) + slack),
          m_next(m_clock.knotBefore(m_from)),
          m_last(m_to < std::max(m_from, 0.0)
                     ? -1
                     : std::min(m_clock.knotBefore(m_to), static_cast<int>(source.packet->knots.size()) - 2))
    {
    }

    bool next(Leg& leg)
    {
        if (m_next > m_last)
            return false;
        leg.knot = m_next++;
        if (m_next + knotsAhead <= m_last + 1)
            prefetch(m_knots[m_next + knotsAhead]);
        leg.start = m_clock.ageAt(leg.knot);
        leg.seconds = m_clock.ageAt(leg.knot + 1) - leg.start;
        leg.fromFraction = std::clamp((m_from - leg.start) / leg.seconds, 0.0, 1.0);
        leg.toFraction = std::clamp((m_to - leg.start) / leg.seconds, 0.0, 1.0);
        leg.topSpeed = std::max(m_knots[leg.knot].topSpeed, m_knots[leg.knot + 1].topSpeed);
        return true;
    }

    /// Prefetches the first knots, which next() reads but does not prefetch.
    Q_ALWAYS_INLINE void prefetchFirst() const
    {
        for (int knot = m_next; m_next <= m_last && knot <= std::min(m_next + knotsAhead, m_last + 1); ++knot)
            prefetch(m_knots[knot]);
    }

private:
    static constexpr int knotsAhead = 2;
    static constexpr double slack = 1e-4; // Allows for rounding: the kernels do the exact test in floats.

    const std::vector<Knot>& m_knots;
    KnotClock m_clock;
    double m_from;
    double m_to;
    int m_next;
    int m_last;
};

} // namespace kamuro
