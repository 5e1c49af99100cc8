#include "tests/support/parser_trials.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QDir>

namespace kamuro::test {

/// The fuzzer's seeds, and every input with which it has found a fault.
class ParsersTest : public QObject {
    Q_OBJECT

private slots:
    void whatTheFuzzerKnowsIsReadOrRefused()
    {
        for (const QString& parser : QStringList{"description", "sheet", "formula", "show"}) {
            const QFileInfoList inputs = QDir(fixture("parsers/" + parser)).entryInfoList(QDir::Files);
            QVERIFY(!inputs.isEmpty());
            for (const QFileInfo& input : inputs) {
                const QString fault = trialOf(parser, QString::fromUtf8(readBytes(input.filePath())));
                QVERIFY2(fault.isEmpty(), qPrintable(input.fileName() + ": " + fault));
            }
        }
    }
};

const bool parsersTestAdded = addSuite<ParsersTest>();

} // namespace kamuro::test

#include "parsers_test.moc"
