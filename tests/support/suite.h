#pragma once

#include <QStandardPaths>
#include <QTest>

#include <functional>
#include <source_location>

namespace kamuro::test {

bool addSuite(const char* file, std::function<QObject*()> make);

/// Makes a test class known under the name of its file.
template <class Suite>
bool addSuite(const char* file = std::source_location::current().file_name())
{
    return addSuite(file, [] { return new Suite; });
}

inline bool says(const QString& text, const QString& words, const char* file, int line)
{
    return QTest::qVerify(text.contains(words), qPrintable(words), qPrintable(text), file, line);
}

inline bool isNear(double actual, double expected, double tolerance, const char* code, const char* file,
                   int line)
{

    const QString numbers = QStringLiteral("%1, expected %2 ± %3").arg(actual).arg(expected).arg(tolerance);
    return QTest::qVerify(std::abs(actual - expected) <= tolerance, code, numbers.toUtf8().constData(), file,
                          line);
}

/// Skips the running test if one of the programs is not installed, or fails it where KAMURO_ALL_TESTS is set.
inline bool hasPrograms(const QStringList& programs, const char* file, int line)
{
    for (const QString& program : programs) {
        if (!QStandardPaths::findExecutable(program).isEmpty())
            continue;
        const QByteArray message = program.toUtf8() + " is not installed";
        if (qEnvironmentVariableIsEmpty("KAMURO_ALL_TESTS"))
            QTest::qSkip(message.constData(), file, line);
        else
            QTest::qFail(message.constData(), file, line);
        return false;
    }
    return true;
}

} // namespace kamuro::test

/// Ends a test that needs programs which a desktop may not be able to install.
#define KAMURO_NEEDS(...)                                                                                    \
    do {                                                                                                     \
        if (!kamuro::test::hasPrograms({__VA_ARGS__}, __FILE__, __LINE__))                                   \
            return;                                                                                          \
    } while (false)

/// Checks that a number is within a tolerance, and prints both numbers if not.
#define KAMURO_NEAR(actual, expected, tolerance)                                                             \
    do {                                                                                                     \
        if (!kamuro::test::isNear(static_cast<double>(actual), static_cast<double>(expected),                \
                                  static_cast<double>(tolerance), #actual, __FILE__, __LINE__))              \
            return;                                                                                          \
    } while (false)

/// Checks that a text holds some words, and prints it if not.
#define KAMURO_SAYS(text, words)                                                                             \
    do {                                                                                                     \
        if (!kamuro::test::says(text, words, __FILE__, __LINE__))                                            \
            return;                                                                                          \
    } while (false)
