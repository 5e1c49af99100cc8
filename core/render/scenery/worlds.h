#pragma once

#include "core/render/camera/obstacles.h"
#include <variant>

namespace kamuro {

/// What the scenery is built of, in metres.
namespace object {

struct Material {
    Light glow;          ///< Its own light, at its foot.
    float glowAtTop = 1; ///< The fraction of `glow` that is left at its top.
    float albedo = 0.3F;
};

struct Windows {
    float storey = 0; ///< 0 for none.
    float bay = 0;
    float occupied = 0; ///< The share that is lit.
    float coolness = 0; ///< From the warm light of homes to the white of offices.
    float brightness = 1;
    std::uint32_t seed = 0;
};

struct Cuboid {
    Solid solid;
    Material material;
    Windows windows;
};

struct Beam {
    Vec3 from;
    Vec3 to;
    double width = 0;
    Material material;
};

struct Lamp {
    Vec3 place;
    Light light;
    float radius = 0.4F;
};

struct Tree {
    Vec3 foot;
    float height = 0;
    float radius = 0;
    bool isConifer = false;
};

} // namespace object

using SceneObject = std::variant<object::Cuboid, object::Beam, object::Lamp, object::Tree>;

/// A light that is reflected in the water.
struct MirroredLight {
    Vec3 place;
    Light flux;
    float width = 0;
};

/// A ring of distant hills or woods around the site, drawn as a vertical wall.
struct Ridge {
    double radius = 0;
    std::vector<double> summedHeights; ///< Running sums of the heights, at even steps round the ring.
    float mist = 0;                    ///< The share of its light that is the sky's.
    float relief = 0;                  ///< How much its slopes show.
    float snowLine = HUGE_VALF;
};

/// All that stands in a scene or makes up a structure.
struct World {
    std::vector<SceneObject> objects;
    std::vector<object::Lamp> streetLamps; ///< The houses hide them from all but a high camera.
    std::vector<MirroredLight> mirrored;
    std::vector<Ridge> ridges; ///< From the farthest to the nearest.

    void addMirrored(const object::Lamp& lamp)
    {
        objects.emplace_back(lamp);
        mirrored.push_back({lamp.place, lamp.light * (lamp.radius * lamp.radius), 0});
    }
};

/// The streets of the city are a grid, which is turned against the site.
constexpr double streetSpacingMetres = 105;
constexpr double cityTurn = radians(21);

World cityWorld();
/// It is empty for a scene without land.
World worldOf(SceneType type);
/// Over water, the approaches of a bridge run on to the shore.
World worldOf(const Structure& structure, bool overWater);
/// The parts of a structure that are thick enough to hide stars.
Solids solidsOf(const Structure& structure);

/// A ridge whose height is given for each direction from the site, a place on the circle of radius 1.
Ridge ridgeOf(double radius, const std::function<double(Vec3 way)>& height);

} // namespace kamuro
