#include "core/render/scenery/decals.h"

#include "core/render/look/view.h"

namespace kamuro {
namespace {

/// Smoke is seen in front of a structure as well as behind it.
constexpr float smokeOverStructures = 0.4F;

/// In the pixels of a picture of size 1.
constexpr double smallestLampCore = 1.7;
constexpr double largestLampCore = 9;
/// A lamp that is too small to resolve dims more slowly than its area shrinks, because its core is clipped.
constexpr double lampDimming = 0.9;

Ramp rampOf(Vec3 line)
{
    return {static_cast<float>(line.x), static_cast<float>(line.y), static_cast<float>(line.z)};
}

} // namespace

DecalMaker::DecalMaker(const Camera& camera, const Night& night, Role role, std::vector<Decal>& decals)
    : m_camera(camera), m_night(night), m_role(role), m_decals(decals), m_pictureSize(Lens(camera).size)
{
    const QRectF picture({}, camera.size);
    const std::array corners{picture.topLeft(), picture.bottomLeft(), picture.bottomRight(),
                             picture.topRight()};
    for (std::size_t side = 0; side < m_sides.size(); ++side)
        m_sides[side] = camera.rayAt(corners[side]).cross(camera.rayAt(corners[(side + 1) % 4])).unit();
}

bool DecalMaker::isSeen(Vec3 middle, double radius, double top) const
{
    const Vec3 way = middle - m_camera.eye;
    for (const Vec3& side : m_sides) {
        if (way.dot(side) > radius)
            return false;
    }
    const double along = way.dot(m_camera.forward) / m_camera.distance;
    return m_role != Role::SceneryBehind || along > 0.9 || top < 0.3 * m_camera.eye.y * (1 - along);
}

double DecalMaker::mistAt(Vec3 place) const
{
    return m_night.mistAt((place - m_camera.eye).length());
}

Shading DecalMaker::shadingOf(Vec3 place, Vec3 normal, float albedo) const
{
    const Vec3 toSite = m_night.site - place;
    const auto mist = static_cast<float>(mistAt(place));
    const double fromTheSky = 0.62 + 0.25 * normal.y + 0.3 * normal.x;
    const double facing = std::max(0.12, 0.3 + 0.7 * normal.dot(toSite.unit()));
    Shading shading{
        (m_night.ambient * (albedo * static_cast<float>(fromTheSky))).towards(m_night.mist, mist),
        albedo * static_cast<float>(facing / (1 + toSite.dot(toSite) / (siteLightMetres * siteLightMetres)))};
    if (m_role == Role::Structure) {

        shading.smokeVisibility = smokeOverStructures;
    } else {
        // What is much nearer than the fireworks stands in front of all of them.
        shading.starVisibility = static_cast<float>(
            std::clamp(8 * (m_camera.depthOf(place) / m_camera.distance - 0.55), 0.0, 1.0));
        shading.smokeVisibility = shading.starVisibility;
    }
    return shading;
}

QRect DecalMaker::boxAround(QPointF middle, QPointF half) const
{
    const auto held = [](double pixel, int size) {
        return static_cast<int>(std::clamp<double>(pixel, 0, size));
    };
    const QSize size = m_camera.size;
    return {QPoint(held(middle.x() - half.x(), size.width()), held(middle.y() - half.y(), size.height())),
            QPoint(held(middle.x() + half.x() + 1, size.width()) - 1,
                   held(middle.y() + half.y() + 1, size.height()) - 1)};
}

void DecalMaker::addFace(const Patch& patch, const object::Material& material, const object::Windows& windows,
                         double distance)
{
    // In homogeneous pixels, where a face that reaches behind the eye needs no clipping.
    const Vec3 corner = m_camera.homogeneous(patch.corner - m_camera.eye);
    const Vec3 across = m_camera.homogeneous(patch.across);
    const Vec3 up = m_camera.homogeneous(patch.up);
    Box bounds;
    int behind = 0;
    for (const Vec3 each : {corner, corner + across, corner + up, corner + across + up}) {
        behind += each.z < 0.01 ? 1 : 0;
        bounds.add(each * (1 / std::max(each.z, 0.01)));
    }
    const QRect box = behind > 0 ? QRect({}, m_camera.size)
                                 : boxAround({bounds.middle().x, bounds.middle().y},
                                             {bounds.size().x / 2 + 1, bounds.size().y / 2 + 1});
    const double volume = across.cross(up).dot(corner);
    if (behind == 4 || box.isEmpty() || volume == 0)
        return;

    const Vec3 u = up.cross(corner) * (1 / volume);
    const Vec3 v = corner.cross(across) * (1 / volume);
    const Vec3 whole = across.cross(up) * (1 / volume);
    const auto edgeOf = [](Vec3 line) {
        return rampOf(line * (1 / std::max(std::sqrt(line.x * line.x + line.y * line.y), 1e-12)) +
                      Vec3{0, 0, 0.5});
    };
    const Vec3 middle = patch.corner + (patch.across + patch.up) * 0.5;
    const Vec3 normal = patch.across.cross(patch.up).unit();
    // Lights carry further through the mist than walls do.
    const auto clearness = static_cast<float>(1 - mistAt(middle));
    decal::Face face{
        {edgeOf(u), edgeOf(v), edgeOf(whole - u), edgeOf(whole - v)},
        {rampOf(u), rampOf(v), rampOf(whole)},
        shadingOf(middle, normal.dot(m_camera.eye - middle) > 0 ? normal : normal * -1, material.albedo),
        material.glow * clearness,
        material.glowAtTop,
        windows};
    if (windows.storey > 0) {
        face.windows.storey =
            std::max(1.0F, std::round(static_cast<float>(patch.up.length()) / windows.storey));
        face.windows.bay =
            std::max(1.0F, std::round(static_cast<float>(patch.across.length()) / windows.bay));
        face.windows.brightness *= std::sqrt(clearness);
        // From how fast each coordinate changes at the middle of the face.
        const double depth = std::max(m_camera.depthOf(middle), 1.0);
        const auto pixelsOf = [&](Vec3 line) {
            const Vec3 slope = (line - whole * 0.5) * depth;
            return static_cast<float>(1 / std::sqrt(slope.x * slope.x + slope.y * slope.y));
        };
        face.bayPixels = pixelsOf(u) / face.windows.bay;
        face.storeyPixels = pixelsOf(v) / face.windows.storey;
    }
    m_decals.push_back({face, box, static_cast<float>(distance)});
}

void DecalMaker::add(const object::Cuboid& cuboid)
{
    const auto& [centre, halves] = cuboid.solid;
    const double top = centre.y + halves[1].y;
    if (!isSeen(centre, (halves[0] + halves[1] + halves[2]).length(), top))
        return;
    const Vec3 away = m_camera.eye - centre;
    const double distance = (m_camera.eye - Vec3{centre.x,
                                                 std::clamp(m_camera.eye.y, std::min(top, 2 * centre.y - top),
                                                            std::max(top, 2 * centre.y - top)),
                                                 centre.z})
                                .length();
    for (std::size_t axis = 0; axis < halves.size(); ++axis) {
        const double out = away.dot(halves[axis]) / halves[axis].dot(halves[axis]);
        if (std::abs(out) <= 1)
            continue;
        const bool isWall = axis != 1;
        const Vec3 across = halves[axis == 0 ? 2 : 0];
        const Vec3 up = halves[isWall ? 1 : 2];
        object::Material material = cuboid.material;
        object::Windows windows = isWall ? cuboid.windows : object::Windows();
        windows.seed += axis;
        if (!isWall)
            material = {material.glow * (0.4F * material.glowAtTop), 1, material.albedo};
        else if (axis == 0)
            material.glow = material.glow * 0.6F;
        addFace({centre + halves[axis] * std::copysign(1, out) - across - up, across * 2, up * 2}, material,
                windows, distance);
    }
}

void DecalMaker::add(const object::Beam& beam)
{
    const Vec3 along = beam.to - beam.from;
    const Vec3 middle = beam.from + along * 0.5;
    if (!isSeen(middle, along.length(), beam.to.y))
        return;
    const Vec3 across = along.cross(middle - m_camera.eye).unit() * beam.width;
    addFace({beam.from - across * 0.5, across, along}, beam.material, {}, (middle - m_camera.eye).length());
}

void DecalMaker::add(const object::Lamp& lamp, float gain)
{
    // A depth bias, so that a lamp is drawn in front of the surface it is fixed to.
    constexpr double ahead = 12;
    if (!isSeen(lamp.place, 20 * lamp.radius, lamp.place.y) || !m_camera.faces(lamp.place))
        return;
    const double radius = lamp.radius * m_camera.focal / m_camera.depthOf(lamp.place) / m_pictureSize;
    const double core = std::clamp(radius, smallestLampCore, largestLampCore);
    const double pixels = std::max(1.5, core * m_pictureSize);
    const double spread = core * m_pictureSize / pixels;
    const Light light =
        lamp.light * static_cast<float>(gain * std::pow(std::min(1.0, radius / core), lampDimming) *
                                        std::sqrt(1 - mistAt(lamp.place)));
    const float brightest = std::max({light.red, light.green, light.blue});
    const double halo =
        std::max(pixels, core * m_pictureSize * std::min(8.0, 5.5 * std::sqrt(1.0 * brightest)));
    const QPointF at = m_camera.project(lamp.place);
    const QRect box = boxAround(at, {halo, halo});
    if (brightest == 0 || box.isEmpty())
        return;
    // A bright core clips toward white.
    const float white = 0.3F * brightest * std::min(1.0F, brightest);
    m_decals.push_back(
        {decal::Lamp{static_cast<float>(at.x()), static_cast<float>(at.y()), static_cast<float>(pixels),
                     static_cast<float>(halo),
                     (light + Light{white, white, white}) * static_cast<float>(2.2 * spread * spread),
                     light * 0.2F},
         box, static_cast<float>((lamp.place - m_camera.eye).length() - ahead)});
}

void DecalMaker::add(const object::Tree& tree)
{
    constexpr float leafAlbedo = 0.085F;
    const Vec3 middle = tree.foot + Vec3{0, 0.46 * tree.height, 0};
    if (!isSeen(middle, tree.height, tree.height) || m_camera.depthOf(middle) < tree.height)
        return;
    const double scale = m_camera.focal / m_camera.depthOf(middle);
    const QPointF at = m_camera.project(middle);
    const QPointF half =
        QPointF(tree.radius, std::lerp(tree.radius, 0.54 * tree.height, m_camera.up.y * m_camera.up.y)) *
        scale;
    const QRect box = boxAround(at, half * 1.1 + QPointF(1, 1));
    const auto seed = static_cast<float>(std::fmod(std::abs(tree.foot.x) * 7.3, 1));
    if (!box.isEmpty())
        m_decals.push_back(
            {decal::Crown{static_cast<float>(at.x()), static_cast<float>(at.y()),
                          static_cast<float>(half.x()), static_cast<float>(half.y()), seed, tree.isConifer,
                          shadingOf(middle, m_camera.forward * -1, leafAlbedo * (0.6F + 0.8F * seed))},
             box, static_cast<float>((middle - m_camera.eye).length())});
}

} // namespace kamuro
