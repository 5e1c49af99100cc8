#include "core/describe/open_quantities.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/describe/quantity_pattern.h"

#include <algorithm>

namespace kamuro {
namespace {

/// Catalogues write 100S, and in the name of a cake 36s, for shots. Designers write 20s for seconds.
void resolveSecondsOrShots(Phrasing& phrasing, const Hints& hints)
{
    constexpr double longestUsualCake = 60;
    if (!phrasing.open.secondsOrShots || phrasing.quantities.shots)
        return;
    const TypedQuantity quantity = *phrasing.open.secondsOrShots;
    const bool isOneShot = !phrasing.saysCake() && (quantity.value <= longestShell || phrasing.saysSpray() ||
                                                    phrasing.says(word::Grammar::Single));
    const bool isKnownLength = hints.seconds == quantity.value ||
                               (hints.shots && *hints.shots != quantity.value) ||
                               (hints.backyard && phrasing.open.inBrackets);
    if (isOneShot || isKnownLength)
        return;
    const bool isTooLong = quantity.value > longestUsualCake && !phrasing.open.inBrackets;
    const bool isCountOfCake = (phrasing.says(word::Grammar::Cake) || phrasing.says(word::Grammar::Slice)) &&
                               !phrasing.open.inBrackets && !phrasing.saysSpray() && quantity.value > 1;
    if (quantity.text.endsWith(u'S') || isTooLong || isCountOfCake || hints.seconds || hints.shots) {
        phrasing.quantities.shots = wholeCount(quantity.value);
        phrasing.quantities.seconds.reset();
        phrasing.remarks.guesses.append(
            Tr::tr("“%1” is taken for the number of shots, not for seconds.").arg(quantity.text));
    } else {
        phrasing.remarks.guesses.append(
            Tr::tr("“%1” is taken for seconds, not for the number of shots.").arg(quantity.text));
    }
}

/// The calibre that a number without a unit would be, if that is a standard calibre.
std::optional<double> usualCaliber(const TypedQuantity& number, bool isFirst)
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

void resolveBareNumbers(Phrasing& phrasing, const Hints& hints, const QString& text)
{
    constexpr double fewestShots = 5;
    Remarks& remarks = phrasing.remarks;
    Numbers& quantities = phrasing.quantities;
    // Beside unknown words, a number is likely to be part of a name.
    if (remarks.ignored.size() > phrasing.bareNumbers.size() || phrasing.sentences.isEmpty())
        return;
    for (const TypedQuantity& number : std::as_const(phrasing.bareNumbers)) {
        const bool mayBeCount = number.value >= fewestShots && number.value <= limits::tubesInCake &&
                                number.value == std::floor(number.value);
        const std::optional<double> caliber = usualCaliber(number, text.trimmed().startsWith(number.text));
        if (mayBeCount && phrasing.saysCake() && !quantities.shots && !hints.shots &&
            phrasing.rows.isEmpty()) {
            quantities.shots = wholeCount(number.value);
            remarks.guessShots(number.text);
            remarks.ignored.removeOne(number.text);
        } else if (caliber && !quantities.caliber && !hints.caliber && !hints.backyard) {
            quantities.caliber = caliber;
            remarks.guessCaliber(number.text, *caliber);
            remarks.ignored.removeOne(number.text);
        }
    }
}

} // namespace

void resolveOpenQuantities(Phrasing& phrasing, const Hints& hints, const QString& text)
{
    resolveSecondsOrShots(phrasing, hints);
    resolveBareNumbers(phrasing, hints, text);
    Numbers& quantities = phrasing.quantities;
    if (!quantities.shots && phrasing.rows.isEmpty())
        quantities.shots = hints.shots;
    if (!quantities.seconds) {
        quantities.seconds = hints.seconds;
        phrasing.lengthEndsAtLaunch = hints.secondsEndAtLaunch;
    }
}

} // namespace kamuro
