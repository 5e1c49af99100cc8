#pragma once

#include "core/document/document.h"

class QWidget;

namespace kamuro {

/// Takes presets or patterns out of the show, with all cues that need them.
struct Removal {
    QString label;
    QString question;
    std::function<Show(Show)> without;
    int patterns = 0; ///< How many patterns it removes explicitly.
};

/// Asks first, with the counts, if any cue would be removed.
void removeFromShow(QWidget* parent, Document& document, const Removal& removal);

} // namespace kamuro
