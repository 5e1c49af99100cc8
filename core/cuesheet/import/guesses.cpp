#include "core/cuesheet/import/guesses.h"

#include "core/model/preset/caliber.h"
#include "core/model/show/names.h"

#include <QRegularExpression>

#include <QCollator>
#include <algorithm>

namespace kamuro {
namespace {

/// The side that a position's name implies: from -3 for the far left to 3 for the far right, or else 0.
int sideOf(const QString& name)
{
    static const QRegularExpression side(QStringLiteral(R"(\b(far |outer )?(inner )?(left|right)\b)"));
    const QRegularExpressionMatch said = side.match(nameKey(name));
    const int out = !said.hasMatch() ? 0 : said.hasCaptured(1) ? 3 : said.hasCaptured(2) ? 1 : 2;
    return said.captured(3) == u"left" ? -out : out;
}

} // namespace

bool spreadGuessedPositions(Show& show)
{
    std::vector<std::pair<int, Position*>> order;
    for (Position& position : show.positions) {
        if (position.guessed)
            order.emplace_back(sideOf(position.name), &position);
    }
    // A fixed language, so that a sheet gives the same show everywhere.
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    std::ranges::stable_sort(order, collator, [](const auto& entry) { return entry.second->name; });
    std::ranges::stable_sort(order, {}, &std::pair<int, Position*>::first);
    double largest = calibers.min;
    for (const PresetRef& preset : std::as_const(show.presets))
        largest = std::max(largest, preset->caliber);
    const auto last = static_cast<double>(order.size()) - 1;
    const double halfWidth = typicalShell(largest).height * std::min(0.9, 0.3 * last);
    for (int index = 0; index < std::ssize(order); ++index)
        order[index].second->x =
            last > 0 ? std::round(10 * halfWidth * (2 * index / last - 1)) / 10 + 0.0 : 0;
    return !order.empty();
}

bool fanOutDuplicates(Show& show, const QList<Shot>& open)
{
    std::map<std::tuple<double, PositionId, PresetId>, QList<Shot>> salvos;
    for (const Shot& shot : open)
        salvos[{shot.time, shot.position, shot.preset}].append(shot);
    bool any = false;
    for (auto& [key, salvo] : salvos) {
        const auto last = static_cast<double>(salvo.size()) - 1;
        for (int index = 0; last > 0 && index < salvo.size(); ++index) {
            // A leaning shot would rise for less long, and a guess must not move the times that the sheet
            // gave.
            if (const Shot upright = withDefaultsResolved(salvo[index], *show.preset(salvo[index].preset));
                upright.lift.hasFlight())
                salvo[index].liftTime = *upright.liftTime;
            salvo[index].angle = std::round(10 * std::min(60.0, 16 * last) * (index / last - 0.5)) / 10 + 0.0;
            salvo[index].angleGuessed = any = true;
            show.cues.put(salvo[index]);
        }
    }
    return any;
}

} // namespace kamuro
