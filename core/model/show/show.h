#pragma once

#include "core/base/vec3.h"
#include "core/model/show/camera_settings.h"
#include "core/model/show/cue_list.h"
#include "core/model/show/music.h"
#include "core/model/show/pattern.h"
#include "core/model/show/scene.h"
#include "core/model/show/structure.h"

namespace kamuro {

/// A place from which cues are fired, in metres.
struct Position {
    PositionId id = PositionId::fresh();
    QString name;
    double x = 0;
    double z = 0;
    QString group;
    bool guessed = false;
    double y = 0;
    StructureId structure; ///< It moves with this one, if there is one.

    Vec3 place() const { return {x, y, z}; }
    /// Its number, if it is named after its group as a laid-out row is: 3 for "Ring 3" in the group "Ring".
    /// Else 0.
    int numberInRow() const;
    /// What the positions of one structure, or of one such row, have in common. It is empty for the others.
    using Row = std::pair<StructureId, QString>;
    Row row() const { return {structure, structure || numberInRow() == 0 ? QString() : group}; }
    /// Whether both are on one structure, or in one such row.
    bool isInRowWith(const Position& other) const { return row() != Row() && row() == other.row(); }

    bool operator==(const Position&) const = default;
};

/// A named moment of the show.
struct Marker {
    MarkerId id = MarkerId::fresh();
    QString name;
    double time = 0;
    bool composed = false;

    bool operator==(const Marker&) const = default;
};

/// The part of the sky that the camera frames, in metres: its centre and its size.
struct Framing {
    double x = 0;
    double y = 140;
    double width = 560;
    double height = 315;
    bool follows = false; ///< Nobody has set it, so edits change it to hold the cues.

    bool operator==(const Framing&) const = default;
};

/// That of a new show with a picture of this shape.
Framing usualFraming(Aspect aspect);

constexpr Range trailLengths{0.01, 0.5};
constexpr Range framingSizes{1, 100'000};
constexpr double usualRoughness = 0.5;

/// What holds for a whole show; settingsFields() explains each field.
struct ShowSettings {
    QString title;
    double trail = 0.08;
    double glow = 1;
    double exposure = 0;
    double smoke = 1;
    double wind = 0;
    double roughness = usualRoughness;
    double end = 0;
    Scene scene;
    Aspect aspect = Aspect::Wide;
    Framing framing;
    CameraSettings camera;
    EffectSound sound;

    /// The mode that the camera is really in: over a photo, and without keys to follow, it is fixed.
    CameraMode cameraMode() const;

    bool operator==(const ShowSettings&) const = default;
};

/// Everything that a .kshow file holds. Copies are cheap, as they share their lists and presets.
struct Show {
    ShowSettings settings;
    QList<Position> positions;
    QList<PresetRef> presets; ///< The show's own copies. Every cue's preset is here.
    CueList cues;
    QList<Marker> markers;
    Music music;
    QList<Structure> structures;
    QList<Pattern> patterns;
    /// Positions that only patterns and blocks have, each with the position of the site that it stands on.
    /// They keep cues apart that a block sends different ways, as after one of their positions is removed.
    PositionMap aliases;

    /// These give null for an id that the show does not have.
    PresetRef preset(PresetId id) const;
    const Position* position(PositionId id) const;
    const Pattern* pattern(PatternId id) const;
    const Structure* structure(StructureId id) const;

    /// The position of the site that an alias stands on. Any other id gives itself.
    PositionId onSite(PositionId id) const { return aliases.value(id, id); }
    Vec3 placeOf(PositionId id) const;
    /// From left to right. Those of a structure or a row stay together, in their own order.
    QList<Position> sortedPositions() const;
    /// Changes the cues of the show and those of its patterns. `edit` must leave the id alone.
    void editEveryCue(const std::function<void(Cue&)>& edit);
    void editEveryShot(const std::function<void(Shot&)>& edit);
    bool operator==(const Show& other) const;
};

using ShowRef = std::shared_ptr<const Show>;

/// The nearest position; none if there are none.
PositionId positionNear(const QList<Position>& positions, Vec3 place);

const Fields<Position>& positionFields();
const Fields<Marker>& markerFields();
const Fields<ShowSettings>& settingsFields();

} // namespace kamuro
