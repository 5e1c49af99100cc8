#pragma once

#include "core/base/result.h"
#include "core/model/preset/forms.h"

namespace kamuro {

/// Traces the text with the fonts of this machine, unless its outline already shows it.
Result<> traceText(form::Text& text);

/// Whether the strokes of all its letters are thin enough for one line to stand for each.
bool suitsCentreLines(const form::Text& text);

} // namespace kamuro
