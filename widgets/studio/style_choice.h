#pragma once

#include "core/shapes/tracing.h"

#include <QComboBox>

namespace kamuro {

/// Offers the styles up to `last`, each at the index of its value.
QComboBox* makeStyleChoice(TraceStyle last);

} // namespace kamuro
