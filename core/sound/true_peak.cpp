#include "core/sound/true_peak.h"

#include "core/base/vec3.h"

#include <algorithm>

namespace kamuro {
namespace {

/// The frames on each side that a value between two samples is worked out from.
constexpr int reach = 16;
constexpr int placesBetween = 3;

using Taps = std::array<float, 2 * reach>;

/// A sinc under a Hann window, for each place between two samples.
std::array<Taps, placesBetween> interpolationTaps()
{
    std::array<Taps, placesBetween> taps{};
    for (int place = 0; place < placesBetween; ++place) {
        for (int tap = 0; tap < 2 * reach; ++tap) {
            const double away = pi * (tap + 1 - reach - (place + 1.0) / (placesBetween + 1));
            taps[place][tap] = static_cast<float>(std::sin(away) / away * (1 + std::cos(away / reach)) / 2);
        }
    }
    return taps;
}

} // namespace

float truePeakOf(const StereoSegment& before, const StereoSegment& segment, const StereoSegment& after)
{
    static const std::array<Taps, placesBetween> allTaps = interpolationTaps();
    std::array<float, segmentFrames> peaks{};
    for (const auto channel : {&Stereo::left, &Stereo::right}) {
        std::array<float, segmentFrames + 2 * reach> samples{};
        for (int frame = 0; frame < reach; ++frame) {
            samples[frame] = before[segmentFrames - reach + frame].*channel;
            samples[reach + segmentFrames + frame] = after[frame].*channel;
        }
        for (int frame = 0; frame < segmentFrames; ++frame) {
            samples[reach + frame] = segment[frame].*channel;
            peaks[frame] = std::max(peaks[frame], std::abs(samples[reach + frame]));
        }
        for (const Taps& taps : allTaps) {
            std::array<float, segmentFrames> between{};
            for (int tap = 0; tap < 2 * reach; ++tap) {
                for (int frame = 0; frame < segmentFrames; ++frame)
                    between[frame] += taps[tap] * samples[frame + tap + 1];
            }
            for (int frame = 0; frame < segmentFrames; ++frame)
                peaks[frame] = std::max(peaks[frame], std::abs(between[frame]));
        }
    }
    return std::ranges::max(peaks);
}

} // namespace kamuro
