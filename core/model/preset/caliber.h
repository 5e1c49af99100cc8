#pragma once

#include <array>

namespace kamuro {

inline constexpr std::array usualCalibers{20, 30, 50, 75, 100, 125, 150, 200, 250, 300};

/// What an ordinary shell of one calibre does. Metres and seconds.
struct TypicalShell {
    double liftTime = 0;
    double height = 0;
    double diameter = 0;
    double stars = 0;
    double burn = 0;
    double starSize = 0;
};

/// Interpolates a table of typical real shells; `caliber` is in millimetres.
TypicalShell typicalShell(double caliber);

} // namespace kamuro
