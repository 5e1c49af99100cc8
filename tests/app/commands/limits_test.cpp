#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include "tests/support/program.h"

namespace kamuro::test {

class LimitsTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status = 0;
        QString messages;
    };

    /// Under a cap on memory and on processor time, past which the program is killed.
    Outcome runCapped(const QStringList& arguments)
    {
        const int status = m_program.run(arguments, {.memoryBytes = 3UL << 30U});
        return {status, m_program.messages()};
    }

    Outcome draw(const QByteArray& keys, const QString& size = "160x90", const QString& time = "5.5")
    {
        writeBytes(m_program.file("edge.kshow"), "{\"format\": \"kamuro-show\", " + keys + "}");
        return runCapped({"render", m_program.file("edge.kshow"), "--at", time, "--size", size, "-o",
                          m_program.file("edge.png")});
    }

    static QByteArray listOf(const QByteArray& item, int count)
    {
        return '[' + (item + ',').repeated(count).chopped(1) + ']';
    }

    static QByteArray firing(const QByteArray& layers, int cues = 1)
    {
        return "\"presets\": [{\"name\": \"P\", \"layers\": " + layers +
               "}], \"cues\": " + listOf("{\"time\": 5, \"preset\": \"P\"}", cues);
    }

    Program m_program;

private slots:
    void atTheEdgeItWorksAndPastItTheLimitIsNamed_data()
    {
        QTest::addColumn<QByteArray>("at");
        QTest::addColumn<QByteArray>("past");
        QTest::addColumn<QString>("limit");
        const auto row = [](const char* name, int edge, const char* limit,
                            const std::function<QByteArray(int)>& keys) {
            QTest::newRow(name) << keys(edge) << keys(edge + 1) << QString(limit);
        };
        row("cues", 100'000, "100000", [](int count) {
            QByteArrayList cues;
            for (int cue = 0; cue < count; ++cue)
                cues.append("{\"preset\": \"Red Peony\", \"time\": " + QByteArray::number(cue * 0.14) + '}');
            return QByteArray("\"cues\": [" + cues.join(',') + ']');
        });
        row("length", 4 * 3600, "14400", [](int time) -> QByteArray {
            return "\"cues\": [{\"preset\": \"Red Peony\", \"time\": " + QByteArray::number(time) + "}]";
        });
        row("stars in a layer", 20'000, "20000",
            [](int stars) { return firing("[{\"stars\": " + QByteArray::number(stars) + "}]"); });
        row("depth", 3, "limit of 3", [](int depth) {
            return firing(QByteArray("[{\"stars\": 3, \"children\": ").repeated(depth) + "[{\"stars\": 3}]" +
                          QByteArray("}]").repeated(depth));
        });
        row("stars in a preset", 20'000, "500000", [](int stars) {
            return firing(listOf("{\"stars\": 20000}", 24).chopped(1) +
                          ", {\"stars\": 10000}, {\"stars\": " + QByteArray::number(stars - 10'000) + "}]");
        });
        row("stars alive", 25, "from 0:05.00", [](int cues) { return firing("[{\"stars\": 20000}]", cues); });
        row("layers in a show", 1000, "200000", [](int presets) {
            QByteArrayList list;
            for (int preset = 0; preset < presets; ++preset)
                list.append("{\"name\": \"" + QByteArray::number(preset) +
                            "\", \"layers\": " + listOf("{}", 200) + '}');
            return QByteArray("\"presets\": [" + list.join(',') + ']');
        });
        row("shots in a show", 2500, "5000000", [](int presets) {
            QByteArrayList list;
            for (int preset = 0; preset < presets; ++preset)
                list.append(
                    "{\"name\": \"" + QByteArray::number(preset) +
                    "\", \"cake\": {\"type\": \"fan\", \"shots\": 2000}, \"layers\": [{\"stars\": 1}]}");
            return QByteArray("\"presets\": [" + list.join(',') + ']');
        });
        row("formula", 1000, "1000", [](int length) {
            return firing("[{\"shape\": {\"type\": \"formula\", \"r\": \"" +
                          (QByteArray("t+").repeated(499) + "10").leftJustified(length, '0') + "\"}}]");
        });
        row("text", 200, "200", [](int length) {
            return firing("[{\"shape\": {\"type\": \"text\", \"text\": \"" + QByteArray(length, 'W') +
                          "\"}}]");
        });
    }

    void atTheEdgeItWorksAndPastItTheLimitIsNamed()
    {
        QFETCH(const QByteArray, at);
        QFETCH(const QByteArray, past);
        QFETCH(const QString, limit);
        const Outcome taken = draw(at);
        QVERIFY2(taken.status == 0, qPrintable(taken.messages));
        const Outcome refused = draw(past);
        QCOMPARE(refused.status, 1);
        KAMURO_SAYS(refused.messages, limit);
    }

    void tooManyPathsAtOnceAreAnOverload()
    {
        const QByteArray spinning =
            R"([{"stars": 600, "burn": 8, "motion": {"type": "spin", "rate": 8, "radius": 15}}])";
        const Outcome refused = draw(firing(spinning, 800), "160x90", "8.5");
        QCOMPARE(refused.status, 1);
        KAMURO_SAYS(refused.messages, "points of path than the limit of 100000000");
        QCOMPARE(runCapped({"info", m_program.file("edge.kshow")}).status, 0);
        KAMURO_SAYS(m_program.output(), "points of path");

        // All of these fly, which at once would take 1.7 GB.
        writeBytes(m_program.file("edge.kshow"),
                   "{\"format\": \"kamuro-show\", \"trail\": 0.01, " + firing(spinning, 200) + "}");

        QCOMPARE(m_program.run({"render", "edge.kshow", "--at", "5.5", "--size", "160x90", "-o", "edge.png"},
                               {.memoryBytes = 1UL << 30U}),
                 0);
    }

    void theSizeOfAFile()
    {
        const QList<std::pair<QString, QByteArray>> files{
            {"big.kshow", "{\"format\": \"kamuro-show\"}"},
            {"big.kpreset", readBytes(fixture("custom.kpreset"))},
            {"big.csv", "Time,Effect\n5,Red Peony\n" + (QByteArray(999, ' ') + '\n').repeated(67'000)}};
        for (const auto& [name, text] : files) {
            const QString path = m_program.file(name);
            writeBytes(path, text.leftJustified(64 << 20, '\n'));
            const Outcome taken = runCapped({"info", path});
            QVERIFY2(taken.status == 0, qPrintable(name + taken.messages));
            writeBytes(path, text.leftJustified((64 << 20) + 1, '\n'));
            const Outcome refused = runCapped({"info", path});
            QCOMPARE(refused.status, 1);
            KAMURO_SAYS(refused.messages, "64 MB");
            QFile::remove(path);
        }
    }

    void theRowsOfACueSheet()
    {
        const QString path = m_program.file("long.csv");
        writeBytes(path, "Time,Effect\n" + QByteArray("5,Red Peony\n").repeated(100'000));
        QCOMPARE(runCapped({"info", path}).status, 0);
        for (const int rows : {100'001, 5'000'000}) {
            writeBytes(path, "Time,Effect\n" + QByteArray("5,Red Peony\n").repeated(rows));
            const Outcome refused = runCapped({"info", path});
            QCOMPARE(refused.status, 1);
            KAMURO_SAYS(refused.messages, "100000");
        }
    }

    void aSheetOfNothingButSeparatorsIsRefused()
    {
        for (const char separator : {',', '\n'}) {
            writeBytes(m_program.file("void.csv"), "Time,Effect" + QByteArray(60 << 20, separator));
            const Outcome refused = runCapped({"info", m_program.file("void.csv")});
            QCOMPARE(refused.status, 1);
            KAMURO_SAYS(refused.messages, "limit");
        }
    }

    void theSizeOfAFrame()
    {
        const QByteArray shell = firing("[{}]");
        QCOMPARE(draw(shell, "7680x4320").status, 0);
        for (const char* size : {"7681x4320", "7680x4321"}) {
            const Outcome refused = draw(shell, size);
            QVERIFY(refused.status > 0);
            KAMURO_SAYS(refused.messages, "7680");
        }
    }
};

const bool limitsTestAdded = addSuite<LimitsTest>();

} // namespace kamuro::test

#include "limits_test.moc"
