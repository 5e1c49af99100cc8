#include "core/sim/figure_fire.h"

#include "core/model/preset/figure_defaults.h"
#include "core/shapes/spots.h"
#include "core/sim/fire_room.h"

namespace kamuro {
namespace {

/// The fire along a figure's lines, at a fire weight of 1. Lengths are in metres, fluxes per metre of line.
struct LineLook {
    double spacing = 0;
    double headFlux = 0;
    double boldness = 1; ///< A factor on the width of its dust and its glow.
};

constexpr LineLook flyingLine{3.3, 15, 1};
/// Denser and wider, because a stationary figure has no tails to thicken its lines.
constexpr LineLook standingLine{1.7, 11, 1.6};
constexpr double headRadius = 2.2;
constexpr float headFlaring = 0.2F;
constexpr double fireStarStray = 2.1;
constexpr double dustSpacing = 0.8;
constexpr double dustStray = 1.15;
constexpr double dustRadius = 1.4;
constexpr double dustFlux = 3;
/// The brightness of fire stars and dust varies this many times more than that of the figure's stars.
constexpr double variety = 3.4;
/// Fewer stars than this are treated as separate points, not as a line.
constexpr int fewestOnLine = 16;
constexpr double mostFireStarsForStar = 4;
constexpr int mostDustForFireStar = 5;
/// The ropes (long hanging sparks) of a held figure converge this many metres below it.
constexpr double ropeDrop = 55;

/// A square metre of a filled shape gives the light of this many metres of line.
constexpr double areaFlux = 0.05;
constexpr double areaDensity = 0.15;
constexpr double areaGlow = 1.1;
constexpr double areaEmbers = 0.3;
/// For a filled shape: the fire weight per metre between its fire stars, and the glow weight per metre of its
/// diameter.
constexpr double areaWeight = 0.24;
constexpr double areaGlowWeight = 1.0 / 140;

/// Makes the fire stars and the dust of one layer.
class FireMaker {
public:
    FireMaker(const BurningLayer& burning, const Firing& firing)
        : m_burning(burning), m_layer(burning.stage.layer), m_firing(firing),
          m_line(m_layer.standsStill() ? standingLine : flyingLine),
          m_metres(*m_layer.diameter * lengthOf(outlineOf(m_layer.shape))),
          m_isArea(m_layer.shape.isFilled() || m_metres == 0), m_weight(fireWeightOf(m_layer)),
          m_formedAge(m_layer.isWritten() ? 0 : *m_layer.bloom)
    {
        const double stars = *m_layer.stars;
        const double wanted =
            isLine() ? std::clamp(m_metres / usualSpacing(), stars, mostFireStarsForStar * stars) : stars;
        const int count = std::min(qRound(wanted), mostFireStars);
        m_spacing = m_isArea
                        ? *m_layer.diameter * std::sqrt(std::max(detailOf(m_layer.shape).area, 1e-4) / count)
                        : m_metres / count;
        if (m_isArea)
            m_weight = areaWeight * m_layer.fire.weight * m_spacing;
        m_fireStars = carriers(
            count, m_isArea ? m_spacing / 2 : fireStarStray * m_weight / (m_line.boldness * m_line.boldness));
        m_places = flatPlacesOf(m_fireStars, m_formedAge);
    }

    const std::vector<Vec3>& fireStarPlaces() const { return m_places; }

    /// `all` are the places of the fire stars that its fire must avoid, its own among them.
    void addTo(std::vector<Cluster>& clusters, const std::vector<Vec3>& all)
    {
        if (m_firing.progress.isCancelled())
            return;
        setHeads(m_fireStars.look, headRadius * m_weight,
                 m_isArea ? 0 : m_line.headFlux * m_layer.fire.heads * fireStarFlux());
        if (!m_isArea)
            dimCrowdedStars(m_fireStars, m_formedAge, m_spacing);
        m_fireStars.fire = lookAmong(all);
        if (isLine() && m_layer.fire.dust > 0)
            clusters.push_back(dust());
        clusters.push_back(std::move(m_fireStars));
    }

private:
    bool isLine() const { return !m_isArea && *m_layer.stars >= fewestOnLine; }
    double usualSpacing() const { return m_line.spacing * m_weight; }

    double fireStarFlux() const
    {
        return m_layer.brightness / usualBrightness(m_layer.shape) *
               (m_isArea ? areaFlux * m_spacing * m_spacing
                         : m_weight * std::min(m_spacing, 2 * usualSpacing()));
    }

    FireLook lookAmong(const std::vector<Vec3>& all) const
    {
        const bool stands = m_layer.standsStill();
        const double drop =
            stands ? boundsOf(outlineOf(m_layer.shape)).height() * *m_layer.diameter / 2 + ropeDrop * m_weight
                   : 0;
        FireLook look{
            .amounts = m_layer.fire,
            .weight = static_cast<float>(m_weight),
            .glowWeight = static_cast<float>(m_isArea ? areaGlowWeight * *m_layer.diameter
                                                      : m_weight * std::sqrt(m_line.boldness)),
            .flux = static_cast<float>(fireStarFlux()),
            .density = static_cast<float>(m_isArea ? areaDensity : std::min(1.0, m_spacing / usualSpacing())),
            .standsAt = stands ? static_cast<float>(m_formedAge) : HUGE_VALF,
            .litInSecond = m_layer.isWritten() ? static_cast<float>(m_fireStars.stars() / *m_layer.bloom) : 0,
            .isArea = m_isArea,
            .crumbles = !m_burning.stage.departs(),
            .rooms =
                roomsOf(m_places, all, m_isArea ? m_spacing : std::max(m_spacing, usualSpacing()), drop)};
        if (m_isArea) {
            look.amounts.glow *= areaGlow;
            look.amounts.embers *= areaEmbers;
        }
        return look;
    }

    Cluster dust() const
    {
        const int fireStars = m_fireStars.stars();
        const auto count =
            static_cast<int>(std::clamp<double>(m_metres / (dustSpacing * m_weight), fireStars,
                                                std::min(mostDustForFireStar * fireStars, mostFireStars)));
        const double width = m_weight * m_line.boldness;
        Cluster dust = carriers(count, dustStray * width);
        setHeads(dust.look, dustRadius * width,
                 dustFlux * m_line.boldness * m_line.boldness * m_layer.fire.dust * fireStarFlux() *
                     fireStars / count);
        dust.look.halo = 0;
        dust.look.streak = 0;
        if (!m_firing.progress.isCancelled())
            dimCrowdedStars(dust, m_formedAge, m_metres / count);
        return dust;
    }

    /// `count` stars that fly like the layer's own to points on its figure, up to `stray` metres off it.
    Cluster carriers(int count, double stray) const
    {
        Stage stage = m_burning.stage;
        Layer& layer = stage.layer;
        layer.stars = count;
        layer.variety = std::min(1.0, *layer.variety * variety);
        layer.sparks = {};
        layer.laterSparks = {};
        Cluster cluster = clusterOf(stage, {m_burning.source}, m_firing, m_burning.rng);
        for (StarPacket& packet : cluster.packets) {
            for (int lane = 0; lane < packet.count; ++lane) {
                const Rng own = Rng(packet.seed[lane])[count];
                const Vec3 aside = own[0].direction() * (stray * own[1].unit());
                for (Knot& knot : packet.knots)
                    put(knot.place, lane, knot.of(lane).place + aside);
            }
        }

        cluster.isOfFire = true;
        cluster.look.trail = 0;
        cluster.look.smoke = 0;
        cluster.look.flame = 1;
        cluster.look.streak = 1;
        cluster.look.flaring = headFlaring;
        return cluster;
    }

    static void setHeads(StarLook& look, double radius, double flux)
    {
        look.radius = static_cast<float>(radius);
        look.brightness = static_cast<float>(flux / (starFlux * radius * radius));
    }

    const BurningLayer& m_burning;
    const Layer& m_layer;
    const Firing& m_firing;
    LineLook m_line;
    double m_metres; ///< The total length of the figure's lines.
    bool m_isArea;
    double m_weight;
    double m_formedAge; ///< The age at which a fire star reaches its place in the figure.
    double m_spacing = 0;
    Cluster m_fireStars;
    std::vector<Vec3> m_places;
};

} // namespace

double fireWeightOf(const Layer& layer)
{
    // The space between the lines of the reference heart, in metres: bounding area over line length.
    constexpr double usualRoom = 36;
    constexpr double roomPower = 0.8;
    constexpr double leastArea = 0.04;
    const Outline outline = outlineOf(layer.shape);
    const QRectF bounds = boundsOf(outline);
    const double area = std::max(bounds.width() * bounds.height(), leastArea);
    // For a figure of dots, the space is the distance between them.
    const double length =
        lengthOf(outline) > 0 ? std::max(lengthOf(outline), 1.0) : std::sqrt(area * *layer.stars);
    const double flying = std::pow(*layer.diameter * area / length / usualRoom, roomPower);
    // A stationary figure has no long tails, so its fine lines can take a heavier fire.
    return layer.fire.weight * flying * (layer.standsStill() ? 1.8 / (1 + 0.4 * flying) : 1);
}

void addFires(std::span<const BurningLayer> layers, const Firing& firing, std::vector<Cluster>& clusters)
{
    std::vector<FireMaker> makers;
    std::vector<Vec3> firstFigures;
    for (const BurningLayer& burning : layers) {
        const std::vector<Vec3>& own = makers.emplace_back(burning, firing).fireStarPlaces();
        if (!burning.stage.layer.isMorph())
            firstFigures.insert(firstFigures.end(), own.begin(), own.end());
    }
    for (std::size_t index = 0; index < makers.size(); ++index)
        makers[index].addTo(clusters, layers[index].stage.layer.isMorph() ? makers[index].fireStarPlaces()
                                                                          : firstFigures);
}

} // namespace kamuro
