#pragma once

#include "core/model/show/show.h"

namespace kamuro {

/// Edits of the music track. Each takes a show and gives the show after it.

/// The song starts where the others end.
Result<Show> withSongAdded(Show show, Song song);
/// The show with this song in place of the one with its id.
Show withSong(Show show, const Song& song);
Show withoutSong(Show show, SongId id);

} // namespace kamuro
