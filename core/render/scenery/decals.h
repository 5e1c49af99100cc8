#pragma once

#include "core/render/scenery/worlds.h"

namespace kamuro {

/// The linear function a·x + b·y + c of a pixel's centre.
struct Ramp {
    float a = 0;
    float b = 0;
    float c = 0;
};

/// What a surface gives to the pixels that it covers.
struct Shading {
    Light light;

    /// These are as in a SceneTile.
    float reflectance = 0;
    float smokeVisibility = 1;
    float starVisibility = 1;
};

/// Scene objects projected for one camera, in pixels.
namespace decal {

/// A flat quadrilateral.
struct Face {
    /// Opposite edges are two indices apart. Each ramp, clamped to 0 to 1, is a pixel's coverage.
    std::array<Ramp, 4> edges;
    /// The face's coordinates, from 0 to 1: across is map[0] / map[2], and up is map[1] / map[2].
    std::array<Ramp, 3> map;
    Shading shading;
    Light glow;
    float glowAtTop = 1;
    object::Windows windows; ///< Here `storey` and `bay` are counts, not metres.
    float storeyPixels = 0;
    float bayPixels = 0;
};

/// A lamp. It adds core · (1 − r²/coreRadius²)², and a halo with a long skirt.
struct Lamp {
    float x = 0;
    float y = 0;
    float coreRadius = 0;
    float haloRadius = 0;
    Light core;
    Light halo;
};

struct Crown {
    float x = 0;
    float y = 0;
    float halfWidth = 0;
    float halfHeight = 0;
    float seed = 0;
    bool isConifer = false;
    Shading shading;
};

struct Moon {
    float x = 0;
    float y = 0;
    float radius = 0;
    float phase = 0;
};

} // namespace decal

/// A projected scene object, ready to be painted into tiles.
struct Decal {
    std::variant<decal::Face, decal::Lamp, decal::Crown, decal::Moon> form;
    QRect box;          ///< Within the picture.
    float distance = 0; ///< The nearest are painted first.
};

/// The ambient light and the mist that apply to scene objects.
struct Night {
    Light ambient; ///< On a white surface.
    Light mist;
    Vec3 site;                  ///< Where the light of the fireworks comes from.
    double clearMetres = 0;     ///< The mist begins this far from the eye.
    double mistMetres = 12'000; ///< Over this distance, the mist absorbs half of an object's light.

    /// The fraction of light absorbed at this distance from the eye.
    double mistAt(double metres) const
    {
        const double inMist = std::max(0.0, metres - clearMetres);
        return inMist / (inMist + mistMetres);
    }
};

/// The fireworks' light on the site has fallen to a half at this distance from it.
constexpr double siteLightMetres = 330;

/// Turns objects into the decals of one camera.
class DecalMaker {
public:
    enum class Role : std::uint8_t {
        Scenery,
        /// What would stand between the camera and the site is left out.
        SceneryBehind,
        Structure
    };

    DecalMaker(const Camera& camera, const Night& night, Role role, std::vector<Decal>& decals);

    void add(const object::Cuboid& cuboid);
    void add(const object::Beam& beam);
    void add(const object::Lamp& lamp, float gain = 1);
    void add(const object::Tree& tree);

private:
    /// The corner of a face and the vectors along its two sides.
    struct Patch {
        Vec3 corner;
        Vec3 across;
        Vec3 up;
    };

    bool isSeen(Vec3 middle, double radius, double top) const;
    double mistAt(Vec3 place) const;
    Shading shadingOf(Vec3 place, Vec3 normal, float albedo) const;
    void addFace(const Patch& patch, const object::Material& material, const object::Windows& windows,
                 double distance);
    QRect boxAround(QPointF middle, QPointF half) const;

    const Camera& m_camera;
    const Night& m_night;
    Role m_role;
    std::vector<Decal>& m_decals;
    double m_pictureSize;
    std::array<Vec3, 4> m_sides; ///< The outward normals of the sides of the view.
};

} // namespace kamuro
