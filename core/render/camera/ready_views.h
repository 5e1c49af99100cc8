#pragma once

#include "core/model/show.h"

namespace kamuro {

enum class ReadyView : std::uint8_t { Audience, Close, Wide, Side, Air };

/// From the show's frame.
Pose poseOf(ReadyView view, const ShowSettings& settings);

} // namespace kamuro
