#include "core/cuesheet/export/early_ignitions.h"

#include "core/base/tr.h"
#include "core/text/shown_name.h"
#include "core/text/time_text.h"

#include <span>

namespace kamuro {

QString earlyIgnitionsText(const Schedule& schedule)
{
    constexpr std::size_t mostNamed = 6;
    const std::vector<const ScheduledCue*> early = schedule.litEarly();
    if (early.empty())
        return {};
    QStringList names;
    for (const ScheduledCue* cue : std::span(early).first(std::min(early.size(), mostNamed)))
        names.append(Tr::tr("%1 at %2").arg(shownName(cue->preset->name), momentText(cue->time)));
    if (early.size() > mostNamed)
        names.append(QStringLiteral("…"));
    const double seconds = -std::ranges::min(early, {}, &ScheduledCue::ignition)->ignition;
    return Tr::tr("%n cue(s) must be lit up to %1 before the show starts: %2", nullptr,
                  static_cast<int>(early.size()))
        .arg(quantityText(seconds, Unit::Seconds, 2), names.join(u", "));
}

} // namespace kamuro
