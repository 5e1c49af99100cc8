#pragma once

#include "core/fields/field.h"
#include <QSize>

namespace kamuro {

enum class SceneType : std::uint8_t { Field, City, Mountains, Lake, Photo, Plain, Black };

/// What is around the fireworks; sceneFields() explains each field.
struct Scene {
    SceneType type = SceneType::Field;
    double stars = 0.4;
    double moon = 0;
    double dusk = 0.1;
    // Absolute; a show file holds them relative to itself.
    QString photo;
    QString mask;
    QString paintedMask; ///< A PNG in Base64. It goes before `mask`.
    double horizon = 0.2;
    double brightness = 0.6;
    /// The scene whose framing this one keeps, where it stands in for the show's own. Not saved.
    std::optional<SceneType> framedAs;

    bool hasWater() const { return type == SceneType::City || type == SceneType::Lake; }
    bool hasLand() const { return hasWater() || type == SceneType::Field || type == SceneType::Mountains; }
    SceneType framing() const { return framedAs.value_or(type); }
    /// The least share of the picture's height that lies below the ground line.
    double foreground() const;
    bool operator==(const Scene&) const = default;
};

/// The scene with another type, for one pass of a show. The picture stays framed as it was, so that all
/// passes line up, unless the new scene needs more room for its foreground.
Scene standingIn(const Scene& scene, SceneType type);

enum class Aspect : std::uint8_t { Wide, Cinema, Classic, Square, Portrait, Upright, Free };

/// Width over height; 0 for Free.
double ratioOf(Aspect aspect);
/// The same, but 16:9 for Free.
double usualRatioOf(Aspect aspect);
/// An even size of that shape, whose shorter side is given. Free counts as 16:9.
QSize sizeFor(Aspect aspect, int shorter);
const kind::Choice& aspects();
const kind::Choice& sceneTypes();

const Fields<Scene>& sceneFields();

} // namespace kamuro
