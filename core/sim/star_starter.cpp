#include "core/sim/star_starter.h"

#include "core/sim/aim.h"
#include "core/sim/writing.h"

namespace kamuro {

namespace {

/// When the writing of a figure starts and ends, as fractions of the bloom time.
constexpr Range writingTimes{0.1, 0.97};

class ThrowingStarter : public StarStarter {
public:
    explicit ThrowingStarter(const FiredLayer& fired) : m_fired(fired) {}

    void start(std::span<NewStar> stars, const Source& source, Vec3 middle) const override
    {
        const Layer& layer = m_fired.layer;
        // A spray is aimed in still air, so that the wind bends it.
        const Vec3 aimingWind = m_fired.firing.leader != nullptr ? m_fired.firing.wind : Vec3{};
        std::vector<Aim> aims;
        for (auto& [star, spot, flaws, rng] : stars) {
            const Vec3 target = m_fired.targetOf(m_fired.layout->flawed(spot, flaws));
            star.forces = forcesOn(layer, layer.span(), m_fired.firing.wind);
            star.forces.drag = star.forces.drag * m_fired.layout->dragFactor(target) * flaws.drag;
            aims.push_back({middle + target, {star.forces.drag, star.forces.gravity, aimingWind}});
        }
        const std::vector<Vec3> velocities = velocitiesOf(aims, source);
        for (std::size_t index = 0; index < stars.size(); ++index) {
            const Rng rng = stars[index].rng;
            const double stray =
                *layer.scatter * velocities[index].length() * std::sqrt(rng[BurstRngKey::Reach].unit());
            stars[index].star.start.velocity =
                velocities[index] + rng[BurstRngKey::Scatter].direction() * stray;
        }
    }

protected:
    virtual std::vector<Vec3> velocitiesOf(std::span<const Aim> aims, const Source& source) const = 0;

    const FiredLayer& m_fired;
};

/// Each star is at its target at the bloom time.
class AimingStarter : public ThrowingStarter {
public:
    using ThrowingStarter::ThrowingStarter;

protected:
    std::vector<Vec3> velocitiesOf(std::span<const Aim> aims, const Source& /*source*/) const override
    {
        return velocitiesFor(aims, *m_fired.layer.bloom,
                             *m_fired.layer.diameter * m_fired.layout->tolerance());
    }
};

/// Children are small and many, and carry their parent's motion, so they are not aimed.
class ChildStarter : public ThrowingStarter {
public:
    using ThrowingStarter::ThrowingStarter;

protected:
    std::vector<Vec3> velocitiesOf(std::span<const Aim> aims, const Source& source) const override
    {
        std::vector<Vec3> velocities;
        for (const auto& [target, forces] : aims)
            velocities.push_back(target.unit() *
                                     speedToCover(target.length(), forces.drag, *m_fired.layer.bloom) +
                                 source.state.velocity * m_fired.layer.inherit);
        return velocities;
    }
};

/// The stars of lancework, of a written figure and of a morph light where they stand in it.
class StandingStarter : public StarStarter {
public:
    explicit StandingStarter(const FiredLayer& fired) : m_fired(fired)
    {
        if (fired.layer.isWritten())
            m_writingOrder = writingOrder(fired.layer.writing, fired.layout->spots(Rng(0)));
    }

    void start(std::span<NewStar> stars, const Source& /*source*/, Vec3 middle) const override
    {
        const Layer& layer = m_fired.layer;
        for (std::size_t index = 0; index < stars.size(); ++index) {
            auto& [star, spot, flaws, rng] = stars[index];
            const Vec3 target = m_fired.targetOf(spot);
            const double stray = *layer.scatter * target.length() * rng[BurstRngKey::Reach].unit();
            star.start.place += middle + target + rng[BurstRngKey::Scatter].direction() * stray;
            // Lances burn out where they are fixed.
            star.forces = m_fired.stage.lanceworkHeight ? Forces{.gravity = 0}
                                                        : forcesOn(layer, layer.span(), m_fired.firing.wind);
            const double lateness =
                layer.isWritten()
                    ? *layer.bloom * std::lerp(writingTimes.min, writingTimes.max, m_writingOrder[index])
                    : 0;
            star.lateness = lateness;
            star.birth += lateness;
            star.burn = std::max(star.burn - lateness, burnTimes.min);
        }
    }

private:
    const FiredLayer& m_fired;
    std::vector<double> m_writingOrder;
};

/// Each star starts near the attractor, on a slightly stiffer spring than the one before.
class SpringStarter : public StarStarter {
public:
    SpringStarter(const FiredLayer& fired, const Mover& mover) : m_fired(fired), m_mover(mover) {}

    void start(std::span<NewStar> stars, const Source& source, Vec3 /*middle*/) const override
    {
        const Layer& layer = m_fired.layer;
        for (std::size_t index = 0; index < stars.size(); ++index) {
            Star& star = stars[index].star;
            star.stiffness =
                layer.motion.stiffness + static_cast<double>(index) / std::max(100, *layer.stars);
            star.start.place += m_fired.offset;
            star.anchor = star.start.place;
            star.anchorTime = source.time + layer.emission.delay;
            star.start.place +=
                m_mover.attractorAt(star.birth - star.anchorTime) +
                stars[index].rng[BurstRngKey::Scatter].direction() * (*layer.scatter * *layer.diameter / 2);
        }
    }

private:
    const FiredLayer& m_fired;
    const Mover& m_mover;
};

} // namespace

Forces forcesOn(const Layer& layer, double span, Vec3 wind)
{
    // The speed needed grows as e^(drag·distance), so the drag is capped to keep speeds reasonable.
    const double reach = span * (layer.shape.is<form::Cone>() ? 1 : 0.5);
    const double drag = layer.drag.automatic ? layer.usualDrag(span) : *layer.drag;
    return {std::min(drag, 4.5 / reach), earthGravity * layer.gravity, wind};
}

FiredLayer::FiredLayer(const Stage& ofStage, const Firing& ofFiring, Rng rng)
    : stage(ofStage), layer(stage.layer), firing(ofFiring), layout(layoutOf(stage, firing, rng)),
      offset(leaned(layer.offset))
{
}

Vec3 FiredLayer::middleFor(const Source& source) const
{
    if (stage.lanceworkHeight)
        return {0, *stage.lanceworkHeight, 0};
    return layer.depth == 0 ? middleOf(firing, source.state.velocity, layer.driftTime) : Vec3{};
}

std::unique_ptr<StarStarter> starterOf(const FiredLayer& fired, const Mover& mover)
{
    if (fired.layer.motion.onSpring())
        return std::make_unique<SpringStarter>(fired, mover);
    if (fired.stage.lanceworkHeight || fired.layer.isWritten() || fired.layer.isMorph())
        return std::make_unique<StandingStarter>(fired);
    if (fired.layer.depth > 0)
        return std::make_unique<ChildStarter>(fired);
    return std::make_unique<AimingStarter>(fired);
}

} // namespace kamuro
