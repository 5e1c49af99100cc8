#pragma once

#include "core/describe/numbers.h"
#include "core/describe/vocabulary.h"

namespace kamuro {

/// Some colours, effects and traits that belong together, such as "big red strobing peony".
struct Phrase {
    /// The word that links it to the previous phrase; Beside means none. arrangedSentences() turns Beside and
    /// Comma into With.
    enum class Link : std::uint8_t { First, With, To, Beside, Comma };
    enum class Part : std::uint8_t { Stars, Pistil, Tail };

    Link link = Link::First;
    Part part = Part::Stars;
    QList<const Word*> colors;
    QList<const Word*> effects;
    QList<std::pair<const Word*, double>> traits; ///< Each with its strength.
    bool asShell = false;                         ///< It is lifted, even if it is a comet.
    int times = 1;                                ///< 2 for a double pistil or a double break.
    std::optional<TypedQuantity> multiplier;      ///< Such as "2 x", until it is known what it counts.
    std::optional<double> burn, height, liftTime; ///< Seconds, metres and seconds.

    /// Whether it names a colour, an effect, a pistil or a tail.
    bool namesSomething() const { return !colors.isEmpty() || !effects.isEmpty() || part != Part::Stars; }
    bool isEmpty() const;
    bool isOnlyColors() const { return !colors.isEmpty() && effects.isEmpty() && part == Part::Stars; }
    /// Whether its only effect is the word of that spelling.
    bool isOnly(const char* effect) const;
    /// Whether an effect gives the stars a form, and not only a finish such as a strobe.
    bool hasBody() const;
    bool isOnGround() const;
    /// Whether its effect has no colour of its own: true for a peony, false for a brocade.
    bool needsColor() const;
    /// The effect that gives the stars their form. The phrase must have an effect.
    const Word* form() const;
    /// Merges another phrase into this one, except for its link and its part.
    void absorb(const Phrase& other);
};

/// What one shot does.
struct Sentence {
    QList<Phrase> phrases;
    QChar label;               ///< The letter that rows call it by; null if it has none.
    std::optional<int> shots;  ///< How many of a cake's shots it describes.
    std::optional<double> gap; ///< Seconds since the shell before it in a chain.
};

const word::Effect& effectOf(const Word* effect);
const word::Color& colorOf(const Word* color);

} // namespace kamuro
