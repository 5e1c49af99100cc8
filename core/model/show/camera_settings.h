#pragma once

#include "core/base/id.h"
#include "core/fields/field.h"

namespace kamuro {

/// Where a camera stands and what it looks at. It never rolls, so the horizon is level.
struct Pose {
    Vec3 eye{0, 2, 400};
    Vec3 target{0, 150, 0};
    double fov = 40; ///< From the top of the picture to the bottom, in degrees.
    double shift = 0;

    bool operator==(const Pose&) const = default;
};

/// A pose at a time; cameraKeyFields() explains each field.
struct CameraKey : Pose {
    CameraKeyId id = CameraKeyId::fresh();
    double time = 0;
    bool cut = false;

    bool operator==(const CameraKey& other) const
    {
        return Pose::operator==(other) && time == other.time && cut == other.cut;
    }
};

/// A named place to watch from; viewFields() explains each field.
struct NamedView : Pose {
    QString name;
    double from = 0;
    double to = 0;

    bool operator==(const NamedView&) const = default;
};

/// In order of time.
using CameraKeys = QList<CameraKey>;

enum class CameraMode : std::uint8_t { Fixed, Keys, Director };

/// How the fixed camera has been moved from where it frames the show; cameraFields() explains each field.
struct CameraMove {
    double orbit = 0;
    double tilt = 0;
    double zoom = 1;
    double x = 0;
    double y = 0;

    bool operator==(const CameraMove&) const = default;
};

/// How a show is filmed. Each mode leaves the settings of the others as they are.
struct CameraSettings {
    CameraMode mode = CameraMode::Fixed;
    CameraMove fixed;
    CameraKeys keys;
    QList<NamedView> views;
    bool calm = false; ///< It moves slowly and never cuts. Not saved.

    bool operator==(const CameraSettings&) const = default;
};

constexpr Range orbits{-75, 75};
constexpr Range tilts{0, 20};
constexpr Range zooms{0.1, 10};
constexpr Range cameraShifts{-10'000, 10'000};
constexpr Range fieldsOfView{1, 140};
constexpr double farthestEye = 500'000;

const kind::Choice& cameraModes();
/// All but the keys and the views.
Fields<CameraSettings> cameraFields();
const Fields<CameraKey>& cameraKeyFields();

const Fields<NamedView>& viewFields();

/// The view that takes the place of a moving camera at this time, or null.
const NamedView* viewFilmingAt(const CameraSettings& camera, double time);
/// The camera that films the whole show from there.
CameraSettings cameraFrom(const Pose& pose);

/// What is wrong with a key whose fields are each within their limits.
struct KeyFault {
    qsizetype index = 0;
    QString field; ///< Its key in a file.
    QString cause;
};

/// The keys may be in any order.
std::optional<KeyFault> firstFaultIn(const CameraKeys& keys);
std::optional<KeyFault> firstFaultIn(const QList<NamedView>& views);

} // namespace kamuro
