#pragma once

#include "core/render/scenery/worlds.h"

namespace kamuro {

/// a·x + b·y + c, of the middle of a pixel.
struct Ramp {
    float a = 0;
    float b = 0;
    float c = 0;
};

/// What a surface gives to the pixels that it covers.
struct Shading {
    Light light;

    /// These are as in a SceneTile.
    float catches = 0;
    float open = 1;
    float through = 1;
};

/// Objects as one camera sees them, in pixels.
namespace decal {

/// A flat quadrilateral.
struct Face {
    /// Opposite ones are two apart. Each is the share of a pixel that is inside it, where that is from 0
    /// to 1.
    std::array<Ramp, 4> edges;
    /// Across and up the face, from 0 to 1, are the first and the second over the third.
    std::array<Ramp, 3> map;
    Shading shading;
    Light glow;
    float glowAtTop = 1;
    object::Windows windows; ///< Here `storey` and `bay` are their numbers.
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

struct Decal {
    std::variant<decal::Face, decal::Lamp, decal::Crown, decal::Moon> form;
    QRect box;          ///< Within the picture.
    float distance = 0; ///< The nearest are painted first.
};

/// The night as it lights and veils objects.
struct Night {
    Light ambient; ///< On a white surface.
    Light mist;
    Vec3 site;                  ///< Where the light of the fireworks comes from.
    double clearMetres = 0;     ///< The mist begins this far from the eye.
    double mistMetres = 12'000; ///< Over this distance from there, it takes half of a object's light.

    /// The fraction that it has taken this far from the eye.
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
    /// The corner of a face and the ways along its two sides.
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
