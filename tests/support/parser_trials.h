#pragma once

#include <QString>

namespace kamuro::test {

/// Feeds any text to one of the parsers: "description", "sheet", "formula" or "show". Gives what is wrong
/// with the outcome, which is nothing for a refusal. The fuzzer and the test of what it once found share
/// this.
QString trialOf(const QString& parser, const QString& text);

} // namespace kamuro::test
