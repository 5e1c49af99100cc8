#pragma once

#include <QAction>
#include <QLabel>
#include <QToolButton>

/// The small controls that every panel is built from. A `role` names a rule in the style sheet.
namespace kamuro {

/// An action that tests find by `name`. `icon` may be null.
QAction* makeAction(QObject* parent, const char* name, const QString& text, const char* icon = nullptr,
                    const QList<QKeySequence>& keys = {});
/// A button that does not take the focus when clicked. With a role it shows its text too.
QToolButton* makeButton(QAction* action, const char* role = nullptr);
/// A label that shows any text as it is, markup too.
QLabel* makeLabel(const QString& text = {}, const char* role = nullptr);
/// A tooltip that shows any text as it is, and wraps.
QString plainTip(const QString& text);
/// Makes the wheel scroll the panel, not the field, unless the field has the focus; and keeps undo
/// and play working while it has.
void tameField(QWidget* field);

} // namespace kamuro
