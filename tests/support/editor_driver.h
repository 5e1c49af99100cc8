#pragma once

#include "app/editor/editor.h"
#include "core/document/cue_commands.h"
#include "widgets/canvas/canvas_controller.h"
#include "widgets/presenter/presenter.h"
#include "widgets/timeline/timeline.h"

#include <QAbstractButton>
#include <QLabel>
#include <QTemporaryDir>
#include <QTest>

namespace kamuro::test {

/// Works the real window as a person would, with fresh settings and an empty library.
/// A control that is missing, or a dialog that nobody expected, ends the test run.
class EditorDriver {
public:
    explicit EditorDriver(const QString& path = {});
    ~EditorDriver();
    Q_DISABLE_COPY_MOVE(EditorDriver)

    MainWindow& window() { return m_editor->window(); }
    EditorState& state() { return m_editor->state(); }
    const Show& show() { return state().document.show(); }
    Playback& playback() { return state().playback; }
    Canvas& canvas() { return *find<Canvas>("canvas"); }
    Timeline& timeline() { return *find<Timeline>("timeline"); }
    /// Starts the editor once more, as with this file on the command line.
    void start(const QString& path) { m_editor->start(path); }
    /// A path in a temporary folder.
    QString file(const QString& name) const { return QDir(m_folder.path()).filePath(name); }

    /// The widget of that name which is in sight, or null.
    template <class Widget>
    Widget* find(const QString& name)
    {
        QCoreApplication::processEvents();
        for (Widget* widget : window().findChildren<Widget*>(name)) {
            if (widget->isVisible() &&
                window().rect().contains(widget->mapTo(&window(), QPoint(1, 1)).x(), 1))
                return widget;
        }
        return nullptr;
    }

    void click(const QString& button);
    /// Triggers the command of that name in the menus.
    void choose(const QString& command);
    /// Replaces the text of a field and presses Return.
    void typeInto(const QString& field, const QString& text);
    void press(QKeyCombination keys);
    /// Goes to the workspace that has this tab, if the present one does not.
    void openPanel(const QString& title);
    void design() { click("designWorkspace"); }
    /// Clicks a colour dot, and then the dot of that hex code in the picker.
    void pickColor(const QString& dot, const QString& code);
    /// The point of the canvas for a place on the grid of the current drawing.
    QPoint pointOnGrid(Vec3 place);
    void draw(Vec3 from, Vec3 to);
    void pickPreset(const QString& name);
    void scrubTo(double time);
    /// That of a cue of the working show.
    QPoint pointOfCue(int index);
    /// Presents the show, to be played along with.
    void presentLive();

    /// These queue answers to the dialogs that the next action will open.
    void answer(const QString& button);
    void answerFile(const QString& name);
    void answerText(const QString& text);
    void answerWith(const std::function<void(QWidget& dialog)>& work);
    /// From now on, dialogs stay open until the caller closes them.
    void leaveDialogs() { m_dialogWatch.stop(); }
    const QString& lastMessage() const { return m_lastMessage; }

private:
    void serveDialog();

    QTemporaryDir m_folder;
    std::unique_ptr<Editor> m_editor;
    QList<std::function<void(QWidget&)>> m_answers;
    QString m_lastMessage;
    QTimer m_dialogWatch;
};

/// The one that is in sight, or null.
Presenter* openPresenter();
void drag(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
void turnWheel(QWidget* widget, QPoint point, int notches);
void dropOn(QWidget* widget, QPoint point, const QMimeData& dragged);

} // namespace kamuro::test
