#pragma once

#include "core/schedule/schedule.h"

namespace kamuro {

/// The director divides time into slots of this length, and cuts at most once in each.
constexpr double cutSlotSeconds = 9;

/// The time of a slot's cut, if any: when the sky is dark, or else when a bar starts. It is never near the
/// ends of the slot.
std::optional<double> cutIn(const Schedule& schedule, int slot);

} // namespace kamuro
