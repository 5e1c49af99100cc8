#pragma once

#include "core/model/color.h"

namespace kamuro {

/// A colour as the names of presets have it.
struct ColorWord {
    const char* word = nullptr; ///< English. shownName() translates it.
    Rgb color;
};

const QList<ColorWord>& colorWords();
/// Null for a word that is no colour.
const ColorWord* colorWordNamed(const QString& word);
/// That of the nearest colour, however bright this one is. Null for black.
const ColorWord* colorWordFor(Rgb color);

} // namespace kamuro
