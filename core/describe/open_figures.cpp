#include "core/describe/open_figures.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/describe/figure_pattern.h"

#include <algorithm>

namespace kamuro {
namespace {

/// Catalogues write 100S, and in the name of a cake 36s, for shots. Designers write 20s for seconds.
void settleSecondsOrShots(Phrasing& phrasing, const Hints& hints)
{
    constexpr double longestUsualCake = 60;
    if (!phrasing.open.secondsOrShots || phrasing.figures.shots)
        return;
    const TypedFigure figure = *phrasing.open.secondsOrShots;
    const bool isOneShot = !phrasing.saysCake() && (figure.value <= longestShell || phrasing.saysSpray() ||
                                                    phrasing.says(word::Grammar::Single));
    const bool isKnownLength = hints.seconds == figure.value ||
                               (hints.shots && *hints.shots != figure.value) ||
                               (hints.backyard && phrasing.open.inBrackets);
    if (isOneShot || isKnownLength)
        return;
    const bool isTooLong = figure.value > longestUsualCake && !phrasing.open.inBrackets;
    const bool isCountOfCake = (phrasing.says(word::Grammar::Cake) || phrasing.says(word::Grammar::Slice)) &&
                               !phrasing.open.inBrackets && !phrasing.saysSpray() && figure.value > 1;
    if (figure.text.endsWith(u'S') || isTooLong || isCountOfCake || hints.seconds || hints.shots) {
        phrasing.figures.shots = wholeCount(figure.value);
        phrasing.figures.seconds.reset();
        phrasing.remarks.guesses.append(
            Tr::tr("“%1” is taken for the number of shots, not for seconds.").arg(figure.text));
    } else {
        phrasing.remarks.guesses.append(
            Tr::tr("“%1” is taken for seconds, not for the number of shots.").arg(figure.text));
    }
}

/// The calibre that a number without a unit would be, if it is one that is made.
std::optional<double> usualCaliber(const TypedFigure& number, bool isFirst)
{
    static const QList<double> inches{0.8, 1, 1.2, 1.25, 1.5, 1.75, 2, 2.5, 3, 4, 5, 6, 7, 8, 10, 12, 16};
    static const QList<double> millimetres{20, 25, 30,  38,  40,  45,  50,  60,  62, 63,
                                           65, 75, 100, 125, 150, 175, 200, 250, 300};
    if (millimetres.contains(number.value))
        return number.value;
    // A small whole number after the words is more often that of a copy: "Red Peony 2".
    if (inches.contains(number.value) && (isFirst || number.value != std::floor(number.value)))
        return number.value * millimetresInInch;
    return {};
}

void settleBareNumbers(Phrasing& phrasing, const Hints& hints, const QString& text)
{
    constexpr double fewestShots = 5;
    Remarks& remarks = phrasing.remarks;
    Numbers& figures = phrasing.figures;
    // Beside unknown words, a number is likely to be part of a name.
    if (remarks.ignored.size() > phrasing.bareNumbers.size() || phrasing.sentences.isEmpty())
        return;
    for (const TypedFigure& number : std::as_const(phrasing.bareNumbers)) {
        const bool mayBeCount = number.value >= fewestShots && number.value <= limits::tubesInCake &&
                                number.value == std::floor(number.value);
        const std::optional<double> caliber = usualCaliber(number, text.trimmed().startsWith(number.text));
        if (mayBeCount && phrasing.saysCake() && !figures.shots && !hints.shots && phrasing.rows.isEmpty()) {
            figures.shots = wholeCount(number.value);
            remarks.guessShots(number.text);
            remarks.ignored.removeOne(number.text);
        } else if (caliber && !figures.caliber && !hints.caliber && !hints.backyard) {
            figures.caliber = caliber;
            remarks.guessCaliber(number.text, *caliber);
            remarks.ignored.removeOne(number.text);
        }
    }
}

} // namespace

void settleOpenFigures(Phrasing& phrasing, const Hints& hints, const QString& text)
{
    settleSecondsOrShots(phrasing, hints);
    settleBareNumbers(phrasing, hints, text);
    Numbers& figures = phrasing.figures;
    if (!figures.shots && phrasing.rows.isEmpty())
        figures.shots = hints.shots;
    if (!figures.seconds) {
        figures.seconds = hints.seconds;
        phrasing.lengthEndsAtLaunch = hints.secondsEndAtLaunch;
    }
}

} // namespace kamuro
