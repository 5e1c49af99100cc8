#include "tests/support/suite.h"

#include <QProcess>

namespace kamuro::test {

class OverlayTest : public QObject {
    Q_OBJECT

    /// Kills its program when it goes.
    struct Running : QProcess {
        Running(const QString& program, const QStringList& arguments) { start(program, arguments); }
        ~Running() override
        {
            terminate();
            waitForFinished();
        }
        Q_DISABLE_COPY_MOVE(Running)
    };

    static QString outputOf(const QString& program, const QStringList& arguments)
    {
        Running process(program, arguments);
        process.waitForFinished();
        return QString::fromUtf8(process.readAllStandardOutput());
    }

    /// Empty while it is not shown.
    static QRect windowNamed(const QString& title)
    {
        // Qt gives the program's name to a hidden window too.
        QString facts;
        for (const QString& line :
             outputOf("xwininfo", {"-root", "-tree"}).split(u'\n').filter('"' + title + "\":")) {
            if (!facts.contains(u"IsViewable"))
                facts = outputOf("xwininfo", {"-id", line.trimmed().section(u' ', 0, 0)});
        }
        const auto numberOf = [&](const QString& fact) {
            return facts.section(fact + u':', 1).section(u'\n', 0, 0).toInt();
        };
        return facts.contains(u"IsViewable")
                   ? QRect(numberOf("Absolute upper-left X"), numberOf("Absolute upper-left Y"),
                           numberOf("Width"), numberOf("Height"))
                   : QRect();
    }

private slots:
    void anOverlayFollowsTheCompositorAndTheScreen()
    {
        KAMURO_NEEDS("Xvfb", "xcompmgr", "xrandr", "xwininfo");
        Running server("Xvfb", {"-displayfd", "1", "-noreset", "-screen", "0", "1024x768x24"});
        QVERIFY(server.waitForReadyRead());
        qputenv("DISPLAY", ':' + server.readLine().trimmed());
        qputenv("QT_QPA_PLATFORM", "xcb");
        std::optional<Running> compositor(std::in_place, "xcompmgr", QStringList());
        QTRY_VERIFY(outputOf("xwininfo", {"-root", "-tree"}).contains(u"xcompmgr"));
        Running kamuro(KAMURO_PROGRAM, {"present", "--endless", "--overlay"});
        const QString overlay = QStringLiteral("Kamuro show — Kamuro");
        QTRY_COMPARE_WITH_TIMEOUT(windowNamed(overlay), QRect(0, 0, 1024, 768), 20'000);

        compositor.reset();
        QTRY_COMPARE(windowNamed(overlay), QRect());
        compositor.emplace("xcompmgr", QStringList());
        QTRY_VERIFY(windowNamed(overlay).isValid());

        outputOf("xrandr", {"--newmode", "small", "0", "640", "0", "0", "0", "480", "0", "0", "0"});
        outputOf("xrandr", {"--addmode", "screen", "small"});
        outputOf("xrandr", {"--output", "screen", "--mode", "small"});
        QTRY_COMPARE(windowNamed(overlay), QRect(0, 0, 640, 480));
        QTRY_VERIFY(QRect(0, 0, 640, 480).contains(windowNamed("Kamuro")));
        QCOMPARE(kamuro.state(), QProcess::Running);
        KAMURO_SAYS(kamuro.readAllStandardError(), "The compositor has stopped");
    }
};

const bool overlayTestAdded = addSuite<OverlayTest>();

} // namespace kamuro::test

#include "overlay_test.moc"
