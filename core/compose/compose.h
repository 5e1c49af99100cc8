#pragma once

#include "core/model/show/show.h"
#include "core/sound/recording.h"

namespace kamuro {

enum class Colorway : std::uint8_t { Varied, GoldAndSilver, Warm, Cool, RedWhiteBlue, Own };

/// The settings for composing a draft: cues that are generated to fit the music.
struct ComposeOptions {
    double intensity = 0.5; ///< From 0 to 1.
    Colorway colorway = Colorway::Varied;
    QList<PresetRef> presets;
    std::optional<Range> range; ///< Without one, the whole show.
    int seed = 1;
    Palette palette;          ///< For Colorway::Own.
    bool keepsOwnCues = true; ///< Otherwise all cues in the range are removed, not only those of drafts.
    MarkerId section;         ///< If it is set, only this section is composed again, as its marker says.
    /// Limits on the whole show, with the cues that are kept; 0 for none.
    int mostShells = 0;
    double budget = 0;
};

/// The show with a draft added for each song that has a recording. A draft consists of blocks of new
/// patterns, shots on the hits, and a marker for each section. A section that the user has made or changed is
/// composed as it says.
Result<Show> composed(Show show, const Recordings& recordings, ComposeOptions options,
                      const Progress& progress = {});

} // namespace kamuro
