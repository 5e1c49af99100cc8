#pragma once

#include "app/commands/command_line.h"
#include "core/export/export_plan.h"
#include "core/format/pack.h"

namespace kamuro {

/// What a subcommand works on, as FILE, --preset, --seed, --scene, --camera, --times and --frame-rate say.
struct LoadedInput {
    ShowRef show;
    QList<PresetRef> presets; ///< All that the file holds, fired or not.
    QStringList warnings;
    bool isSolo = false; ///< It is one preset, fired once.
    QStringList inputs;  ///< The file and the media that it refers to, which no output may replace.
    Pack pack;
};

/// Loads it and prints its warnings. Read the other options first: a mistake in any of them is
/// reported here, before the work of loading.
std::variant<LoadedInput, Exit> loadInput(CommandLine& line);

/// The frames that --from, --to and --fps ask for.
struct TimeOptions {
    explicit TimeOptions(CommandLine& line);

    /// Omitted options default to the whole show, at 60 frames a second.
    FrameTimes of(const Show& show) const;

    std::optional<double> from;
    std::optional<double> to;
    std::optional<double> rate;
};

/// The times that options may name. A shell may lift before 0 and burn past the last cue.
extern const Range optionSeconds;

} // namespace kamuro
