#pragma once

#include "core/io/describe/vocabulary.h"

/// A description taken apart: its figures, and its words in phrases.
namespace kamuro {

/// Some colours, effects and traits that belong together, such as "big red strobing peony".
struct Phrase {
    enum class Link : std::uint8_t { First, With, To };
    enum class Part : std::uint8_t { Stars, Pistil, Tail };

    Link link = Link::First;
    Part part = Part::Stars;
    QList<const Word*> colors;
    QList<const Word*> effects;
    QList<std::pair<const Word*, double>> traits; ///< Each with its strength.
    bool asShell = false;                         ///< It is lifted, even if it is a comet.

    bool isEmpty() const
    {
        return colors.isEmpty() && effects.isEmpty() && traits.isEmpty() && part == Part::Stars;
    }
};

/// What one shot does.
using Sentence = QList<Phrase>;

/// What a description states in numbers. Millimetres, metres, seconds and degrees.
struct Numbers {
    std::optional<double> caliber, seconds, height, fan, prefire, gap, grams;
    std::optional<int> shots, rows, inRow;
};

struct Phrasing {
    Numbers figures;
    QList<Sentence> sentences;  ///< Those that "+" separates.
    QList<word::Grammar> kinds; ///< What it says of the kind of device, such as Cake or Fan.
    QStringList ignored;
    QList<std::pair<QString, QString>> mended; ///< Slips of the finger, and what they were taken for.

    bool says(word::Grammar kind) const { return kinds.contains(kind); }
};

Phrasing phrasingOf(const QString& text);
/// A calibre such as 3", 2,5", 4in or 44mm. A bare number is in inches up to 16, and else in millimetres.
std::optional<double> caliberIn(const QString& text);

} // namespace kamuro
