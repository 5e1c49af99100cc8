#pragma once

#include "core/document/document.h"

class QWidget;

namespace kamuro {

/// Shows what the show fires, by calibre and by section, until it is closed. The prices by calibre are typed
/// there.
void showSummary(QWidget* parent, Document& document);

} // namespace kamuro
