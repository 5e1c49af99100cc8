#pragma once

#include "core/model/show/show.h"

namespace kamuro {

/// In metres, for someone who stands on the ground.
constexpr double eyeLevel = 1.7;

enum class ReadyView : std::uint8_t { Audience, Close, Wide, Side, Air };

/// The pose of a standard view, derived from the show's framing.
Pose poseOf(ReadyView view, const ShowSettings& settings);

} // namespace kamuro
