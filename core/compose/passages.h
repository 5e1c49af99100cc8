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
    bool rest = false;     ///< Too quiet for a pattern.

    double start() const { return beats.first(); }
};

/// Consecutive bars that sound alike, and so get one motif and one colour scheme.
struct Passage {
    /// LastWall is the closing salvo. It has one bar of one beat: the last strong beat of the music.
    enum class Role : std::uint8_t { Opening, Body, Build, Finale, LastWall };

    QList<Bar> bars;
    Role role = Role::Body;
    int barsInMotif = 4;
    double heat = 0; ///< The intensity, from 0 for a quiet part of a gentle song to 1.

    Range seconds() const { return {bars.first().start(), bars.last().end}; }
};

/// A song's place among the songs of a show.
struct SongPlace {
    Range seconds; ///< The time range to compose for.
    bool isFirst = true;
    bool isLast = true;
};

/// Divides a song into passages. The first song gets the opening and the last the finale. Empty if the song
/// has fewer than two bars.
QList<Passage> passagesOf(const Song& song, const Recording& recording, const SongPlace& place);

} // namespace kamuro
