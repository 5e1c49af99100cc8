#include "core/base/rng.h"
#include "core/format/built_in.h"
#include "tests/benchmarks/barrage.h"
#include "tests/support/editor_driver.h"
#include "widgets/help/menu_commands.h"

#include <QApplication>
#include <QDialog>
#include <QDockWidget>
#include <QMenuBar>

namespace kamuro::bench {
namespace {

using test::EditorDriver;

/// Six cues a second, of 40 presets, for as long as that takes.
Show busyShowOf(int cues)
{
    Show show = emptyShow();
    for (const PresetRef& preset : builtInPresets()) {
        if (show.presets.size() < 40 && !preset->cake.isCake())
            show.presets.append(preset);
    }
    const double cuesASecond = std::max(6.0, cues / 14'000.0);
    for (int cue = 0; cue < cues; ++cue)
        show.cues.put(Shot{.preset = show.presets[Rng(cue)[0].bits() % show.presets.size()]->id,
                           .position = show.positions[Rng(cue)[1].bits() % show.positions.size()].id,
                           .time = toMilliseconds(10 + cue / cuesASecond),
                           .seed = cue});
    return show;
}

/// The longest that the window does not answer, while something is done and for a moment after it. A dialog
/// is closed once it has been drawn.
double longestStallOf(const std::function<void()>& work)
{
    constexpr int afterMs = 250;
    QElapsedTimer sinceBeat;
    double longest = 0;
    int beatsInDialog = 0;
    bool isDone = false;
    QEventLoop loop;
    QTimer beat;
    QObject::connect(&beat, &QTimer::timeout, [&] {
        longest = std::max(longest, static_cast<double>(sinceBeat.nsecsElapsed()) / 1e6);
        sinceBeat.start();
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (auto* dialog = qobject_cast<QDialog*>(window);
                dialog != nullptr && dialog->isVisible() && ++beatsInDialog % 100 == 0)
                dialog->reject();
        }
        if (isDone)
            loop.quit();
    });
    QTimer::singleShot(0, &loop, [&] {
        sinceBeat.start();
        work();
        QTimer::singleShot(afterMs, &loop, [&] { isDone = true; });
    });
    beat.setTimerType(Qt::PreciseTimer);
    beat.start(1);
    sinceBeat.start();
    loop.exec();
    return longest;
}

struct Action {
    QString name;
    std::function<void()> work;
    std::function<void()> before = [] {};
};

/// All that stay within the editor and keep its show open.
QList<Action> menuActionsOf(EditorDriver& editor)
{
    static const QStringList leaving{"new", "open", "save", "saveAs", "quit", "presentNow", "resetLayout"};
    QList<Action> actions;
    for (const MenuCommand& command : commandsOf(*editor.window().menuBar())) {
        const QString name = command.action->objectName();
        if (name.isEmpty() || leaving.contains(name) || name.endsWith(u"Dock"))
            continue;
        actions.append({command.title(), [action = command.action] { action->trigger(); },
                        [&editor] { editor.state().clipboard.copyCues(); }});
        // The second round puts back what the first has switched.
        if (command.action->isCheckable())
            actions.append(actions.last());
    }
    return actions;
}

QList<Action> handActionsOf(EditorDriver& editor, const Show& show)
{
    EditorState& state = editor.state();
    const auto nudge = [&editor] { QTest::keyClick(&editor.timeline(), Qt::Key_Right); };
    const auto typing = [&editor](const char* workspace, const char* field, const char* text) {
        return Action{QStringLiteral("typing the %1").arg(field),
                      [=, &editor] { editor.typeInto(field, text); },
                      [=, &editor] {
                          editor.state().presetEditor.choosePreset(editor.show().presets.first());
                          editor.click(workspace);
                      }};
    };
    const auto formula = [&] {
        editor.openPanel("Shape");
        editor.click("formula");
    };
    return {{"taking up the show", [&] { state.document.reset(show); }, [&] { state.document.reset({}); }},
            {"selecting all", [&] { state.selection.selectAll(); }, [&] { state.selection.selectCues({}); }},
            {"a nudge", nudge},
            {"undoing a nudge", [&] { state.document.history().undo(); }, nudge},
            {"a drag",
             [&] {
                 const QPoint cue =
                     editor.timeline().viewport()->mapTo(&editor.window(), editor.pointOfCue(600));
                 QTest::mousePress(editor.window().windowHandle(), Qt::LeftButton, {}, cue);
                 QTest::mouseMove(editor.window().windowHandle(), cue + QPoint(40, 0));
                 QTimer::singleShot(
                     100, [&] { QTest::mouseRelease(editor.window().windowHandle(), Qt::LeftButton); });
             }},
            {"a nudge with all cues in view", nudge, [&] { editor.choose("timelineFit"); }},
            typing("showWorkspace", "angle", "7"),
            typing("designWorkspace", "diameter", "90"),
            typing("siteWorkspace", "wind", "3"),
            {"a key in a formula", [&] { QTest::keyClicks(editor.find<QWidget>("formulaR"), "1"); }, formula},
            {"saving", [&] { (void)state.document.saveAs(editor.file("saved.kshow")); }}};
}

double bestStallOf(EditorDriver& editor, const Show& show, const Action& action, int rounds)
{
    double best = HUGE_VAL;
    for (int round = 0; round < rounds; ++round) {
        editor.state().document.reset(show);
        editor.playback().setPlaying(false);
        editor.playback().seek(110);
        editor.timeline().zoomBy(30 / editor.timeline().places().pixelsPerSecond);
        editor.timeline().scrollTo(100);
        editor.state().selection.selectAll();
        action.before();
        QTest::qWait(150);
        best = std::min(best, longestStallOf(action.work));
    }
    return best;
}

} // namespace

/// Times the commands of the menus, and nudging, dragging, typing and saving, with the cue list open. A stall
/// is the longest gap between the beats of a 1 ms timer. A slow action counts with its best of three.
void benchActions()
{
    constexpr int slowestShown = 4;
    const double frameMs = finaleFrame()();
    EditorDriver editor;
    editor.leaveDialogs();
    editor.choose("showCueList");
    const Show show = busyShowOf(10'000);
    const QList<Action> byHand = handActionsOf(editor, show);
    std::vector<std::pair<double, QString>> stalls;
    for (const Action& action : byHand + menuActionsOf(editor)) {
        const double once = bestStallOf(editor, show, action, 1);
        stalls.emplace_back(once < 3 * frameMs ? once : std::min(once, bestStallOf(editor, show, action, 2)),
                            action.name);
    }
    std::ranges::sort(stalls, std::greater());
    const auto slow =
        std::ranges::count_if(stalls, [&](const auto& stall) { return stall.first > 3 * frameMs; });
    for (const auto& [stall, name] : std::span(stalls).first(slowestShown))
        printRow(
            QStringLiteral("with 10,000 cues selected, the longest wait for “%1” over a frame").arg(name),
            stall, frameMs);
    printRow(QStringLiteral("the same for the median of %1 actions, of which %2 take over three frames")
                 .arg(stalls.size())
                 .arg(slow),
             stalls[stalls.size() / 2].first, frameMs);
    const Action& nudge = *std::ranges::find(byHand, "a nudge", &Action::name);
    printRow("a nudge of 100,000 cues over a frame", bestStallOf(editor, busyShowOf(100'000), nudge, 3),
             frameMs);
}

} // namespace kamuro::bench
