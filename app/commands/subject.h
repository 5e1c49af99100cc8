#pragma once

#include "app/commands/command_line.h"
#include "core/io/frame_export.h"

namespace kamuro {

/// What a subcommand works on, as FILE, --preset and --seed say.
struct Subject {
    ShowRef show;
    QStringList presetNames; ///< All that the file holds, fired or not.
    QStringList warnings;
};

/// Loads it and prints its warnings. Read the other options first: a mistake in any of them is
/// reported here, before the work of loading.
std::variant<Subject, Exit> loadSubject(CommandLine& line);

/// The frames that --size, --from, --to and --fps ask for.
class FrameOptions {
public:
    explicit FrameOptions(CommandLine& line);

    Result<Scene> sceneOf(const ShowRef& show) const;
    Result<FrameTimes> timesOf(const Show& show) const;

private:
    QSize m_size;
    Background m_background;
    FrameTimes m_times;
    bool m_toTheEnd;
};

/// The times that options may name. A shell may lift before 0 and burn past the last cue.
extern const Range optionSeconds;

} // namespace kamuro
