#pragma once

#include "core/fields/field.h"
#include <QSize>

namespace kamuro {

enum class SceneType : std::uint8_t { Field, City, Mountains, Lake, Photo, Plain, Black };

/// What sound echoes from.
enum class Echoes : std::uint8_t { Field, City, Lake, Mountains };

/// The traits of a type of scene. Other code asks a Scene for these instead of testing its type.
struct SceneTraits {
    bool hasAir = true; ///< Haze catches the light, and structures are seen.
    bool hasSky = true; ///< It has stars, a moon and dusk.
    bool hasLand = false;
    bool hasWater = false;
    bool hasCityLights = false;
    bool isPhoto = false;
    double foreground = 0; ///< The least share of the picture's height that lies below the ground line.
    Echoes echoes = Echoes::Field;
};

SceneTraits traitsOf(SceneType type);

constexpr Range horizons{0, 0.9};
constexpr Range photoZooms{1, 5};

/// Which part of a photo fills the picture.
struct PhotoCrop {
    double zoom = 1;
    // From −1, where the photo's left or lower edge is in the picture, to 1.
    double x = 0;
    double y = 0;

    bool operator==(const PhotoCrop&) const = default;
};

/// What is around the fireworks; sceneFields() explains each field.
struct Scene {
    SceneType type = SceneType::Field;
    double stars = 0.4;
    double moon = 0;
    double dusk = 0.1;
    // Absolute; a show file holds them relative to itself.
    QString photo;
    QString mask;
    QString paintedMask; ///< A PNG in Base64. It overrides `mask`.
    PhotoCrop crop;
    double horizon = 0.2;
    double brightness = 0.6;
    /// If this scene replaces the show's own, the type of that one, whose framing is kept. Not saved.
    std::optional<SceneType> framedAs;

    /// Nothing but the fireworks.
    static Scene black() { return {.type = SceneType::Black}; }
    /// A bare sky, to look at one preset in.
    static Scene plain() { return {.type = SceneType::Plain, .stars = 0, .dusk = 0.03}; }

    bool hasAir() const { return traitsOf(type).hasAir; }
    bool hasSky() const { return traitsOf(type).hasSky; }
    bool hasLand() const { return traitsOf(type).hasLand; }
    bool hasWater() const { return traitsOf(type).hasWater; }
    bool hasCityLights() const { return traitsOf(type).hasCityLights; }
    bool isPhoto() const { return traitsOf(type).isPhoto; }
    bool isFramedAsPhoto() const { return traitsOf(framedAs.value_or(type)).isPhoto; }
    /// As in SceneTraits, but for a photo it is `horizon`.
    double foreground() const
    {
        return isFramedAsPhoto() ? horizon : traitsOf(framedAs.value_or(type)).foreground;
    }
    bool operator==(const Scene&) const = default;
};

/// The scene with another type, for one pass of a show. The picture stays framed as it was, so that all
/// passes line up, unless the new scene needs more room for its foreground.
Scene standingIn(const Scene& scene, SceneType type);
inline Scene blackInPlaceOf(const Scene& scene)
{
    return standingIn(scene, SceneType::Black);
}

enum class Aspect : std::uint8_t { Wide, Cinema, Classic, Square, Portrait, Upright, Free };

/// Width over height; 0 for Free.
double ratioOf(Aspect aspect);
/// The same, but 16:9 for Free.
double usualRatioOf(Aspect aspect);
/// A size in even pixels with that aspect, whose shorter side is given. Free counts as 16:9.
QSize sizeFor(Aspect aspect, int shorter);
const kind::Choice& aspects();
const kind::Choice& sceneTypes();

Fields<Scene> sceneFields();

} // namespace kamuro
