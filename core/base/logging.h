#pragma once

#include <QLoggingCategory>

namespace kamuro {

// What a bug report needs. Only warnings are printed, unless QT_LOGGING_RULES is "kamuro.*=true".

/// Versions, and the machine.
Q_DECLARE_LOGGING_CATEGORY(logStart)
/// Each file that is read or written.
Q_DECLARE_LOGGING_CATEGORY(logFiles)
/// Each undo step.
Q_DECLARE_LOGGING_CATEGORY(logEdits)
/// Each run of ffmpeg and of kamuro-reader.
Q_DECLARE_LOGGING_CATEGORY(logPrograms)
/// All that the user is told in the window.
Q_DECLARE_LOGGING_CATEGORY(logMessages)

} // namespace kamuro
