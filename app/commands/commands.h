#pragma once

#include "app/commands/command_line.h"

/// The subcommands, each given its parsed command line.
namespace kamuro {

Exit runEditor(CommandLine& line);
Exit runPresent(CommandLine& line);
Exit runRender(CommandLine& line);
Exit runProfile(CommandLine& line);
Exit runInfo(CommandLine& line);
Exit runPresets(CommandLine& line);
Exit runStars(CommandLine& line);
Exit runDescribe(CommandLine& line);
Exit runConvert(CommandLine& line);
Exit runBeats(CommandLine& line);
Exit runCompose(CommandLine& line);

} // namespace kamuro
