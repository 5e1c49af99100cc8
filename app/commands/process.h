#pragma once

#include <QtGlobal>

namespace kamuro {

/// What differs between a program on Windows and one on the other systems.

/// Call it first. It sets up the standard streams, the signals and the usual font.
void prepareProcess();
/// Whether a window can be opened.
bool hasDisplay();
/// Whether a command that opens no window should run on Qt's offscreen platform.
bool prefersOffscreen();

} // namespace kamuro
