#pragma once

#include "core/model/proceed.h"
#include "core/render/renderer.h"

namespace kamuro {

/// Frame n is at from + n / rate, for every such time before `to`.
struct FrameTimes {
    double from = 0;
    double to = 0;
    double rate = 30;

    int count() const;
    double at(int frame) const { return from + frame / rate; }
};

/// Refuses a stretch of a show that could not be drawn in full.
Failure checkStarsAlive(const Show& show, Range seconds);
Failure exportFrame(const Scene& scene, double time, const QString& path);

/// Whether the file's name has a place such as %04d for a frame's number.
bool isSequencePattern(const QString& path);
/// Writes PNG files numbered from 0. None replaces an old file until all have been drawn.
Failure exportSequence(const Scene& scene, const FrameTimes& times, const QString& pattern,
                       const Proceed& proceed);

} // namespace kamuro
