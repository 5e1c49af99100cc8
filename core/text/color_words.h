#pragma once

#include "core/model/color.h"

namespace kamuro {

/// A colour and the word for it in preset names.
struct ColorWord {
    const char* word = nullptr; ///< English. shownName() translates it.
    Rgb color;
};

const QList<ColorWord>& colorWords();
/// Null for a word that is no colour.
const ColorWord* colorWordNamed(const QString& word);
/// The word for the nearest colour, ignoring brightness. Null for black.
const ColorWord* colorWordFor(Rgb color);

} // namespace kamuro
