#pragma once

#include "core/base/id.h"
#include "core/fields/field.h"

namespace kamuro {

/// The part that a section plays in the show's story. With none, a marker only names a moment.
enum class SectionRole : std::uint8_t {
    None,
    Opening,
    Quiet,
    Groove,
    Build,
    FalseFinale,
    Blackout,
    MyFigure,
    Finale
};

/// A named moment of the show. With a role, it starts a section that lasts until the next such marker.
/// markerFields() explains each field.
struct Marker {
    MarkerId id = MarkerId::fresh();
    QString name;
    double time = 0;
    bool composed = false;
    SectionRole role = SectionRole::None;
    double intensity = 0.5;
    Palette colors;

    bool startsSection() const { return role != SectionRole::None; }
    bool isClimax() const { return role == SectionRole::Finale || role == SectionRole::FalseFinale; }
    /// The marker as the user has moved it.
    Marker movedTo(double moment) const { return {id, name, moment, false, role, intensity, colors}; }
    bool operator==(const Marker&) const = default;
};

const Fields<Marker>& markerFields();

/// From a marker with a role to the next such, and from any other to the next marker. The last has no end.
Range sectionOf(const Marker& marker, const QList<Marker>& all);
/// The last marker that is not after this time; null if there is none.
const Marker* markerAt(const QList<Marker>& markers, double time);

} // namespace kamuro
