#pragma once

#include "core/describe/phrasing.h"

namespace kamuro {

/// How a description was read.
struct Reading {
    PresetRef preset;
    QString inWords; ///< The reading as text for the user. It ends with the guesses.
    QStringList ignored;

    /// False if it names neither an effect nor a colour. The preset is then a stand-in.
    bool understood = false;
    /// A sentence for each choice that the text left open, saying which reading was taken.
    QStringList guesses;
};

/// What is known of an effect apart from its description. Quantities in the description take precedence.
struct Hints {
    std::optional<double> caliber;
    /// A shell's burn, a cake's length from first launch to last break, or a chain's from first shell to
    /// last.
    std::optional<double> seconds;
    bool onGround = false; ///< A stand-in must have no lift.
    bool backyard = false; ///< Shells are of the size that is sold to the public.
    std::optional<int> shots;
    /// `seconds` is from a cake's first launch to its last, as in Kamuro's own CSV.
    bool secondsEndAtLaunch = false;
};

/// The preset is named after the text. It fails only for a quantity that is past a limit.
Result<Reading> describe(const QString& text, const Hints& hints = {});

} // namespace kamuro
