#pragma once

#include "core/describe/remarks.h"

#include <QMap>

#include <optional>

/// The rows that a cake's description lists, such as "Row 1,3 (0.5/abab/FNR/1.2)".
namespace kamuro {

struct RowPattern {
    enum class Angles : std::uint8_t {
        Straight,
        AllLeft,
        AllRight,
        Fan,
        LeftToStraight,
        StraightToRight,
        V,
        W
    };
    enum class Order : std::uint8_t { Rightward, Leftward, Together, Outward, Inward };

    Angles angles = Angles::Straight;
    Order order = Order::Rightward;
};

/// One row of tubes, as a description states it.
struct CakeRow {
    std::optional<double> delay;  ///< Seconds from the last shot of the row before.
    std::optional<double> length; ///< Seconds from its first shot to its last.
    QString labels;               ///< A lower-case letter for each tube, from left to right.
    std::optional<RowPattern> pattern;
    bool withPrevious = false; ///< It starts when the row before does.
};

/// By their numbers, which start at 1.
using CakeRows = QMap<int, CakeRow>;

/// The pattern of a three-letter code such as FNT, in any letter case.
std::optional<RowPattern> rowPatternNamed(const QString& code);
/// Takes the rows out of the text, and leaves spaces in their place.
CakeRows takeRows(QString& text, Remarks& remarks);

} // namespace kamuro
