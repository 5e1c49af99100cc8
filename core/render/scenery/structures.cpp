#include "core/render/scenery/worlds.h"

#include "core/base/rng.h"
#include "core/render/scenery/scenery_kernels.h"

namespace kamuro {
namespace {

using namespace proportion;

constexpr Light roadLight{1, 0.55F, 0.2F};
constexpr Light beaconLight{1, 0.05F, 0.03F};

/// Builds a structure from measures in its own coordinates.
class Builder {
public:
    explicit Builder(const Structure& structure) : lamps(lightOf(structure.lamps)), m_structure(structure) {}

    Solid solidOf(Vec3 middle, Vec3 half) const
    {
        return onSite(middle, {Vec3{half.x, 0, 0}, Vec3{0, half.y, 0}, Vec3{0, 0, half.z}});
    }

    /// A bar whose ends are at one depth or one above the other.
    Solid barOf(Vec3 from, Vec3 to, double halfWidth) const
    {
        const Vec3 half = (to - from) * 0.5;
        const Vec3 across = half.across() * halfWidth;
        return onSite(from + half, {across, half, across.cross(half.unit())});
    }

    void cuboid(const Solid& solid, const object::Material& material, const object::Windows& windows = {})
    {
        world.objects.emplace_back(object::Cuboid{solid, material, windows});
    }

    void hidingCuboid(const Solid& solid, const object::Material& material,
                      const object::Windows& windows = {})
    {
        cuboid(solid, material, windows);
        solids.push_back(solid);
    }

    void beam(Vec3 from, Vec3 to, double width, Light glow = {}, float glowAtEnd = 1)
    {
        world.objects.emplace_back(object::Beam{
            m_structure.toSite(from), m_structure.toSite(to), width * metres(), {glow, glowAtEnd, 0.6F}});
    }

    void lamp(Vec3 place, Light light, float radius = 0.4F)
    {
        world.addMirrored({m_structure.toSite(place), light, radius});
    }

    /// Adds the reflection of a floodlit part in the water.
    void mirror(Vec3 place, Light glow, double width, double height)
    {
        world.mirrored.push_back({m_structure.toSite(place),
                                  glow * static_cast<float>(width * height * metres() * metres()),
                                  static_cast<float>(width * metres())});
    }

    /// Scales a lamp of a fixed colour by the brightness of the structure's lamps.
    Light whileLit(Light light) const { return light * std::max({lamps.red, lamps.green, lamps.blue}); }
    double metres() const { return m_structure.metres(); }
    bool isOverWater(Vec3 place) const { return shoreDistanceAt(m_structure.toSite(place)) > 0; }

    Light lamps;
    World world;
    Solids solids;

private:
    Solid onSite(Vec3 middle, std::array<Vec3, 3> halves) const
    {
        for (Vec3& half : halves)
            half = half.turned(radians(m_structure.heading)) * metres();
        return {m_structure.toSite(middle), halves};
    }

    const Structure& m_structure;
};

constexpr double deckBay = 0.05;
constexpr double deckHalfDepth = 0.004;

/// One bay of a roadway, between two places on its middle line.
void addBay(Builder& builder, Vec3 from, Vec3 to)
{
    const Vec3 middle = (from + to) * 0.5 - Vec3{0, deckHalfDepth, 0};
    Solid deck = builder.solidOf(middle, {deckBay / 2, deckHalfDepth, deckHalfWidth});
    deck.halves[0].y = (to.y - from.y) / 2 * builder.metres();
    builder.cuboid(deck, {builder.whileLit(roadLight) * 0.004F, 9, 0.3F});
    for (const double side : {-deckHalfWidth, deckHalfWidth}) {
        builder.beam(from + Vec3{0, 0.001, side}, to + Vec3{0, 0.001, side}, 0.0007, builder.lamps * 0.5F);
        const Vec3 postTop = from + Vec3{0, 6 / builder.metres(), side};
        builder.beam(postTop, from + Vec3{0, 0, side}, 0.2 / builder.metres(),
                     builder.whileLit(roadLight) * 0.2F, 0.1F);
        builder.lamp(postTop, builder.whileLit(roadLight) * 1.4F, 0.4F);
    }
}

void addPylon(Builder& builder, double x)
{
    constexpr double leg = 0.005;
    const object::Material floodlit{builder.lamps * 1.1F, 0.06F, 0.6F};
    for (const double z : {-deckHalfWidth, deckHalfWidth}) {
        builder.hidingCuboid(builder.solidOf({x, (deckHeight + pylonHeight) / 2, z},
                                             {leg, (pylonHeight - deckHeight) / 2, 0.003}),
                             floodlit);
        builder.cuboid(builder.solidOf({x, deckHeight / 2, z}, {1.3 * leg, deckHeight / 2, 0.004}),
                       {builder.lamps * 0.35F, 0.03F, 0.6F});
        builder.lamp({x, pylonHeight + 0.003, z}, builder.whileLit(beaconLight) * 2.5F, 0.5F);
    }
    for (const double y : {0.125, 0.165, pylonHeight - 0.005})
        builder.cuboid(builder.solidOf({x, y, 0}, {0.7 * leg, 0.004, deckHalfWidth - 0.003}),
                       {builder.lamps * 0.16F, 0.5F, 0.7F});
    builder.cuboid(builder.solidOf({x, 0.004, 0}, {0.016, 0.004, 1.6 * deckHalfWidth}),
                   {builder.lamps * 0.02F, 1, 0.5F});
    builder.mirror({x, 0.08, 0}, builder.lamps * 0.3F, 4 * leg, pylonHeight);
}

/// On land it comes down to the ground.
void addApproach(Builder& builder, double side, bool overWater)
{
    constexpr int longestBays = 110;
    constexpr int rampBays = 12;
    int levelBays = 0;
    while (overWater && levelBays < longestBays &&
           builder.isOverWater({side * (0.5 + (levelBays + 0.5 * rampBays) * deckBay), 0, 0}))
        ++levelBays;
    const auto placeAt = [&](int bay) {
        return Vec3{side * (0.5 + bay * deckBay),
                    deckHeight * (1 - std::max(0.0, bay - levelBays - 0.0) / (rampBays + 1)), 0};
    };
    for (int bay = 0; bay < levelBays + rampBays; ++bay) {
        addBay(builder, placeAt(side > 0 ? bay : bay + 1), placeAt(side > 0 ? bay + 1 : bay));
        const Vec3 top = placeAt(bay) - Vec3{0, 2 * deckHalfDepth, 0};
        if (bay % 3 == 0 && top.y > 0)
            builder.cuboid(builder.solidOf({top.x, top.y / 2, 0},
                                           {bay == 0 ? 0.01 : 0.0035, top.y / 2, 0.7 * deckHalfWidth}),
                           {builder.lamps * 0.05F, 0.04F, 0.3F});
    }
}

void buildBridge(Builder& builder, bool overWater)
{
    constexpr int hangers = 60;
    constexpr double pylon = 16.0 / hangers;
    for (int bay = -10; bay < 10; ++bay)
        addBay(builder, {bay * deckBay, deckHeight, 0}, {(bay + 1) * deckBay, deckHeight, 0});
    builder.solids.push_back(
        builder.solidOf({0, deckHeight - deckHalfDepth, 0}, {0.5, deckHalfDepth, deckHalfWidth}));
    for (const double side : {-1.0, 1.0}) {
        addPylon(builder, side * pylon);
        addApproach(builder, side, overWater);
        const auto cableAt = [&](int hanger) {
            const double x = std::abs(1.0 * hanger / hangers);
            const double out = (0.5 - x) / (0.5 - pylon);
            const double risen =
                x <= pylon ? 0.08 + 0.92 * x * x / (pylon * pylon) : out * (0.55 + 0.45 * out);
            return Vec3{1.0 * hanger / hangers, std::lerp(deckHeight, pylonHeight, risen),
                        side * deckHalfWidth};
        };
        for (int hanger = -hangers / 2; hanger < hangers / 2; ++hanger) {
            const Vec3 top = cableAt(hanger);
            builder.beam(top, cableAt(hanger + 1), 0.0014, builder.lamps * 0.12F);
            builder.beam({top.x, deckHeight, top.z}, top, 0.0005, builder.lamps * 0.22F, 0.15F);
            builder.lamp(top, builder.lamps * 1.5F, 0.3F);
        }
    }
}

void buildTower(Builder& builder)
{
    const auto storey = static_cast<float>(std::min(4.0, builder.metres() / 50));
    const float lit = builder.whileLit({1, 1, 1}).red;
    const auto windows = [&](int seed) {
        return object::Windows{storey, 0.75F * storey, 0.4F, 0.6F, lit, Rng(seed).bits()};
    };
    builder.hidingCuboid(builder.solidOf({0, podiumHeight / 2, 0}, {0.075, podiumHeight / 2, 0.075}),
                         {builder.lamps * 0.2F, 0.01F, 0.3F}, windows(-1));
    builder.cuboid(builder.solidOf({0, 0.006, 0}, {0.13, 0.006, 0.13}),
                   {builder.whileLit(roadLight) * 0.02F, 1, 0.5F});
    const double height = (crownHeight - podiumHeight) / tiers;
    for (int tier = 0; tier < tiers; ++tier) {
        const double half = tierHalfWidth(tier);
        const Vec3 middle{0, podiumHeight + (tier + 0.5) * height, 0};
        builder.hidingCuboid(builder.solidOf(middle, {half, height / 2, half}),
                             {builder.lamps * 0.42F, 0.003F, 0.3F}, windows(tier));
        builder.mirror(middle, builder.lamps * 0.07F, 2 * half, height);
        for (int corner = 0; corner < 4; ++corner)
            builder.lamp(middle + Vec3{half, height / 2, half}.turned(corner * pi / 2), builder.lamps * 1.6F);
    }
    builder.hidingCuboid(builder.solidOf({0, crownHeight + 0.02, 0}, {0.018, 0.02, 0.018}),
                         {builder.lamps * 1.5F, 0.15F, 0.5F});
    builder.beam({0, crownHeight + 0.04, 0}, {0, 0.93, 0}, 0.011, builder.lamps * 1.4F, 0.3F);
    builder.beam({0, 0.93, 0}, {0, 1, 0}, 0.004, builder.lamps * 0.4F, 0.3F);
    builder.lamp({0, 1, 0}, builder.whileLit(beaconLight) * 3, 0.6F);
}

void buildWheel(Builder& builder)
{
    constexpr int bays = 64;
    constexpr double rimHalfDepth = 0.022;
    constexpr double innerRim = 0.462;
    const Vec3 hub{0, hubHeight, 0};
    const auto onRim = [&](double bay, double radius, double z) {
        return hub + Vec3{0, radius, z}.rotated(tau * bay / bays);
    };
    const Light bright = builder.lamps.towards(builder.whileLit({1, 1, 1}), 0.18F);
    for (int bay = 0; bay < bays; ++bay) {
        const Vec3 inner = onRim(bay + 0.5, innerRim, 0);
        builder.beam(inner, onRim(bay + 1.5, innerRim, 0), 0.006, bright * 2.6F);
        for (const double z : {-rimHalfDepth, rimHalfDepth}) {
            builder.beam(onRim(bay, 0.495, z), onRim(bay + 1, 0.495, z), 0.0045, builder.lamps * 1.1F);
            builder.beam(inner, onRim(bay, 0.495, z), 0.003, bright * 2, 0.15F);
            builder.beam(inner, onRim(bay + 1, 0.495, z), 0.003, bright * 2, 0.15F);
        }
        builder.beam(inner, hub + Vec3{0, 0, bay % 2 == 0 ? 0.06 : -0.06}, 0.001, builder.lamps * 0.9F,
                     0.08F);
        builder.lamp(inner, builder.lamps * 2.4F, 0.3F);
        if (bay % 2 == 0)
            builder.cuboid(builder.solidOf(onRim(bay, 0.52, 0), {0.013, 0.012, 0.026}),
                           {builder.whileLit({0.1F, 0.13F, 0.2F}), 2.5F, 0.5F});
        if (bay % 4 == 0)
            builder.solids.push_back(builder.barOf(onRim(bay, 0.485, 0), onRim(bay + 4, 0.485, 0), 0.012));
    }
    builder.hidingCuboid(builder.solidOf(hub - Vec3{0, 0, 0.02}, {0.016, 0.016, 0.085}),
                         {bright * 0.35F, 1, 0.7F});
    for (const double x : {-0.17, 0.17})
        builder.hidingCuboid(builder.barOf({x, 0.01, -0.14}, hub - Vec3{0, 0, 0.09}, 0.009),
                             {bright * 1.2F, 0.12F, 0.7F});
    builder.cuboid(builder.solidOf({0, 0.009, -0.03}, {0.3, 0.009, 0.14}), {builder.lamps * 0.03F, 1, 0.5F});
    for (int lamp = -7; lamp <= 7; ++lamp)
        builder.lamp({0.04 * lamp, 0.035, 0.112}, builder.whileLit(roadLight) * 1.2F, 0.3F);
}

void buildBarge(Builder& builder)
{
    builder.hidingCuboid(builder.solidOf({0, bargeHeight / 2, 0}, {0.5, bargeHeight / 2, bargeHalfWidth}),
                         {builder.lamps * 0.004F, 6, 0.55F});
    builder.cuboid(builder.solidOf({0.43, bargeHeight + 0.024, 0}, {0.045, 0.024, 0.06}),
                   {builder.lamps * 0.03F, 0.4F, 0.6F},
                   {static_cast<float>(0.048 * builder.metres()), static_cast<float>(0.03 * builder.metres()),
                    0.7F, 0.2F, builder.whileLit({1, 1, 1}).red, 1});
    for (int rack = 0; rack < 9; ++rack)
        builder.cuboid(builder.solidOf({0.09 * rack - 0.42, bargeHeight + 0.007, -0.06}, {0.03, 0.007, 0.04}),
                       {builder.lamps * 0.03F, 0.4F, 0.7F});
    builder.beam({0.43, bargeHeight, 0}, {0.43, 0.16, 0}, 0.003);
    builder.lamp({0.43, 0.16, 0}, builder.lamps * 1.4F, 0.3F);
    for (const double z : {-0.12, 0.12}) {
        constexpr double rail = bargeHeight + 0.018;
        builder.beam({-0.49, rail, z}, {0.49, rail, z}, 0.0015, builder.lamps * 0.1F);
        for (int post = -3; post <= 3; ++post) {
            const double x = 0.49 * post / 3;
            builder.beam({x, rail, z}, {x, bargeHeight, z}, 0.002, builder.lamps * 0.2F, 0.2F);
            builder.lamp({x, rail, z}, builder.lamps * 0.4F, 0.2F);
        }
    }
}

Builder built(const Structure& structure, bool overWater)
{
    Builder builder(structure);
    switch (structure.type) {
    case StructureType::Bridge:
        buildBridge(builder, overWater);
        break;
    case StructureType::Tower:
        buildTower(builder);
        break;
    case StructureType::Wheel:
        buildWheel(builder);
        break;
    case StructureType::Barge:
        buildBarge(builder);
        break;
    }
    return builder;
}

} // namespace

World worldOf(const Structure& structure, bool overWater)
{
    return built(structure, overWater).world;
}

Solids solidsOf(const Structure& structure)
{
    return built(structure, false).solids;
}

} // namespace kamuro
