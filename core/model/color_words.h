#pragma once

#include "core/model/color.h"

namespace kamuro {

/// A colour as the names of presets have it.
struct ColorWord {
    const char* word = nullptr; ///< English. shownName() translates it.
    Rgb color;
};

const QList<ColorWord>& colorWords();
/// That of the nearest colour, however bright this one is. Null for black.
const ColorWord* colorWordFor(Rgb color);

} // namespace kamuro
