#pragma once

#include <QAction>
#include <QLabel>
#include <QToolButton>
#include <functional>

/// The small controls that every panel is built from. A `role` names a rule in the style sheet.
namespace kamuro {

/// An action that tests find by `name`. `icon` may be null.
QAction* makeAction(QObject* parent, const char* name, const QString& text, const char* icon = nullptr,
                    const QList<QKeySequence>& keys = {});
/// The same for an action that Qt has made.
QAction* configureAction(QAction* action, const char* name, const char* icon,
                         const QList<QKeySequence>& keys);
/// A button that does not take the focus when clicked. With a role it shows its text too.
QToolButton* makeButton(QAction* action, const char* role = nullptr);
/// Connects `work` to the action's triggered(), and returns the action.
QAction* whenTriggered(QAction* action, const std::function<void()>& work);
/// Null stands for a separator.
void fill(QMenu* menu, const QList<QAction*>& actions);
/// A button that looks like `face` and opens a menu.
QToolButton* makeMenuButton(QAction* face, const QList<QAction*>& menu);
/// Buttons with text, of equal width.
QWidget* makeButtonGrid(const QList<QAction*>& actions, int columns);
/// The widgets one above the other; `growing` takes the spare height.
QWidget* columnOf(const QList<QWidget*>& widgets, QWidget* growing, QMargins margins = {}, int spacing = 0);
/// The largest size for a dialog of this widget: that of its window, which the user has fitted to the screen.
QSize roomForDialog(const QWidget* parent);
/// A label that shows its text literally, without interpreting markup.
QLabel* makeLabel(const QString& text = {}, const char* role = nullptr);
/// A tooltip that shows any text as it is, and wraps.
QString plainTip(const QString& text);
/// Makes the wheel scroll the panel unless the field has the focus. While it has, the play key and the Ctrl
/// shortcuts keep working; Home and End still go to the field.
void filterFieldKeys(QWidget* field);

/// The text of a command without its mnemonic marker (&).
QString withoutMnemonic(QString text);

} // namespace kamuro
