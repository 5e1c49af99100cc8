#pragma once

#include "core/model/music.h"
#include "core/sound/recording.h"

namespace kamuro {

/// A bar of the music, in the show's time.
struct Bar {
    Times beats; ///< The first starts it.
    double end = 0;
    double decibels = 0;   ///< Below the loud bars of the piece.
    double brightness = 0; ///< Treble against bass, in decibels.
    bool rest = false;     ///< Too quiet for anything to be fired.

    double start() const { return beats.first(); }
    /// The time a number of beats into it, which need not be whole.
    double at(double beat) const;
};

/// Bars that sound alike, and so get one look.
struct Passage {
    enum class Role : std::uint8_t { Body, Build, Finale };

    QList<Bar> bars;
    Role role = Role::Body;
    double heat = 0; ///< From 0, for a hush in a gentle piece, to 1.
};

/// Divides the part of the music that the show plays. Empty if it has fewer than two bars.
QList<Passage> passagesOf(const Song& song, const Recording& recording);

} // namespace kamuro
