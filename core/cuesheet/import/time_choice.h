#pragma once

#include "core/fields/field_spec.h"

#include <array>
#include <optional>

namespace kamuro {

/// How the times of a sheet's cues are written. Seconds also takes m:ss and h:mm:ss, and Frames mm:ss:ff.
enum class TimeFormat : std::uint8_t { Automatic, Seconds, Milliseconds, Minutes, Frames, Clock };

/// The user's choice of how to read a sheet's times. It overrides the headings, but not a unit in a cell.
struct TimeChoice {
    TimeFormat format = TimeFormat::Automatic;
    std::optional<double> frameRate;
};

constexpr Range timecodeRates{1, 1000};
inline constexpr std::array usualTimecodeRates{23.976, 24.0, 25.0,  29.97, 30.0,
                                               48.0,   50.0, 59.94, 60.0,  100.0};

} // namespace kamuro
