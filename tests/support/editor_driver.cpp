#include "tests/support/editor_driver.h"

#include "core/model/show/names.h"
#include "widgets/browsers/preset_grid.h"
#include "widgets/fields/field_editor.h"
#include "widgets/timeline/cue_bars.h"

#include "widgets/help/menu_commands.h"
#include "widgets/studio/drawing_page.h"
#include "widgets/studio/drawing_tool.h"
#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QTabBar>

namespace kamuro::test {
namespace {

template <class Widget>
Widget* required(Widget* widget, const QString& name)
{
    if (widget == nullptr || !widget->isEnabled())
        qFatal("There is no usable %s", qUtf8Printable(name));
    return widget;
}

void retype(QWidget* field, const QString& text)
{
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

} // namespace

EditorDriver::EditorDriver(const QString& path)
{
    QSettings().clear();
    QObject::connect(&m_dialogWatch, &QTimer::timeout, [this] { serveDialog(); });
    m_dialogWatch.start(10);
    m_editor = std::make_unique<Editor>(file("own"));
    window().resize(1366, 740);
    start(path);
    if (!QTest::qWaitForWindowActive(&window()))
        qFatal("The window did not open");
}

EditorDriver::~EditorDriver()
{
    if (!m_answers.isEmpty())
        QTest::qFail("A dialog that was expected never opened", __FILE__, __LINE__);
}

void EditorDriver::click(const QString& button)
{
    QTest::mouseClick(required(find<QAbstractButton>(button), button), Qt::LeftButton);
}

void EditorDriver::choose(const QString& command)
{
    QAction* found = nullptr;
    for (const MenuCommand& other : commandsOf(*window().menuBar()))
        found = other.action->objectName() == command ? other.action : found;
    required(found, command)->trigger();
}

void EditorDriver::typeInto(const QString& field, const QString& text)
{
    QWidget* box = find<QLineEdit>(field);
    if (const auto* editor = find<FieldEditor>(field)) {
        box = editor->findChild<QAbstractSpinBox*>();
        box = box != nullptr ? box : editor->focusProxy();
    }
    required(box, field)->setFocus();
    retype(box, text);
}

void EditorDriver::press(QKeyCombination keys)
{
    if (!window().isActiveWindow()) {
        window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window()));
    }
    QTest::keyClick(window().windowHandle(), keys.key(), keys.keyboardModifiers());
}

void EditorDriver::openPanel(const QString& title)
{
    const auto clickTab = [&] {
        QCoreApplication::processEvents();
        for (QTabBar* tabs : window().findChildren<QTabBar*>()) {
            for (int tab = 0; tab < tabs->count(); ++tab) {
                if (tabs->isVisible() && tabs->mapTo(&window(), QPoint()).x() >= 0 &&
                    tabs->tabText(tab) == title) {
                    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
                    return true;
                }
            }
        }
        return false;
    };
    if (clickTab())
        return;
    for (const char* workspace : {"showWorkspace", "designWorkspace", "siteWorkspace"}) {
        click(workspace);
        if (clickTab())
            return;
    }
    qFatal("There is no tab %s", qUtf8Printable(title));
}

void EditorDriver::pickColor(const QString& dot, const QString& code)
{
    answerWith([code](QWidget& picker) {
        QTest::mouseClick(required(picker.findChild<QAbstractButton*>(code), code), Qt::LeftButton);
    });
    click(dot);
}

QPoint EditorDriver::pointOnGrid(Vec3 place)
{
    QCoreApplication::processEvents();
    return required(window().findChild<DrawingPage*>(), "drawing")
        ->findChild<DrawingTool*>()
        ->grid()
        .pointOf(canvas().camera(), place)
        .toPoint();
}

void EditorDriver::draw(Vec3 from, Vec3 to)
{
    drag(&canvas(), pointOnGrid(from), pointOnGrid(to));
}

void EditorDriver::pickPreset(const QString& name)
{
    auto* grid = find<PresetGrid>("presetGrid");
    const QModelIndex index =
        grid->model()->index(static_cast<int>(namesOf(grid->presets()).indexOf(name)), 0);
    QVERIFY2(index.isValid(), qUtf8Printable(name));
    grid->scrollTo(index);
    QTest::mouseClick(grid->viewport(), Qt::LeftButton, {}, grid->visualRect(index).center());
}

void EditorDriver::scrubTo(double time)
{
    QTest::mouseClick(timeline().viewport(), Qt::LeftButton, {}, {qRound(timeline().places().xOf(time)), 10});
}

QPoint EditorDriver::pointOfCue(int index)
{
    for (const CueBar& bar : cueBarsOf(state().selection.working().schedule(), timeline().places())) {
        if (bar.scheduled->cue == state().selection.working().show().cues[index].id())
            return bar.burst().toPoint();
    }
    qFatal("Cue %d is not in view", index);
}

void EditorDriver::presentLive()
{
    answerWith([](QWidget& dialog) {
        QTest::keyClick(dialog.findChild<QWidget*>("live")->findChild<QComboBox*>(), Qt::Key_End);
        dynamic_cast<QDialog&>(dialog).accept();
    });
    click("present");
}

void EditorDriver::answerWith(const std::function<void(QWidget&)>& work)
{
    m_answers.append(work);
}

void EditorDriver::answer(const QString& button)
{
    answerWith([button](QWidget& dialog) {
        const auto buttons = dialog.findChildren<QAbstractButton*>();
        const auto found = std::ranges::find(
            buttons, button, [](QAbstractButton* other) { return other->text().remove(u'&'); });
        QTest::mouseClick(required(found != buttons.end() ? *found : nullptr, button), Qt::LeftButton);
    });
}

void EditorDriver::answerFile(const QString& name)
{
    answerWith([path = file(name)](QWidget& dialog) {
        auto* line = required(dialog.findChild<QLineEdit*>("fileNameEdit"), "file name");
        line->setText(path);
        QTest::keyClick(line, Qt::Key_Return);
    });
}

void EditorDriver::answerText(const QString& text)
{
    answerWith(
        [text](QWidget& dialog) { retype(required(dialog.findChild<QLineEdit*>(), "text field"), text); });
}

void EditorDriver::serveDialog()
{
    QWidget* dialog = QApplication::activeModalWidget();
    if (dialog == nullptr || dialog->objectName() == u"waiting")
        return;
    if (const auto* box = qobject_cast<QMessageBox*>(dialog))
        m_lastMessage = box->text();
    if (m_answers.isEmpty())
        qFatal("An unexpected %s: %s", dialog->metaObject()->className(), qUtf8Printable(m_lastMessage));
    m_answers.takeFirst()(*dialog);
}

Presenter* openPresenter()
{
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (auto* found = qobject_cast<Presenter*>(window); found != nullptr && found->isVisible())
            return found;
    }
    return nullptr;
}

void drag(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers)
{
    // Through the window, as real events come, so that the application knows the button is down.
    QWindow* window = widget->window()->windowHandle();
    const auto inWindow = [&](QPoint point) { return widget->mapTo(widget->window(), point); };
    QTest::mousePress(window, Qt::LeftButton, modifiers, inWindow(from));
    for (int step = 1; step <= 5; ++step)
        QTest::mouseEvent(QTest::MouseMove, window, Qt::NoButton, modifiers,
                          inWindow(from + (to - from) * step / 5));
    QTest::mouseRelease(window, Qt::LeftButton, modifiers, inWindow(to));
}

void turnWheel(QWidget* widget, QPoint point, int notches)
{
    QWheelEvent event(point, widget->mapToGlobal(point), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase,
                      false);
    QApplication::sendEvent(widget, &event);
}

void dropOn(QWidget* widget, QPoint point, const QMimeData& dragged)
{
    QDragEnterEvent enter(point, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QApplication::sendEvent(widget, &enter);
    QDropEvent drop(point, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QApplication::sendEvent(widget, &drop);
}

} // namespace kamuro::test
