#pragma once

#include "core/model/show/show.h"
#include "core/sound/recording.h"

namespace kamuro {

enum class Colorway : std::uint8_t { Varied, GoldAndSilver, Warm, Cool, RedWhiteBlue, Own };

/// What a draft is asked to be.
struct ComposeOptions {
    double intensity = 0.5; ///< From 0 to 1.
    Colorway colorway = Colorway::Varied;
    QList<PresetRef> presets;
    std::optional<Range> range; ///< Without one, the whole show.
    int seed = 1;
    Palette palette;          ///< For Colorway::Own.
    bool keepsOwnCues = true; ///< Otherwise all cues in the range go, and not only those of earlier drafts.
};

/// The show with a draft for those of its songs that have a recording, as blocks of new patterns and with a
/// marker for each passage.
Result<Show> composed(Show show, const Recordings& recordings, const ComposeOptions& options);

} // namespace kamuro
