#include "core/text/time_text.h"
#include "tests/support/suite.h"

namespace kamuro::test {

class TimeTextTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheFirstPartOfATimeMayPassSixty()
    {
        QCOMPARE(secondsIn("75:30").value_or(0), 4530.0);
        QCOMPARE(secondsIn("1:59:59.5").value_or(0), 7199.5);
        QVERIFY(!secondsIn("1:60:00") && !secondsIn("1:60"));
    }
};

const bool timeTextTestAdded = addSuite<TimeTextTest>();

} // namespace kamuro::test

#include "time_text_test.moc"
