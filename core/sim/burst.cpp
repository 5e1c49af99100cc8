#include "core/sim/burst.h"

#include "core/shapes/spots.h"
#include "core/sim/aim.h"
#include "core/sim/layer_look.h"
#include "core/sim/star_colors.h"
#include "core/sim/writing.h"

#include <algorithm>

namespace kamuro {
namespace {

constexpr std::size_t starsBetweenChecks = 256;
/// With fewer stars than this, a dud would look like a mistake.
constexpr std::size_t manyStars = 30;
constexpr double fullGustSpeed = 55;
/// The share of the bloom time that passes before a figure begins to be written, and when it is finished.
constexpr Range writingTimes{0.1, 0.97};

/// The keys under which the parts of a layer and of a star find their random numbers.
enum class RngKey : std::uint8_t {
    Spots,
    Colors,
    Facing,
    Stars,
    Children,
    Scatter,
    Reach,
    Burn,
    Power,
    Birth,
    Across,
    Up,
    Flaws
};

/// In a burst of this span.
Forces forcesOn(const Layer& layer, double span, Vec3 wind)
{
    // The speed needed grows as e^(drag·distance), so drag gives way before speeds become absurd.
    const double reach = span * (layer.shape.is<form::Cone>() ? 1 : 0.5);
    const double drag = layer.drag.automatic ? layer.usualDrag(span) : *layer.drag;
    return {std::min(drag, 4.5 / reach), earthGravity * layer.gravity, wind};
}

/// Makes the stars that one source sends out.
class StarMaker {
public:
    StarMaker(const Layer& layer, const Firing& firing, const Mover& mover, Rng rng)
        : m_layer(layer), m_firing(firing), m_mover(mover),
          m_frameHeight(layer.depth == 0 && layer.isHeldFigure() ? firing.frameHeight : std::nullopt),
          m_offset(leaned(layer.offset))
    {
        if (layer.shape.isFigure())
            m_figure = spotsOf(layer.shape, *layer.stars, rng);
        if (layer.isWritten())
            m_writingOrder = writingOrder(layer.writing, m_figure);
    }

    void makeStars(const Source& source, int number, Rng rng, std::vector<Star>& stars) const
    {
        std::vector<Spot> spots =
            m_layer.shape.isFigure() ? m_figure : spotsOf(m_layer.shape, *m_layer.stars, rng[RngKey::Spots]);
        // By stroke, each small flower of a child layer is one stroke, and has one colour.
        for (Spot& spot : spots)
            spot.stroke += number;
        const std::vector<Rgb> colors = starColors(m_layer, spots, rng[RngKey::Colors]);
        pose(spots, source, rng[RngKey::Facing]);
        const Vec3 middle = middleFor(source);
        const RaggedBurst ragged(m_layer.shape.isFigure() || m_layer.ribbon > 0 ? 0 : m_firing.roughness,
                                 m_layer.depth > 0, rng[RngKey::Flaws]);
        const bool launches = !m_layer.motion.onSpring() && !m_frameHeight && !m_layer.isWritten();
        std::vector<Aim> aims;
        for (std::size_t index = 0; index < spots.size(); ++index) {
            if (index % starsBetweenChecks == 0 && m_firing.progress.isCancelled())
                return;
            const Rng own = rng[RngKey::Stars][index];
            const Emission& emission = m_layer.emission;
            const double turn =
                (static_cast<double>(index) + (m_layer.shape.isFigure() ? 0 : own[RngKey::Birth].unit())) /
                static_cast<double>(spots.size());
            const Flaws flaws = ragged.flawsOf(spots[index].place.unit(), m_layer.burnSpread,
                                               spots.size() >= manyStars, own[RngKey::Flaws]);
            Star star;
            star.birth = source.time + emission.delay + emission.duration * turn;
            star.burn =
                m_layer.burnTime() * (1 + m_layer.burnSpread * own[RngKey::Burn].centred()) * flaws.burn +
                m_layer.heldSeconds();
            star.power = std::exp2(3 * *m_layer.variety * own[RngKey::Power].centred()) * flaws.power;
            // Large stars are made with more care, and each is missed if it is faint.
            if (spots.size() < manyStars)
                star.power = std::sqrt(star.power);
            star.lag = sweepLagAt(m_layer, spots[index].place);
            star.color = lightOf(hueTurned(colors[index], m_firing.hueTurn));
            star.seed = own.bits();
            place(star, source, rng[RngKey::Across], own);
            star.anchor = star.start.place + middle + (m_layer.shape.isReadySolid() ? m_offset : Vec3());
            if (launches)
                aims.push_back(aimOf(star, flawed(spots[index].place, flaws), flaws.drag, middle));
            else if (m_layer.motion.onSpring())
                hang(star, source, index, own);
            else
                stand(star, spots[index].place, middle, index, own);
            // A slow star is not carried far either.
            star.forces.wind += flaws.gust * std::min(1.0, *m_layer.diameter / *m_layer.burn / fullGustSpeed);
            stars.push_back(star);
        }
        launch(std::span(stars).last(aims.size()), aims, source, rng[RngKey::Stars]);
    }

private:
    /// Where the middle of the burst is at the bloom time, from its source.
    Vec3 middleFor(const Source& source) const
    {
        if (m_frameHeight)
            return {0, *m_frameHeight, 0};
        return m_layer.depth == 0 ? middleOf(m_firing, source.state.velocity, m_layer.driftTime) : Vec3{};
    }

    Vec3 leaned(Vec3 way) const
    {
        return m_layer.depth == 0 && !m_frameHeight ? way.rotated(m_firing.lean).tilted(-m_firing.pitch)
                                                    : way;
    }

    void pose(std::vector<Spot>& spots, const Source& source, Rng rng) const
    {
        const bool turns = m_layer.shape.isFigure() && m_layer.facing != Facing::Audience;
        const Vec3 front = m_layer.facing == Facing::Travel && source.state.velocity.length() > 0
                               ? source.state.velocity.unit()
                               : rng[0].direction();
        const Vec3 right = front.across();

        for (Spot& spot : spots) {
            if (turns) {
                const Vec3 flat = spot.place.rotated(tau * rng[1].unit());
                spot.place = right * flat.x + front.cross(right) * flat.y + front * flat.z;
            }
            spot.place = leaned(spot.place);
        }
    }

    void place(Star& star, const Source& source, Rng curtain, Rng own) const
    {
        const Emission& emission = m_layer.emission;
        Vec3 offset = Vec3{emission.width * own[RngKey::Across].signedUnit(),
                           emission.height * own[RngKey::Up].signedUnit()} *
                      0.5;
        if (m_layer.isCurtain()) {
            const Lance lance = Lance::near(offset.x, m_firing.roughness, curtain);
            offset = Vec3{lance.across, lance.up, 0}.turned(m_firing.heading);
            star.burn *= lance.burn;
            star.power *= lance.power;
        }
        star.start.place = source.state.place + offset;
    }

    Vec3 flawed(Vec3 spot, const Flaws& flaws) const
    {
        if (m_layer.shape.isFigure())
            return spot;
        // The stars of a cone are thrown by one tube, and so keep to its line.
        const Vec3 veer = m_layer.shape.is<form::Sphere>() ? flaws.veer * spot.length() : Vec3();
        return (spot + veer) * (flaws.reach * m_firing.variation.size);
    }

    Forces forcesAt(Vec3 target) const
    {
        Forces forces = forcesOn(m_layer, m_layer.span(), m_firing.wind);
        // With drag inverse to their distance, all stars slow in step, and a figure keeps its
        // form before and after its bloom time too.
        if (m_layer.shape.isFigure())
            forces.drag *= 0.5 / std::max(target.length() / m_layer.span(), 0.15);
        return forces;
    }

    /// The star lights where it stands in its figure.
    void stand(Star& star, Vec3 spot, Vec3 middle, std::size_t index, Rng own) const
    {
        const Vec3 target = spot * *m_layer.diameter + m_offset;
        star.start.place += middle + target +
                            own[RngKey::Scatter].direction() *
                                (*m_layer.scatter * target.length() * own[RngKey::Reach].unit());
        // Lances burn out on their frame.
        star.forces = m_frameHeight ? Forces{.gravity = 0} : forcesOn(m_layer, m_layer.span(), m_firing.wind);
        star.lateness = m_layer.isWritten() ? *m_layer.bloom * std::lerp(writingTimes.min, writingTimes.max,
                                                                         m_writingOrder[index])
                                            : 0;
        star.birth += *star.lateness;
        star.burn = std::max(star.burn - *star.lateness, burnTimes.min);
    }

    /// It also sets the forces on the star.
    Aim aimOf(Star& star, Vec3 spot, double dragFactor, Vec3 middle) const
    {
        const Vec3 target = spot * *m_layer.diameter + m_offset;
        star.forces = forcesAt(target);
        star.forces.drag *= dragFactor;
        // A spray is aimed in still air, so that the wind bends it.
        return {middle + target,
                {star.forces.drag, star.forces.gravity, m_firing.leader != nullptr ? m_firing.wind : Vec3{}}};
    }

    void launch(std::span<Star> stars, std::span<const Aim> aims, const Source& source, Rng rng) const
    {
        std::vector<Vec3> velocities;
        if (m_layer.depth > 0) {
            // Children are small and many, and carry their parent's motion, so they are not aimed.
            for (const auto& [target, forces] : aims)
                velocities.push_back(target.unit() *
                                         speedToCover(target.length(), forces.drag, *m_layer.bloom) +
                                     source.state.velocity * m_layer.inherit);
        } else {
            velocities = velocitiesFor(aims, *m_layer.bloom,
                                       *m_layer.diameter * (m_layer.shape.isFigure() ? 0.0002 : 0.01));
        }
        for (std::size_t index = 0; index < stars.size(); ++index) {
            const Rng own = rng[index];
            const double stray =
                *m_layer.scatter * velocities[index].length() * std::sqrt(own[RngKey::Reach].unit());
            stars[index].start.velocity = velocities[index] + own[RngKey::Scatter].direction() * stray;
        }
    }

    void hang(Star& star, const Source& source, std::size_t index, Rng own) const
    {
        star.stiffness =
            m_layer.motion.stiffness + static_cast<double>(index) / std::max(100, *m_layer.stars);
        star.start.place += m_offset;
        star.anchor = star.start.place;
        star.anchorTime = source.time + m_layer.emission.delay;
        star.start.place += m_mover.attractorAt(star.birth - star.anchorTime) +
                            own[RngKey::Scatter].direction() * (*m_layer.scatter * *m_layer.diameter / 2);
    }

    const Layer& m_layer;
    const Firing& m_firing;
    const Mover& m_mover;
    std::optional<double> m_frameHeight; ///< For lancework.
    Vec3 m_offset;
    std::vector<Spot> m_figure;
    std::vector<double> m_writingOrder;
};

/// Where each star that burns out in the air does so. Their order, which seeds their children, does not
/// follow the brightness by which the stars of a cloud are sorted.
std::vector<Source> endsOf(const Cluster& cluster, bool isCloud)
{
    struct End {
        std::pair<float, std::uint32_t> order;
        Source source;
    };
    std::vector<End> ends;
    for (const StarBlock& block : cluster.blocks) {
        for (int star = 0; star < block.count; ++star) {
            if (block.life[star] >= block.burn[star])
                ends.push_back(
                    {{block.birth[star], isCloud ? block.seed[star] : 0},
                     {cluster.stateOf(block, star, block.burn[star]), block.birth[star] + block.burn[star]}});
        }
    }
    std::ranges::stable_sort(ends, {}, &End::order);
    std::vector<Source> sources(ends.size());
    std::ranges::transform(ends, sources.begin(), &End::source);
    return sources;
}

} // namespace

Vec3 middleOf(const Firing& firing, Vec3 shellVelocity, double seconds)
{
    if (firing.leader == nullptr)
        return {};
    const Layer& leader = *firing.leader;
    // Its offset does not count, so that moving it moves nothing else.
    const Forces forces = forcesOn(leader, *leader.diameter, firing.wind);
    return sphereDrift(speedToCover(*leader.diameter / 2, forces.drag, leader.driftTime), shellVelocity,
                       forces, seconds);
}

Cluster clusterOf(const Layer& layer, const std::vector<Source>& sources, const Firing& firing, Rng rng)
{
    const std::unique_ptr<Mover> mover = moverFor(layer);
    const StarMaker maker(layer, firing, *mover, rng[RngKey::Spots]);
    std::vector<Star> stars;
    for (std::size_t index = 0; index < sources.size() && !firing.progress.isCancelled(); ++index)
        maker.makeStars(sources[index], static_cast<int>(index), rng[RngKey::Stars][index], stars);
    // The stars of a block are drawn together, so they should burn together and be about as bright. Any block
    // of a cloud has stars from all over it.
    const bool isCloud = !layer.shape.isFigure();
    std::ranges::stable_sort(stars, {}, [&](const Star& star) {
        return std::tuple(star.birth, isCloud ? -star.power : 0, isCloud ? star.seed : 0);
    });

    Cluster cluster;
    cluster.layer = layer.id;
    cluster.floor = firing.floor;
    dress(cluster, layer, firing);
    addStars(cluster, stars, *mover, firing.progress);
    return cluster;
}

void burstLayer(const Layer& layer, const std::vector<Source>& sources, const Firing& firing, Rng rng,
                std::vector<Cluster>& clusters)
{
    if (layer.hidden || firing.progress.isCancelled())
        return;
    clusters.push_back(clusterOf(layer, sources, firing, rng));
    if (layer.children.empty())
        return;
    const std::vector<Source> ends = endsOf(clusters.back(), !layer.shape.isFigure());
    for (std::size_t index = 0; index < layer.children.size(); ++index)
        burstLayer(layer.children[index], ends, firing, rng[RngKey::Children][index], clusters);
}

} // namespace kamuro
