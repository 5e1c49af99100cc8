#pragma once

namespace kamuro {

/// The numbers from `min` to `max`.
struct Range {
    double min = 0;
    double max = 0;

    bool operator==(const Range&) const = default;

    double length() const { return max - min; }
    /// `max` is excluded, so that adjacent ranges do not overlap.
    bool holds(double number) const { return number >= min && number < max; }
};

} // namespace kamuro
