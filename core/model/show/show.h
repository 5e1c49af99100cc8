#pragma once

#include "core/base/vec3.h"
#include "core/model/show/camera_settings.h"
#include "core/model/show/cue_list.h"
#include "core/model/show/marker.h"
#include "core/model/show/music.h"
#include "core/model/show/named_set.h"
#include "core/model/show/pattern.h"
#include "core/model/show/position_group.h"
#include "core/model/show/prices.h"
#include "core/model/show/scene.h"
#include "core/model/show/structure.h"
#include "core/model/show/title.h"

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
    StructureId structure; ///< The position moves with this structure, if it has one.

    Vec3 place() const { return {x, y, z}; }
    /// Its number if its name is its group's plus a number, as in a generated row: 3 for "Ring 3" in the
    /// group "Ring". Otherwise 0.
    int numberInRow() const;
    /// A key shared by the positions of one structure or one such row. It is empty for other positions.
    using Row = std::pair<StructureId, QString>;
    Row row() const { return {structure, structure || numberInRow() == 0 ? QString() : group}; }
    /// Whether both are on one structure, or in one such row.
    bool isInRowWith(const Position& other) const { return row() != Row() && row() == other.row(); }

    bool operator==(const Position&) const = default;
};

/// The part of the sky that the camera frames, in metres: its centre and its size.
struct Framing {
    double x = 0;
    double y = 140;
    double width = 560;
    double height = 315;
    bool follows = false; ///< The user has not set it, so edits refit it to the cues.

    bool operator==(const Framing&) const = default;
};

/// The framing of a new show with this aspect.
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
    Palette palette;
    Scene scene;
    Aspect aspect = Aspect::Wide;
    Framing framing;
    CameraSettings camera;
    EffectSound sound;
    QString currency;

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
    QList<PositionGroup> groups; ///< Only those whose limits someone has set.
    QList<NamedSet> sets;
    QList<Title> titles;
    QList<CaliberPrice> prices;
    /// Maps extra position ids, used only by patterns and blocks, to real positions. They let a block send
    /// two cues to different places although the cues share a real position, as after a position is removed.
    PositionMap aliases;

    /// These give null for an id that the show does not have.
    PresetRef preset(PresetId id) const;
    const Position* position(PositionId id) const;
    const Pattern* pattern(PatternId id) const;
    const Structure* structure(StructureId id) const;

    /// The real position that an alias refers to. Any other id is returned unchanged.
    PositionId onSite(PositionId id) const { return aliases.value(id, id); }
    /// False for a cue of a muted set.
    bool fires(const Cue& cue) const { return sets.isEmpty() || firesSet(sets, cue.set()); }
    Vec3 placeOf(PositionId id) const;
    /// Its limits as they are set. Otherwise a bridge, a tower or a wheel fires only comets, mines and
    /// fountains, if the site has another place for the rest.
    PositionGroup groupOf(const Position& position) const;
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

const Fields<ShowSettings>& settingsFields();

} // namespace kamuro
