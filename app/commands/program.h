#pragma once

namespace kamuro {

/// Makes the application that the arguments call for, runs it and gives the exit status.
int runProgram(int argc, char** argv);

} // namespace kamuro
