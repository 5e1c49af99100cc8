#pragma once

#include "core/model/show/music.h"
#include "core/sound/recording.h"

namespace kamuro {

/// A bar of the music, in the show's time.
struct Bar {
    Times beats; ///< The first starts it.
    double end = 0;
    double decibels = 0;   ///< Relative to the loud bars of the song.
    double brightness = 0; ///< Treble against bass, in decibels.
    double heat = 0;       ///< How much light it asks for, from 0 for a quiet part of a gentle song to 1.
    bool isDoubtful = false;
    /// The decibels of the bass and then of the treble in each eighth of it, relative to their means.
    std::array<double, 16> groove{};

    double start() const { return beats.first(); }
    bool isSilent() const { return decibels < -28; }
};

QList<Bar> barsOf(const Song& song, const Recording& recording, Range seconds);

double meanOf(const QList<Bar>& bars, double Bar::* measure);
/// How different two runs of bars sound, in decibels.
double differenceOf(const QList<Bar>& first, const QList<Bar>& second);

} // namespace kamuro
