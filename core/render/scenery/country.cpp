#include "core/render/scenery/worlds.h"

#include "core/base/rng.h"
#include "core/render/image/noise.h"
#include "core/render/scenery/scenery_kernels.h"

namespace kamuro {
namespace {

/// Nothing stands this near to the site, or between it and the audience.
bool isClearing(Vec3 place)
{
    return std::hypot(place.x / 850, place.z / 300) < 1 ||
           (place.z > 0 && std::abs(place.x) < 330 + 0.3 * place.z);
}

void addTree(World& world, Vec3 foot, bool isConifer, Rng rng)
{
    const double stand = 1 + 0.35 * smoothNoise(foot.x / 120, foot.z / 120, 18);
    const double height = (isConifer ? 20 : 15) * stand * (0.65 + 0.7 * rng[0].unit());
    world.objects.emplace_back(object::Tree{
        foot, static_cast<float>(height),
        static_cast<float>(height * (isConifer ? 0.2 + 0.08 * rng[1].unit() : 0.45 + 0.25 * rng[1].unit())),
        isConifer});
}

/// In copses, and in a field also along hedges.
void addWoods(World& world, bool areConifers)
{
    constexpr int tries = 42'000;
    constexpr double reach = 2100;
    for (int tree = 0; tree < tries; ++tree) {
        const Rng rng = Rng(12)[tree];
        const Vec3 foot = Vec3{0, 0, reach * std::pow(rng[0].unit(), 0.75)}.turned(tau * rng[1].unit());
        const double wood = cloudNoise(foot.x / 420, foot.z / 420, 3, 17);
        const bool isHedge = !areConifers && std::abs(smoothNoise(foot.x / 600, foot.z / 450, 19)) < 0.02;
        const double thinnest = areConifers ? 0.06 : 0.17;
        if (!isClearing(foot) && (isHedge || rng[2].unit() < std::min(0.5, 5 * (wood - thinnest))))
            addTree(world, foot, areConifers, rng[3]);
    }
}

void addShoreWoods(World& world)
{
    constexpr int trees = 4200;
    for (int tree = 0; tree < trees; ++tree) {
        const Rng rng = Rng(13)[tree];
        if (const std::optional<Vec3> foot =
                shorePlaceAt(tau * tree / trees, 8 + 260 * std::pow(rng[0].unit(), 2.2)))
            addTree(world, *foot, rng[1].unit() < 0.75, rng[2]);
    }
}

/// Windows and yard lights.
void addHamlets(World& world, bool areOnTheShore)
{
    constexpr int hamlets = 46;
    for (int hamlet = 0; hamlet < hamlets; ++hamlet) {
        const Rng rng = Rng(31)[hamlet];
        const double turn = tau * (hamlet + rng[0].unit()) / hamlets;
        for (int house = 0; house < 1 + 16 * std::pow(rng[1].unit(), 2); ++house) {
            const Rng own = rng[2][house];
            const double around = turn + 0.022 * own[0].bell();
            const std::optional<Vec3> foot =
                areOnTheShore ? shorePlaceAt(around, 3 + 30 * std::pow(own[1].unit(), 3))
                              : Vec3{0, 0, 900 + 1100 * rng[3].unit() + 50 * own[1].bell()}.turned(around);
            const Light light = own[2].unit() < 0.2 ? Light{0.8F, 0.9F, 1} : Light{1, 0.5F, 0.17F};
            if (foot)
                world.addMirrored({*foot + Vec3{0, 2.5 + 4 * own[3].unit(), 0},
                                   light * static_cast<float>(1.5 * std::exp2(0.8 * own[4].bell())), 0.45F});
        }
    }
}

/// It is lower behind the show than to the sides, as a valley is.
Ridge rangeOf(double radius, double height, int seed)
{
    return ridgeOf(radius, [=](Vec3 way) {
        const double sides = 1 + 0.9 * std::min(1.0, 3.2 * way.x * way.x);
        return height * sides *
               (0.55 + 0.36 * ridgeNoise(5.5 * way.x, 5.5 * way.z, 8, seed) +
                0.2 * smoothNoise(2.5 * way.x, 2.5 * way.z, seed));
    });
}

/// Rolling ground with the tops of trees on it.
Ridge woodedHillsOf(double radius, double height, int seed)
{
    return ridgeOf(radius, [=](Vec3 way) {
        const double crowns = radius / 9;
        return 14 + height * std::max(0.0, 0.5 + cloudNoise(4 * way.x, 4 * way.z, 4, seed)) +
               5 * cloudNoise(crowns * way.x, crowns * way.z, 2, seed);
    });
}

void addRidge(World& world, Ridge ridge, float mist, float relief = 0, float snowLine = HUGE_VALF)
{
    ridge.mist = mist;
    ridge.relief = relief;
    ridge.snowLine = snowLine;
    world.ridges.push_back(std::move(ridge));
}

/// The heights are those of the far range and of the near one, in metres.
void addMountains(World& world, double farHeight, double nearHeight, float snowLine)
{
    addRidge(world, rangeOf(11'000, farHeight, 21), 0.45F, 1, snowLine);
    addRidge(world, rangeOf(6500, nearHeight, 25), 0.33F, 0.6F);
    addRidge(world, woodedHillsOf(4300, 60, 27), 0.22F);
}

World fieldWorld()
{
    World world;
    addRidge(world, woodedHillsOf(8000, 120, 11), 0.72F);
    addRidge(world, woodedHillsOf(4600, 30, 14), 0.52F);
    addWoods(world, false);
    addHamlets(world, false);
    return world;
}

World mountainWorld()
{
    World world;
    addMountains(world, 950, 290, 520);
    addWoods(world, true);
    addHamlets(world, false);
    return world;
}

World lakeWorld()
{
    World world;
    addMountains(world, 620, 210, 400);
    addShoreWoods(world);
    addHamlets(world, true);
    return world;
}

} // namespace

Ridge ridgeOf(double radius, const std::function<double(Vec3 way)>& height)
{
    constexpr int steps = 12'000;
    Ridge ridge{radius, {0}};
    for (int step = 0; step < steps; ++step)
        ridge.summedHeights.push_back(ridge.summedHeights.back() +
                                      height(Vec3{0, 0, 1}.turned(tau * step / steps)));
    return ridge;
}

World worldOf(SceneType type)
{
    switch (type) {
    case SceneType::Field:
        return fieldWorld();
    case SceneType::Mountains:
        return mountainWorld();
    case SceneType::Lake:
        return lakeWorld();
    case SceneType::City:
        return cityWorld();
    case SceneType::Photo:
    case SceneType::Plain:
    case SceneType::Black:
        break;
    }
    return {};
}

} // namespace kamuro
