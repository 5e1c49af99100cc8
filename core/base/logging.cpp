#include "core/base/logging.h"

namespace kamuro {

Q_LOGGING_CATEGORY(logStart, "kamuro.start", QtWarningMsg)
Q_LOGGING_CATEGORY(logFiles, "kamuro.files", QtWarningMsg)
Q_LOGGING_CATEGORY(logEdits, "kamuro.edits", QtWarningMsg)
Q_LOGGING_CATEGORY(logPrograms, "kamuro.programs", QtWarningMsg)
Q_LOGGING_CATEGORY(logMessages, "kamuro.messages", QtWarningMsg)

} // namespace kamuro
