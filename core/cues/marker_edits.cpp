#include "core/cues/marker_edits.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/cues/cue_edits.h"
#include "core/model/show/names.h"

#include <algorithm>

namespace kamuro {

Show withNewMarker(Show show, double time)
{
    QStringList names;
    for (const Marker& marker : std::as_const(show.markers))
        names.append(marker.name);
    show.markers.append(
        {.name = freeName(QString(QT_TRANSLATE_NOOP("Name", "Marker %1")).arg(names.size() + 1), names),
         .time = std::clamp(toMilliseconds(time), 0.0, limits::showSeconds)});
    return show;
}

Show withMarkersAdded(Show show, const QList<Marker>& markers)
{
    QMultiHash<double, QString> known;
    for (const Marker& marker : std::as_const(show.markers))
        known.insert(marker.time, marker.name);
    for (Marker marker : markers) {
        if (marker.name.isEmpty() ? known.contains(marker.time) : known.contains(marker.time, marker.name))
            continue;
        if (marker.name.isEmpty())
            marker.name = QString(QT_TRANSLATE_NOOP("Name", "Marker %1")).arg(show.markers.size() + 1);
        show.markers.append(marker);
    }
    return show;
}

Show withMarker(Show show, const Marker& marker)
{
    const auto own = std::ranges::find(show.markers, marker.id, &Marker::id);
    if (own == show.markers.end())
        return show;
    const double later = marker.time - std::exchange(*own, marker).time;
    return withCues(
        show,
        shifted(cuesIn(show, cuesWhere(show, [&](const Cue& cue) { return cue.marker() == marker.id; })),
                later));
}

Show withoutMarker(Show show, MarkerId id)
{
    show.markers.removeIf([id](const Marker& marker) { return marker.id == id; });
    return withEachCue(show, cuesWhere(show, [id](const Cue& cue) { return cue.marker() == id; }),
                       [](Cue& cue) { cue.setMarker({}); });
}

std::optional<double> nextStop(const Show& show, const Schedule& schedule, double time, bool forward)
{
    constexpr double same = 0.0005;
    std::optional<double> stop;
    const auto offer = [&](double other) {
        if ((forward ? other - time : time - other) > same &&
            (!stop || std::abs(other - time) < std::abs(*stop - time)))
            stop = other;
    };
    const auto scheduled = schedule.from(time + (forward ? 2 * same : -same));
    if (scheduled != (forward ? schedule.cues().end() : schedule.cues().begin()))
        offer((forward ? scheduled : std::prev(scheduled))->time);
    for (const Marker& marker : show.markers)
        offer(marker.time);
    return stop;
}

Show withTitle(Show show, const Title& title)
{
    if (const auto own = std::ranges::find(show.titles, title.id, &Title::id); own != show.titles.end())
        *own = title;
    else
        show.titles.append(title);
    return show;
}

Show withoutTitle(Show show, TitleId id)
{
    show.titles.removeIf([id](const Title& title) { return title.id == id; });
    return show;
}

} // namespace kamuro
