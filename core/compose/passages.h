#pragma once

#include "core/compose/bars.h"
#include "core/model/show/marker.h"

namespace kamuro {

/// The bars of one section, with what Compose is to make of them.
struct Passage {
    QList<Bar> bars;
    SectionRole role = SectionRole::Groove;
    int barsInMotif = 4;
    double heat = 0; ///< As that of a bar.
    int theme =
        -1; ///< Passages of a song that sound alike share it. Only those of grooves and quiet ones count.
    std::optional<double> wall;   ///< The time of the wall of shells that ends it.
    std::optional<Marker> marker; ///< Set if the section was there before, and is kept.

    Range seconds() const { return {bars.first().start(), bars.last().end}; }
    bool isClimax() const { return role == SectionRole::Finale || role == SectionRole::FalseFinale; }
};

/// A song's place among the songs of a show.
struct SongPlace {
    double ending = 0; ///< The time of its last strong hit.
    bool isFirst = true;
    bool isLast = true;
};

/// Plans the sections of a song. Each song rises to a climax at its ending; the first also gets the opening.
QList<Passage> passagesOf(QList<Bar> bars, const Rhythm& rhythm, const SongPlace& place);

/// The plan, in which the bars of a section that is kept make one passage.
QList<Passage> withSectionKept(const QList<Passage>& plan, const Marker& marker, Range seconds);

} // namespace kamuro
