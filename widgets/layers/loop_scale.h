#pragma once

#include "core/base/range.h"

#include <algorithm>

namespace kamuro {

/// Where the seconds of the preset's loop lie, across the ruler and the rows under it.
struct LoopScale {
    /// The pixels on the left, for the time and the titles of the rows.
    static constexpr int titleWidth = 104;
    /// Wide enough for the scroll bar of the rows.
    static constexpr int rightMargin = 16;

    Range seconds;
    int width = 0;

    double pixelsPerSecond() const
    {
        return std::max(1, width - titleWidth - rightMargin) / std::max(seconds.max - seconds.min, 1e-3);
    }
    double xOf(double time) const { return titleWidth + (time - seconds.min) * pixelsPerSecond(); }
    double timeAt(double x) const { return seconds.min + (x - titleWidth) / pixelsPerSecond(); }
};

} // namespace kamuro
