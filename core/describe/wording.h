#pragma once

#include "core/describe/phrasing.h"

namespace kamuro {

/// A sentence that says what the preset is, and which words gave it.
QString readingInWords(const ResolvedPreset& preset, const Phrasing& phrasing, bool understood);

} // namespace kamuro
