#pragma once

#include "core/model/forms.h"
#include "core/model/result.h"

namespace kamuro {

/// Traces the text with the fonts of this machine, unless its outline already shows it.
Failure traceText(form::Text& text);

} // namespace kamuro
