#include "tests/support/parser_trials.h"

#include <QCoreApplication>

/// libFuzzer's entry. KAMURO_PARSER names the parser.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    static const QString parser = qEnvironmentVariable("KAMURO_PARSER");
    const QString complaint =
        kamuro::test::trialOf(parser, QString::fromUtf8(bytes, static_cast<qsizetype>(size)));
    if (!complaint.isEmpty())
        qFatal("%s", qUtf8Printable(complaint));
    return 0;
}
