#pragma once

#include "core/render/renderer.h"
#include "core/schedule/flight_cache.h"
#include "tests/support/exact_curves.h"

namespace kamuro::test {

/// One firing of a preset at time 0, exactly as it is designed, to be measured as a spectator would. Layers
/// count from 0, parents before their children.
class Watched {
public:
    explicit Watched(const PresetRef& preset, double angle = 0);
    explicit Watched(const char* builtInName);

    /// The burning stars; of every layer by default.
    std::vector<Kinematics> motions(double time, std::optional<int> layer = {}) const;
    Points stars(double time, std::optional<int> layer = {}) const;
    std::vector<Kinematics> births(int layer) const;
    std::vector<Kinematics> deaths(int layer) const;
    /// The degrees through which a star's course turns between two times, on average.
    double turning(double from, double to) const;
    double duration() const { return Schedule(*m_setup.show).duration(); }

    /// On black, framed to fit.
    QImage picture(double time) { return m_renderer.render(m_setup, time); }
    QPoint pixelOf(Vec3 place) const
    {
        return Camera::of(m_setup.show->settings, m_setup.size).project(place).toPoint();
    }
    int particles(double time);

private:
    struct Seen {
        const Cluster* cluster = nullptr;
        const StarPacket* packet = nullptr;
        int lane = 0;
        int layer = 0;
        double birth = 0;

        double life() const { return packet->life[lane]; }
        Kinematics at(double age) const { return cluster->stateOf(*packet, lane, age); }
    };

    RenderSetup m_setup;
    std::vector<FlightRef> m_flights;
    std::vector<Seen> m_stars;
    Renderer m_renderer{1};
};

} // namespace kamuro::test
