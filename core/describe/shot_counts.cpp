#include "core/describe/shot_counts.h"

#include "core/base/tr.h"
#include "core/describe/quantity_pattern.h"

#include <algorithm>

namespace kamuro {
namespace {

/// One quantity of a product.
struct ProductFactor {
    double value = 0;
    double unit = 0; ///< In millimetres; 0 if it has none.

    bool mayBeCount() const { return unit == 0 && value >= 1 && value == std::floor(value); }
};

QList<ProductFactor> factorsIn(const QString& product)
{
    static const auto factor = quantityPattern(R"(NUMBER\s*(WIDTH)?)");
    QList<ProductFactor> factors;
    for (const QRegularExpressionMatch& match : factor.globalMatch(product))
        factors.append({capturedNumber(match), match.hasCaptured(2) ? millimetresIn(match.captured(2)) : 0});
    return factors;
}

/// "6x6" or "6x6's".
bool readAsGrid(const QList<ProductFactor>& factors, const QString& typed, bool saysShots, ShotCounts& counts,
                Remarks& remarks)
{
    constexpr double longestUsualRow = 10;
    constexpr double longestRow = 30;
    if (!std::ranges::all_of(factors, &ProductFactor::mayBeCount))
        return false;
    double product = 1;
    for (const ProductFactor& factor : factors)
        product *= factor.value;
    const int shots = wholeCount(product);
    const double longest = std::ranges::max(factors, {}, &ProductFactor::value).value;
    const bool fits =
        counts.shots ? *counts.shots == shots : saysShots || (factors.size() == 2 && longest <= longestRow);
    if (!fits)
        return false;
    if (!counts.shots && !saysShots && longest > longestUsualRow && factors.first().value > 1)
        remarks.guessShots(typed);
    counts.shots = shots;
    counts.inRow = wholeCount(factors.first().value);
    return true;
}

/// "30mm x 49" or "3 x 4in".
bool readAsCountAndCaliber(const QList<ProductFactor>& factors, const QString& typed, bool saysShots,
                           ShotCounts& counts, Remarks& remarks)
{
    constexpr double mostShells = 12;
    constexpr double widestTube = 75;
    if (factors.size() != 2 || counts.shots)
        return false;
    const bool countIsFirst = factors.first().unit == 0;
    const ProductFactor count = countIsFirst ? factors.first() : factors.last();
    const ProductFactor width = countIsFirst ? factors.last() : factors.first();
    const double caliber = width.value * width.unit;
    if (!count.mayBeCount() || width.unit == 0 ||
        (countIsFirst && count.value > mostShells && caliber > widestTube))
        return false;
    counts.shots = wholeCount(count.value);
    counts.widths.append({caliber, typed});
    if (!saysShots)
        remarks.guesses.append(Tr::tr("“%1” is taken for the number of shots and their calibre.").arg(typed));
    return true;
}

/// The dimensions of a tube start with its bore. Those of a carton are larger, or have no unit.
void readAsSize(const QList<ProductFactor>& factors, const QString& typed, bool hasCaliber,
                ShotCounts& counts, Remarks& remarks)
{
    constexpr double narrowestBore = 10;
    constexpr double widestBore = 75;
    const ProductFactor first = factors.first();
    const double bore = first.value * (first.unit > 0 ? first.unit : factors.last().unit);
    if (!hasCaliber && bore >= narrowestBore && bore <= widestBore) {
        counts.widths.append({bore, typed});
        remarks.guessCaliber(typed, bore);
    } else {
        remarks.guesses.append(Tr::tr("“%1” is taken for a size or a packing, and is not used.").arg(typed));
    }
}

/// Of several counts, either one is the total, or their sum is.
void addUpCounts(const QList<PlacedQuantity>& stated, const QString& text, ShotCounts& counts,
                 Remarks& remarks)
{
    static const auto separator = quantityPattern(R"([+;,&]|\b(?:and|then|plus)\b)");
    static const auto inclusion =
        quantityPattern(R"(\b(?:with|including|and)\s+an?\s*$|\b(?:with|including|first|last|final)\s*$)");
    const auto valueOf = [](const PlacedQuantity& count) { return count.quantity.value; };
    const double largest = valueOf(std::ranges::max(stated, {}, valueOf));
    double sum = 0;
    for (const PlacedQuantity& count : stated)
        sum += valueOf(count);
    bool isList = stated.size() > 1;
    for (qsizetype index = 1; index < stated.size(); ++index) {
        const QString between = text.left(stated[index].position).mid(stated[index - 1].position);
        isList = isList && between.contains(separator) && !between.contains(inclusion);
    }
    const PlacedQuantity& first = stated.first();
    const bool partsMakeWhole = stated.size() > 2 && sum == 2 * largest && valueOf(first) == largest;
    const bool onlyPartsSayOf = valueOf(first) == largest &&
                                !first.quantity.text.endsWith(u"of", Qt::CaseInsensitive) &&
                                stated.last().quantity.text.endsWith(u"of", Qt::CaseInsensitive);
    const bool addsUp = isList && !partsMakeWhole && !onlyPartsSayOf;
    counts.shots = wholeCount(addsUp ? sum : largest);
    for (const PlacedQuantity& count : stated) {
        if (addsUp || valueOf(count) < largest)
            counts.parts.append(count);
    }
    if (!counts.parts.isEmpty() && !partsMakeWhole)
        remarks.guesses.append(Tr::tr("There are several counts of shots, and the whole is taken to have %1.")
                                   .arg(*counts.shots));
}

QList<PlacedQuantity> takeStatedCounts(QString& text)
{
    // The word "chain" stays in the text, as it names the device.
    static const auto ofChain = quantityPattern(
        R"(\b(?:chain(?:ed)?|string)\s*\K(?:of\s+|[x×]\s*)?COUNT(?![\d.,]*\s*(?:WIDTH|SECONDS\b|m\b|'|°|deg|[x×]\b))(?:\s*(?:shots?|shells?)\b)?\b)");
    static const auto counted = quantityPattern(
        R"(COUNT(?:\s*'\s?s(?:\s+shots?)?|[\s-]*(?:shots?|shoots?|sh|shts?|tubes|shells|balls|(?:shell|ball)(?=.*\b(?:chain|candle|finale|string))))\b(?:\s+of\b)?)");
    static const auto afterWord = quantityPattern(R"(\bshots?\s*[:=]\s*COUNT\b)");
    QList<PlacedQuantity> stated;
    for (const QRegularExpression& pattern : {afterWord, ofChain, counted}) {
        for (const QRegularExpressionMatch& match : takeMatches(text, pattern))
            stated.append({PlacedQuantity::Role::Shots,
                           match.capturedStart(),
                           {1.0 * capturedCount(match), match.captured()}});
    }
    std::ranges::sort(stated, {}, &PlacedQuantity::position);
    return stated;
}

} // namespace

ShotCounts takeShotCounts(QString& text, Remarks& remarks)
{
    static const auto product = quantityPattern(
        R"(NUMBER\s*WIDTH?(?:\s*[x×*]\s*NUMBER(?![\d.]|\s*(?:sec|m\b))(?:\s*WIDTH)?){1,3}(?<shots>\s*(?:'?s|shots?|sh)\b)?)");
    static const auto width = quantityPattern(R"(NUMBER\s*WIDTH)");
    const QList<QRegularExpressionMatch> products = takeMatches(text, product);
    const QList<PlacedQuantity> stated = takeStatedCounts(text);
    ShotCounts counts;
    if (!stated.isEmpty())
        addUpCounts(stated, text, counts, remarks);
    // A product that says "shots" takes precedence over one that may be a size.
    for (const bool saysShots : {true, false}) {
        for (const QRegularExpressionMatch& match : products) {
            if (match.hasCaptured(u"shots") != saysShots)
                continue;
            const QString typed = match.captured().trimmed();
            const QList<ProductFactor> factors = factorsIn(typed);
            if (!readAsGrid(factors, typed, saysShots, counts, remarks) &&
                !readAsCountAndCaliber(factors, typed, saysShots, counts, remarks))
                readAsSize(factors, typed, text.contains(width) || !counts.widths.isEmpty(), counts, remarks);
        }
    }
    return counts;
}

} // namespace kamuro
