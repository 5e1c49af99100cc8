#include "core/sim/star_layout.h"

namespace kamuro {

namespace {

class CloudLayout : public StarLayout {
public:
    CloudLayout(const Layer& layer, const Firing& firing) : m_layer(layer), m_firing(firing) {}

    std::vector<Spot> spots(Rng rng) const override { return spotsOf(m_layer.shape, *m_layer.stars, rng); }
    double birthDelay(Rng star) const override { return star[BurstRngKey::Birth].unit(); }
    double roughness() const override { return m_layer.ribbon > 0 ? 0 : m_firing.roughness; }
    Vec3 flawed(Vec3 spot, const Flaws& flaws) const override
    {
        // The stars of a cone come from one tube, so their directions get no random error.
        const Vec3 veer = m_layer.shape.is<form::Sphere>() ? flaws.veer * spot.length() : Vec3();
        return (spot + veer) * (flaws.reach * m_firing.variation.size);
    }
    double dragFactor(Vec3 /*target*/) const override { return 1; }
    double tolerance() const override { return 0.01; }
    bool sortsByBrightness() const override { return true; }

private:
    const Layer& m_layer;
    const Firing& m_firing;
};

class FigureLayout : public StarLayout {
public:
    FigureLayout(const Layer& layer, Rng rng)
        : m_layer(layer), m_spots(spotsOf(layer.shape, *layer.stars, rng))
    {
    }

    std::vector<Spot> spots(Rng /*rng*/) const override { return m_spots; }
    void face(std::span<Spot> spots, const Source& source, Rng rng) const override
    {
        if (m_layer.facing == Facing::Audience)
            return;
        const Vec3 front = m_layer.facing == Facing::Travel && source.state.velocity.length() > 0
                               ? source.state.velocity.unit()
                               : rng[0].direction();
        const Vec3 right = front.across();
        for (Spot& spot : spots) {
            const Vec3 flat = spot.place.rotated(tau * rng[1].unit());
            spot.place = right * flat.x + front.cross(right) * flat.y + front * flat.z;
        }
    }
    double birthDelay(Rng /*star*/) const override { return 0; }
    double roughness() const override { return 0; }
    Vec3 flawed(Vec3 spot, const Flaws& /*flaws*/) const override { return spot; }
    /// With drag inverse to their distance, all stars slow in step, and a figure keeps its form before and
    /// after its bloom time too.
    double dragFactor(Vec3 target) const override
    {
        return 0.5 / std::max(target.length() / m_layer.span(), 0.15);
    }
    double tolerance() const override { return 0.0002; }
    bool sortsByBrightness() const override { return false; }

private:
    const Layer& m_layer;
    std::vector<Spot> m_spots;
};

} // namespace

std::unique_ptr<StarLayout> layoutOf(const Stage& stage, const Firing& firing, Rng rng)
{
    const Layer& layer = stage.layer;
    if (layer.shape.isFigure() || stage.isInMorph())
        return std::make_unique<FigureLayout>(layer, rng);
    return std::make_unique<CloudLayout>(layer, firing);
}

} // namespace kamuro
