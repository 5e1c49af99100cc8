#pragma once

#include "core/model/show/music.h"
#include "core/sound/recording.h"

namespace kamuro {

/// The beats, bars and hits of a recording, to the millisecond. A piece with no pulse has no beats.
Result<Rhythm> findRhythm(const Recording& recording, const Progress& progress = {});

/// A decoded music file and its rhythm.
struct AnalysedMusic {
    RecordingRef recording;
    Rhythm rhythm;

    /// A song that plays all of it.
    Song song() const
    {
        return {.file = recording->path(), .length = recording->seconds(), .rhythm = rhythm};
    }
};

/// Decodes a file and, if asked, finds its beats. Errors do not name the file.
Result<AnalysedMusic> analyseMusic(const QString& path, bool withBeats, const Progress& progress = {});

} // namespace kamuro
