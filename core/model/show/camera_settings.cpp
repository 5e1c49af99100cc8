#include "core/model/show/camera_settings.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/show/names.h"
#include <QSet>
#include <span>

namespace kamuro {
namespace {

/// Empty if there is none.
QString faultOf(const Pose& pose)
{
    constexpr double nearestTarget = 0.01;
    if (pose.eye.y < 0)
        return Tr::tr("the eye is under the ground");
    return (pose.target - pose.eye).length() < nearestTarget ? Tr::tr("the eye is on its target") : QString();
}

Fields<CameraMove> fixedCameraFields()
{
    return {
        field("orbit", &CameraMove::orbit, kind::Number{orbits, Unit::Degrees, 0, orbits},
              QT_TRANSLATE_NOOP("Field", "Orbit"),
              QT_TRANSLATE_NOOP("Field", "How far to the right around the site the camera stands"))
            .in(Section::Camera),
        field("tilt", &CameraMove::tilt, kind::Number{tilts, Unit::Degrees, 1, tilts},
              QT_TRANSLATE_NOOP("Field", "From above"),
              QT_TRANSLATE_NOOP("Field", "How steeply the camera looks down on the site"))
            .in(Section::Camera),
        field("zoom", &CameraMove::zoom, kind::Number{zooms, Unit::Fraction, 0, {0.3, 3}},
              QT_TRANSLATE_NOOP("Field", "Zoom"),
              QT_TRANSLATE_NOOP("Field", "How large the show is in the picture"))
            .in(Section::Camera),
        field("x", &CameraMove::x, kind::Number{cameraShifts, Unit::Metres, 0, {}},
              QT_TRANSLATE_NOOP("Field", "Camera right"),
              QT_TRANSLATE_NOOP("Field", "How far the camera has moved to the right"))
            .in(Section::Camera),
        field("y", &CameraMove::y, kind::Number{cameraShifts, Unit::Metres, 0, {}},
              QT_TRANSLATE_NOOP("Field", "Camera up"),
              QT_TRANSLATE_NOOP("Field", "How far the camera has moved up"))
            .in(Section::Camera),
    };
}

} // namespace

const kind::Choice& cameraModes()
{
    static const kind::Choice choice{
        {{CameraMode::Fixed, "fixed", QT_TRANSLATE_NOOP("Field", "Stands still")},
         {CameraMode::Keys, "keys", QT_TRANSLATE_NOOP("Field", "Follows my keys")},
         {CameraMode::Director, "director", QT_TRANSLATE_NOOP("Field", "Follows the director")}}};
    return choice;
}

Fields<CameraSettings> cameraFields()
{
    Fields<CameraSettings> fields{
        field("mode", &CameraSettings::mode, cameraModes(), QT_TRANSLATE_NOOP("Field", "Camera"),
              QT_TRANSLATE_NOOP(
                  "Field",
                  "The director films the show by itself. Over a photo the camera always stands still"))
            .in(Section::Camera)};
    addPart(fields, {}, fixedCameraFields(), [](auto& camera) { return &camera.fixed; });
    for (Field<CameraSettings>& entry : std::span(fields).subspan(1))
        entry.applyOnlyWhen([](const CameraSettings& camera) { return camera.mode == CameraMode::Fixed; });
    return fields;
}

const Fields<CameraKey>& cameraKeyFields()
{
    const kind::Place place{farthestEye};
    static const Fields<CameraKey> fields{
        field("time", &CameraKey::time, momentKind(), QT_TRANSLATE_NOOP("Field", "Time"),
              QT_TRANSLATE_NOOP("Field", "When the camera is there"))
            .in(Section::Camera),
        field<CameraKey, Vec3>("eye", &CameraKey::eye, place, QT_TRANSLATE_NOOP("Field", "Eye"),
                               QT_TRANSLATE_NOOP("Field", "Where the camera stands"))
            .in(Section::Camera),
        field<CameraKey, Vec3>("target", &CameraKey::target, place, QT_TRANSLATE_NOOP("Field", "Target"),
                               QT_TRANSLATE_NOOP("Field", "What it looks at"))
            .under(Section::Camera),
        field<CameraKey, double>(
            "fov", &CameraKey::fov, kind::Number{fieldsOfView, Unit::Degrees, 0, {5, 100}},
            QT_TRANSLATE_NOOP("Field", "Lens"),
            QT_TRANSLATE_NOOP("Field", "The angle from the top of the picture to the bottom"))
            .in(Section::Camera),
        field("cut", &CameraKey::cut, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Cut"),
              QT_TRANSLATE_NOOP("Field", "The camera rests at the key before, and then jumps to this one"))
            .in(Section::Camera),
        field<CameraKey, double>(
            "shift", &CameraKey::shift, kind::Number{{-1, 1}, Unit::Fraction, 0, {-0.5, 0.5}},
            QT_TRANSLATE_NOOP("Field", "Lens shift"),
            QT_TRANSLATE_NOOP(
                "Field", "Moves the picture up by this much of its height, and keeps upright things upright"))
            .under(Section::Camera),
    };
    return fields;
}

std::optional<KeyFault> firstFaultIn(const CameraKeys& keys)
{

    QSet<qint64> milliseconds;
    for (qsizetype index = 0; index < keys.size(); ++index) {
        const CameraKey& key = keys[index];
        if (milliseconds.contains(qRound64(key.time * 1000)))
            return KeyFault{index, "time", Tr::tr("there are two keys at %1 s").arg(key.time)};
        if (const QString cause = faultOf(key); !cause.isEmpty())
            return KeyFault{index, "eye", cause};
        milliseconds.insert(qRound64(key.time * 1000));
    }
    return {};
}

std::optional<KeyFault> firstFaultIn(const QList<NamedView>& views)
{
    QSet<QString> names;
    for (qsizetype index = 0; index < views.size(); ++index) {
        const QString key = nameKey(views[index].name);
        if (cameraModes().withKey(key) != nullptr)
            return KeyFault{index, "name", Tr::tr("“%1” is the name of a camera mode").arg(key)};
        if (key.isEmpty() || names.contains(key))
            return KeyFault{index, "name", Tr::tr("a view needs a name of its own")};
        if (views[index].to > 0 && views[index].to < views[index].from)
            return KeyFault{index, "to", Tr::tr("a view cannot stop filming before it starts")};
        if (const QString cause = faultOf(views[index]); !cause.isEmpty())
            return KeyFault{index, "eye", cause};
        names.insert(key);
    }
    return {};
}

const Fields<NamedView>& viewFields()
{
    const kind::Place place{farthestEye};
    static const Fields<NamedView> fields{
        field("name", &NamedView::name, kind::Text{limits::nameLength}, QT_TRANSLATE_NOOP("Field", "Name"),
              QT_TRANSLATE_NOOP("Field", "What exports call the view"))
            .in(Section::Camera),
        field<NamedView, Vec3>("eye", &NamedView::eye, place, QT_TRANSLATE_NOOP("Field", "Eye"),
                               QT_TRANSLATE_NOOP("Field", "Where the camera stands"))
            .in(Section::Camera),
        field<NamedView, double>(
            "fov", &NamedView::fov, kind::Number{fieldsOfView, Unit::Degrees, 0, {5, 100}},
            QT_TRANSLATE_NOOP("Field", "Lens"),
            QT_TRANSLATE_NOOP("Field", "The angle from the top of the picture to the bottom"))
            .in(Section::Camera),
        field<NamedView, Vec3>("target", &NamedView::target, place, QT_TRANSLATE_NOOP("Field", "Target"),
                               QT_TRANSLATE_NOOP("Field", "What it looks at"))
            .under(Section::Camera),
        field("from", &NamedView::from, momentKind(), QT_TRANSLATE_NOOP("Field", "Films from"),
              QT_TRANSLATE_NOOP("Field", "When the director or the keys cut to this view"))
            .under(Section::Camera),
        field("to", &NamedView::to, momentKind(), QT_TRANSLATE_NOOP("Field", "Films until"),
              QT_TRANSLATE_NOOP("Field", "When they take over again"))
            .under(Section::Camera),
    };
    return fields;
}

const NamedView* viewFilmingAt(const CameraSettings& camera, double time)
{
    const auto films = [time](const NamedView& view) { return time >= view.from && time < view.to; };
    const auto found = std::ranges::find_if(camera.views, films);
    return found != camera.views.end() && !camera.calm ? &*found : nullptr;
}

CameraSettings cameraFrom(const Pose& pose)
{
    return {.mode = CameraMode::Keys, .keys = {{pose}}};
}

} // namespace kamuro
