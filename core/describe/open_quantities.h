#pragma once

#include "core/describe/describe.h"

namespace kamuro {

/// Decides what "144s" and numbers without a unit mean, and says so in the remarks. The hints then fill in
/// the shots and the length where the text has none.
void resolveOpenQuantities(Phrasing& phrasing, const Hints& hints, const QString& text);

} // namespace kamuro
