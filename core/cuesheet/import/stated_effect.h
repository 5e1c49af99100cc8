#pragma once

#include "core/describe/describe.h"

/// Makes a preset agree with what the other cells of its row say.
namespace kamuro {

/// What a row says of its effect, beside the text. Seconds.
struct StatedEffect {
    /// For a cake, `hints.seconds` runs from the first launch to the last break.
    Hints hints;
    std::optional<double> liftTime;
    std::optional<double> shotSpan; ///< From a cake's first shot to its last. It overrides the length.
    bool hasNoFlight = false; ///< If it is described as a shell, it appears in the sky without a launch.
};

/// Whether the description is that of a chain of shells.
bool saysChain(const QString& text);
/// Whether it sprays from the ground for a while, as a fountain does.
bool isSpray(const Preset& preset);
/// Adds a sentence to the guesses, and to the reading in words.
void addGuess(Reading& reading, const QString& sentence);

/// A cake with the tubes of `box`, each of which fires `shell`.
Result<Reading> cakeFilledWith(Preset shell, const Preset& box);
/// A preset that the sheet names, with the row's calibre, shots and length as far as it can take them.
Result<Reading> adaptedPreset(Preset preset, const Hints& hints);
/// Spaces a cake's shots so that it has the stated length. Anything else stays as it is.
void fitCakeLength(Reading& reading, const StatedEffect& stated);

} // namespace kamuro
