#pragma once

#include <QtGlobal>

#include <array>
#include <cmath>

namespace kamuro {

/// Frames a second, of all sound in Kamuro.
constexpr int soundRate = 44'100;

inline qint64 frameAt(double seconds)
{
    return std::llround(seconds * soundRate);
}

inline double secondsOf(qint64 frames)
{
    return static_cast<double>(frames) / soundRate;
}

/// One frame of sound; full scale is 1.
struct Stereo {
    float left = 0;
    float right = 0;

    bool operator==(const Stereo&) const = default;
};

/// Sound is made in segments of this many frames, on a fixed grid.
constexpr int segmentFrames = 256;
using StereoSegment = std::array<Stereo, segmentFrames>;

/// One frame as 16-bit samples, for files and devices.
struct Pcm {
    static constexpr float fullScale = 32767;

    qint16 left = 0;
    qint16 right = 0;

    static Pcm of(Stereo frame)
    {
        return {static_cast<qint16>(std::lrint(frame.left * fullScale)),
                static_cast<qint16>(std::lrint(frame.right * fullScale))};
    }
    float mono() const { return static_cast<float>(left + right) / (2 * fullScale); }
};

} // namespace kamuro
