#include "core/model/show/marker.h"

#include "core/base/limits.h"
#include "core/model/show/music.h"

namespace kamuro {

const Fields<Marker>& markerFields()
{
    static const Fields<Marker> fields{
        field("name", &Marker::name, kind::Text{limits::nameLength}, QT_TRANSLATE_NOOP("Field", "Name"),
              QT_TRANSLATE_NOOP("Field", "What the moment is called"))
            .in(Section::Marker),
        field("time", &Marker::time, momentKind(), QT_TRANSLATE_NOOP("Field", "Time"),
              QT_TRANSLATE_NOOP("Field", "When it is"))
            .in(Section::Marker),
        field("role", &Marker::role,
              kind::Choice{
                  {{SectionRole::None, "none", QT_TRANSLATE_NOOP("Field", "None: only a marker")},
                   {SectionRole::Opening, "opening", QT_TRANSLATE_NOOP("Field", "Opening")},
                   {SectionRole::Quiet, "quiet", QT_TRANSLATE_NOOP("Field", "Quiet")},
                   {SectionRole::Groove, "groove", QT_TRANSLATE_NOOP("Field", "Groove")},
                   {SectionRole::Build, "build", QT_TRANSLATE_NOOP("Field", "Build")},
                   {SectionRole::FalseFinale, "false-finale", QT_TRANSLATE_NOOP("Field", "False finale")},
                   {SectionRole::Blackout, "blackout", QT_TRANSLATE_NOOP("Field", "Blackout")},
                   {SectionRole::MyFigure, "my-figure", QT_TRANSLATE_NOOP("Field", "My figure")},
                   {SectionRole::Finale, "finale", QT_TRANSLATE_NOOP("Field", "Finale")}}},
              QT_TRANSLATE_NOOP("Field", "Role"),
              QT_TRANSLATE_NOOP("Field", "What Compose fires from here to the next marker that has a role"))
            .in(Section::Marker),
        field("intensity", &Marker::intensity, kind::Number{{0, 1}, Unit::Fraction, 0, {0, 1}},
              QT_TRANSLATE_NOOP("Field", "Intensity"),
              QT_TRANSLATE_NOOP("Field", "How much Compose fires in this section"))
            .in(Section::Marker)
            .when(&Marker::startsSection),
        field("colors", &Marker::colors, kind::Colors{}, QT_TRANSLATE_NOOP("Field", "Colours"),
              QT_TRANSLATE_NOOP("Field", "The main colour of this section, and a second one"))
            .in(Section::Marker)
            .when(&Marker::startsSection),

        field("composed", &Marker::composed, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Composed"),
              QT_TRANSLATE_NOOP("Field",
                                "Compose wrote it and nobody has changed it, so a new draft replaces it")),
    };
    return fields;
}

Range sectionOf(const Marker& marker, const QList<Marker>& all)
{
    Range seconds{marker.time, HUGE_VAL};
    for (const Marker& other : all) {
        if ((other.startsSection() || !marker.startsSection()) && other.time > marker.time)
            seconds.max = std::min(seconds.max, other.time);
    }
    return seconds;
}

const Marker* markerAt(const QList<Marker>& markers, double time)
{
    const Marker* last = nullptr;
    for (const Marker& marker : markers)
        last = marker.time <= time && (last == nullptr || marker.time >= last->time) ? &marker : last;
    return last;
}

} // namespace kamuro
