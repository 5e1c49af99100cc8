#include "core/music/song_edits.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

namespace kamuro {

Result<Show> withSongAdded(Show show, Song song)
{
    song.start = toMilliseconds(show.music.end());
    if (song.start + song.length > limits::showSeconds)
        return Error{Tr::tr("With “%1” the music would be longer than the limit of %2 hours.")
                         .arg(song.name(), QString::number(limits::showSeconds / 3600))};
    show.music.songs.append(song);
    return show;
}

Show withSong(Show show, const Song& song)
{
    for (Song& own : show.music.songs) {
        if (own.id == song.id)
            own = song;
    }
    return show;
}

Show withoutSong(Show show, SongId id)
{
    show.music.songs.removeIf([id](const Song& song) { return song.id == id; });
    return show;
}

} // namespace kamuro
