#pragma once

#include "core/describe/phrase.h"
#include "core/describe/rows.h"

namespace kamuro {

/// A length over this many seconds means a cake, or a ground effect that lasts so long.
constexpr double longestShell = 10;

/// A description taken apart: its quantities, and its words in phrases.
struct Phrasing {
    Numbers quantities;
    OpenQuantities open;
    QList<TypedQuantity> bareNumbers; ///< Those without a unit. They are among the ignored words too.
    QList<Sentence> sentences;        ///< Those that "+" separates.
    QList<word::Grammar> kinds;       ///< What it says of the kind of device, such as Cake or Fan.
    CakeRows rows;
    std::optional<RowPattern> rowPattern; ///< Of the rows that name none.
    bool lengthEndsAtLaunch = false;      ///< A cake's length leaves out the lift of its last shell.
    Remarks remarks;

    bool says(word::Grammar kind) const { return kinds.contains(kind); }
    /// Whether its words or its counts say that there are several shots, as in a cake, a candle or a chain.
    bool saysCake() const;
    /// Whether it names an effect that sprays from the ground for a while, such as a fountain.
    bool saysSpray() const;
};

/// `isCake` and `hasCaliber` are true where that is known apart from the text.
Phrasing phrasingOf(const QString& text, bool isCake = false, bool hasCaliber = false);

} // namespace kamuro
