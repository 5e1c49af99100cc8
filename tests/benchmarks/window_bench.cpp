#include "app/editor/editor.h"
#include "core/format/built_in.h"
#include "core/store/kamuro_file.h"
#include "tests/benchmarks/barrage.h"
#include "tests/benchmarks/measures.h"
#include "tests/support/samples.h"
#include "widgets/canvas/canvas.h"
#include "widgets/presenter/presenter.h"

#include <QApplication>
#include <QScreen>
#include <QTemporaryDir>
#include <QTest>

#include <ctime>

namespace kamuro::bench {
namespace {

void runFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Counts the different pictures that a view paints.
class PaintCounter : public QObject {
public:
    explicit PaintCounter(SkyView& view) : m_view(view) { view.installEventFilter(this); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Paint &&
            std::exchange(m_last, m_view.pictureTime()) != m_view.pictureTime())
            ++pictures;
        return false;
    }

    int pictures = 0;

private:
    const SkyView& m_view;
    double m_last = 0;
};

/// Shown over predicted pictures a second, by way of the time of each. The predicted rate is that of the
/// renderer's median frame, up to the screen's 60. The shown rate is 0 if the presenter has lowered its
/// resolution.
template <class Clock>
void pace(const QString& work, SkyView& view, Clock& clock, double from)
{
    constexpr int seconds = 4;
    const ShowRef show = view.shown();
    Renderer renderer;
    race(
        work + ": frames a second shown over those predicted",
        [&] {
            const RenderSetup setup = liveSetup(show, view.size() * view.devicePixelRatioF());
            return std::max(1000 / view.screen()->refreshRate(),
                            median(frameTimes(renderer, setup, from, 60 * seconds)));
        },
        [&] {
            clock.seek(from - 1);
            clock.toggle();
            runFor(1000);
            const PaintCounter counter(view);
            const double taken = millisecondsOf([] { runFor(1000 * seconds); });
            clock.toggle();
            // Pictures of lower quality do not count.
            return view.picture().size() == view.size() * view.devicePixelRatioF() ? taken / counter.pictures
                                                                                   : HUGE_VAL;
        },
        3);
}

void presenting()
{
    {
        Presenter presenter({std::make_shared<const Show>(test::lakeShow())}, {});
        presenter.start(QApplication::primaryScreen());
        presenter.performance().toggle();
        runFor(500);
        pace(QStringLiteral("the presenter in the lake show's finale, %1×%2")
                 .arg(presenter.width())
                 .arg(presenter.height()),
             presenter, presenter.performance(), 104);
    }
    SkyView view;
    Playback playback;
    QObject::connect(&playback, &Playback::moved, &view, [&view](double time) { view.setTime(time); });
    playback.setRange({0, 100});
    view.setShow(barrageOf(500'000));
    view.setGeometry(view.screen()->geometry());
    view.showFullScreen();
    runFor(500);
    pace("its view, at full quality with 500,000 particles before thinning", view, playback, steadyTime);
}

double startUp(const QString& folder)
{
    std::optional<Editor> editor;
    return millisecondsOf([&] {
        editor.emplace(folder).start();
        while (editor->window().findChild<Canvas*>()->picture().isNull())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    });
}

void resting()
{
    const QTemporaryDir folder;
    Editor editor(folder.path());
    editor.start();
    editor.state().playback.setPlaying(false);
    editor.state().playback.seek(104);
    runFor(5000);
    const std::clock_t before = std::clock();
    const double taken = millisecondsOf([] { runFor(3000); });
    printRow("a paused editor: processor time over time",
             1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC, taken);
}

} // namespace

void benchWindow()
{
    presenting();
    resting();
    const QTemporaryDir empty;
    const QTemporaryDir full;
    QDir(full.path()).mkdir("presets");
    for (int index = 0; index < 2000; ++index) {
        const QString name = QString::number(index);
        if (!savePresets(full.filePath("presets/" + name + ".kpreset"),
                         {copyOf(*builtInPresets().at(index % 100), name)}))
            qFatal("The library could not be written");
    }
    race(
        "the first frame with 2,000 presets in the library over none", [&] { return startUp(full.path()); },
        [&] { return startUp(empty.path()); });
}

} // namespace kamuro::bench
