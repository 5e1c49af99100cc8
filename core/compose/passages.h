#pragma once

#include "core/model/show/music.h"
#include "core/sound/recording.h"

namespace kamuro {

/// A bar of the music, in the show's time.
struct Bar {
    Times beats; ///< The first starts it.
    double end = 0;
    double decibels = 0;   ///< Below the loud bars of the piece.
    double brightness = 0; ///< Treble against bass, in decibels.
    bool rest = false;     ///< Too quiet for a pattern.

    double start() const { return beats.first(); }
};

/// Bars that sound alike, and so get one look.
struct Passage {
    /// The last wall has one bar, whose one beat is the last strong one.
    enum class Role : std::uint8_t { Opening, Body, Build, Finale, LastWall };

    QList<Bar> bars;
    Role role = Role::Body;
    int barsInMotif = 4;
    double heat = 0; ///< From 0, for a hush in a gentle piece, to 1.

    Range seconds() const { return {bars.first().start(), bars.last().end}; }
};

/// Where a song stands in the music of a show.
struct SongPlace {
    Range seconds; ///< The stretch of it that is composed for.
    bool isFirst = true;
    bool isLast = true;
};

/// Divides a song. The first opens the show and the last closes it. Empty if it has fewer than two bars.
QList<Passage> passagesOf(const Song& song, const Recording& recording, const SongPlace& place);

} // namespace kamuro
