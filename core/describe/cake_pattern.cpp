#include "core/describe/cake_pattern.h"

#include "core/base/limits.h"
#include "core/describe/quantity_pattern.h"

#include <algorithm>

namespace kamuro {
namespace {

using CakeWord = word::Grammar;

constexpr int shellsInChain = 10;
constexpr int shotsInCandle = 8;
constexpr int shotsInCake = 25;

CakePattern patternNamedBy(const Phrasing& phrasing)
{
    // "Z fan" is a Z: a letter is more specific than "fan".
    if (phrasing.says(CakeWord::X))
        return CakePattern::X;
    if (phrasing.says(CakeWord::W))
        return CakePattern::W;
    if (phrasing.says(CakeWord::V))
        return CakePattern::V;
    if (phrasing.says(CakeWord::Z) || phrasing.says(CakeWord::FanRight) || phrasing.says(CakeWord::FanLeft))
        return CakePattern::Z;
    if (phrasing.says(CakeWord::Fan) || phrasing.quantities.fan > 0.0 || phrasing.rowPattern ||
        (phrasing.says(CakeWord::Slice) && !phrasing.says(CakeWord::Straight)))
        return CakePattern::Fan;
    return CakePattern::Straight;
}

/// A finale or a rapid cake takes this fraction of the usual time.
double hasteOf(const Phrasing& phrasing)
{
    constexpr double hurried = 0.4;
    return phrasing.says(CakeWord::Finale) || phrasing.says(CakeWord::Rapid) ? hurried : 1;
}

int rowCountOf(const Phrasing& phrasing)
{
    return std::max(phrasing.rows.lastKey(), phrasing.quantities.rows.value_or(0));
}

/// The tubes of the rows that give their letters, and the number of the other rows.
std::pair<int, int> letteredTubesAndOpenRows(const Phrasing& phrasing)
{
    int tubes = 0;
    int open = rowCountOf(phrasing);
    for (const CakeRow& row : phrasing.rows) {
        tubes += static_cast<int>(row.labels.size());
        open -= row.labels.isEmpty() ? 0 : 1;
    }
    return {tubes, open};
}

int shotsInListedRows(const Phrasing& phrasing)
{
    const auto [lettered, open] = letteredTubesAndOpenRows(phrasing);
    if (open == 0)
        return lettered;
    if (phrasing.quantities.shots)
        return std::max(*phrasing.quantities.shots, lettered);
    const int letteredRows = rowCountOf(phrasing) - open;
    const double inRow = letteredRows > 0 ? std::round(1.0 * lettered / letteredRows) : Cake().row;
    return wholeCount(lettered + open * inRow);
}

/// As near to a square as whole rows allow.
int squareRowOf(int shots)
{
    const int side = std::max(1, qRound(std::sqrt(shots)));
    for (int row = side; row <= 2 * side; ++row) {
        if (shots % row == 0)
            return row;
    }
    return (shots + side - 1) / side;
}

int tubesInRowOf(const Phrasing& phrasing, const Cake& cake, std::optional<double> span)
{
    constexpr int longestSlice = 15;
    constexpr double slowestSlice = 3;
    const Numbers& quantities = phrasing.quantities;
    // "1x7" is one row of seven.
    if (quantities.inRow)
        return *quantities.inRow > 1 ? *quantities.inRow : cake.shots;
    if (quantities.rows > 0)
        return (cake.shots + *quantities.rows - 1) / *quantities.rows;
    const bool sweepsOnce =
        cake.pattern == CakePattern::Fan || (cake.pattern == CakePattern::Z && !phrasing.says(CakeWord::Z));
    const bool isSlice = sweepsOnce && cake.shots <= longestSlice && span.value_or(0) <= slowestSlice;
    return isSlice || phrasing.says(CakeWord::Slice) || phrasing.says(CakeWord::Chain)
               ? cake.shots
               : squareRowOf(cake.shots);
}

double usualSpanOf(const Phrasing& phrasing, const Cake& cake)
{
    constexpr double chainGap = 0.15;
    constexpr double candleGap = 1.5;
    constexpr double cakeGap = 3.3;
    constexpr double longestCake = 28;
    constexpr double moreForEachShot = 0.02;
    const int gaps =
        (cake.pattern == CakePattern::Fan ? (cake.shots + cake.row - 1) / cake.row : cake.shots) - 1;
    if (phrasing.quantities.gap)
        return *phrasing.quantities.gap * gaps;
    if (phrasing.says(CakeWord::AtOnce))
        return 0;
    if (phrasing.says(CakeWord::Chain) || phrasing.says(CakeWord::Slice))
        return chainGap * gaps;
    const double gap = phrasing.says(CakeWord::Candle) ? candleGap : cakeGap;
    return hasteOf(phrasing) * std::min(gap * gaps, longestCake + moreForEachShot * cake.shots);
}

/// The pattern of a row that names none. `index` counts from 0.
RowPattern usualRowPattern(const Phrasing& phrasing, int index)
{
    using Angles = RowPattern::Angles;
    using Order = RowPattern::Order;
    if (phrasing.rowPattern)
        return *phrasing.rowPattern;
    const bool turnsBack = index % 2 == 1;
    switch (patternNamedBy(phrasing)) {
    case CakePattern::Fan:
        return {Angles::Fan, Order::Together};
    case CakePattern::Z: {
        const bool leftward = phrasing.says(CakeWord::FanLeft) != (turnsBack && phrasing.says(CakeWord::Z));
        return {Angles::Fan, leftward ? Order::Leftward : Order::Rightward};
    }
    case CakePattern::V:
        return {Angles::V, Order::Inward};
    case CakePattern::W:
        return {Angles::W, Order::Together};
    case CakePattern::X:
        return {Angles::Fan, turnsBack ? Order::Outward : Order::Inward};
    default:
        return {Angles::Straight, Order::Rightward};
    }
}

} // namespace

int shotCountOf(const Phrasing& phrasing, std::optional<double> span)
{
    constexpr double straightGap = 1.3;
    constexpr double angledGap = 0.45;
    constexpr double shortestGap = 0.01;
    constexpr int mostUnstated = 120;
    const Numbers& quantities = phrasing.quantities;
    const auto effects = static_cast<int>(phrasing.sentences.size());
    if (!phrasing.rows.isEmpty())
        return shotsInListedRows(phrasing);
    if (quantities.shots)
        return *quantities.shots;
    if (phrasing.says(CakeWord::Chain))
        return effects > 1 ? effects : shellsInChain;
    if (span > 1.0) {
        const double usualGap =
            hasteOf(phrasing) * (patternNamedBy(phrasing) == CakePattern::Straight ? straightGap : angledGap);
        const double gap = std::max(quantities.gap.value_or(usualGap), shortestGap);
        return std::min(wholeCount(*span / gap) + 1, mostUnstated);
    }
    return phrasing.says(CakeWord::Candle) || phrasing.says(CakeWord::Slice) ? shotsInCandle : shotsInCake;
}

bool isFannedByGuess(const Phrasing& phrasing)
{
    return phrasing.quantities.inRow > 1 && patternNamedBy(phrasing) == CakePattern::Straight &&
           !phrasing.says(CakeWord::Straight);
}

Cake cakePatternOf(const Phrasing& phrasing, std::optional<double> span)
{
    constexpr int longestRow = 100;
    constexpr double rackFan = 14;
    constexpr double longestVolley = 0.2;
    const Numbers& quantities = phrasing.quantities;
    Cake cake{.pattern = patternNamedBy(phrasing), .shots = shotCountOf(phrasing, span)};
    cake.fan = quantities.fan.value_or(cake.fan);
    cake.row = std::clamp(tubesInRowOf(phrasing, cake, span), 1, longestRow);
    // The tubes of a rack's row fire together, and would hide each other if they were parallel.
    if (isFannedByGuess(phrasing)) {
        cake.pattern = CakePattern::Fan;
        cake.fan = quantities.fan.value_or(rackFan);
    }
    // A single row whose shots are spread over time is fired from side to side.
    if (cake.pattern == CakePattern::Fan && cake.row >= cake.shots &&
        (span > longestVolley || (!span && quantities.gap)))
        cake.pattern = CakePattern::Z;
    cake.duration = span.value_or(usualSpanOf(phrasing, cake));
    return cake;
}

QList<CakeRow> completeRowsOf(const Phrasing& phrasing, const Cake& cake)
{
    const bool sweepsOneWay = phrasing.says(CakeWord::FanLeft) ||
                              (phrasing.says(CakeWord::FanRight) && !phrasing.says(CakeWord::Z));
    if (phrasing.rows.isEmpty() && !phrasing.rowPattern && !sweepsOneWay)
        return {};
    int count = (cake.shots + cake.row - 1) / cake.row;
    int lettered = 0;
    int open = count;
    if (!phrasing.rows.isEmpty()) {
        count = rowCountOf(phrasing);
        std::tie(lettered, open) = letteredTubesAndOpenRows(phrasing);
    }
    int spare = cake.shots - lettered;
    QList<CakeRow> rows;
    for (int index = 0; index < std::min(count, limits::tubesInCake + 1); ++index) {
        CakeRow row = phrasing.rows.value(index + 1);
        if (row.labels.isEmpty()) {
            const int tubes = (spare + open - 1) / open;
            row.labels = QString(tubes, u' ');
            spare -= tubes;
            --open;
        }
        row.pattern = row.pattern.value_or(usualRowPattern(phrasing, index));
        if (!row.labels.isEmpty())
            rows.append(row);
    }
    return rows;
}

} // namespace kamuro
