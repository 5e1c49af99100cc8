#pragma once

#include "core/model/show/show.h"

#include <QFlags>

namespace kamuro {

/// The parts of a show, as flags that say what an edit has changed.
enum class ShowPart : std::uint8_t {
    Settings = 1, ///< With the titles and the prices.
    Site = 2,     ///< Positions, their aliases and structures.
    Presets = 4,
    Cues = 8, ///< With their sets.
    Patterns = 16,
    Markers = 32,
    Music = 64
};
Q_DECLARE_FLAGS(ShowParts, ShowPart)

/// Data that the two shows share is not compared, so this costs little after an edit.
ShowParts partsChanged(const Show& before, const Show& after);

} // namespace kamuro

Q_DECLARE_OPERATORS_FOR_FLAGS(kamuro::ShowParts)
