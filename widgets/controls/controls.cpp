#include "widgets/controls/controls.h"

#include "widgets/controls/theme.h"

#include <QAbstractSpinBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace kamuro {
namespace {

class FieldKeyFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        auto* field = qobject_cast<QWidget*>(watched);
        const auto* key =
            event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
        if (key != nullptr && (key->key() == Qt::Key_Home || key->key() == Qt::Key_End)) {
            event->accept();
            return true;
        }
        const bool passOn = key != nullptr ? belongsToWindow(*field, *key)
                                           : event->type() == QEvent::Wheel && !field->hasFocus();
        // Once the show plays, the number keys are for tapping cues in.
        if (passOn && key != nullptr && key->key() == Qt::Key_Space &&
            qobject_cast<QAbstractSpinBox*>(field) != nullptr)
            field->clearFocus();
        if (passOn)
            event->ignore();
        return passOn;
    }

private:
    static bool belongsToWindow(const QWidget& field, const QKeyEvent& key)
    {
        const auto* text = qobject_cast<const QLineEdit*>(&field);
        // In a number box Space starts playback, except while something is being typed.
        const auto* inner = field.findChild<const QLineEdit*>();
        if (key.key() == Qt::Key_Space)
            return text == nullptr && qobject_cast<const QPlainTextEdit*>(&field) == nullptr &&
                   (inner == nullptr || !inner->isModified());
        if (!key.modifiers().testFlag(Qt::ControlModifier) || key.modifiers().testFlag(Qt::AltModifier) ||
            key.key() < Qt::Key_A || key.key() > Qt::Key_Z)
            return false;
        if (key.key() == Qt::Key_Z || key.key() == Qt::Key_Y)
            return text == nullptr || !text->isModified();
        // On X11 a field would also take the keys of Emacs, such as Ctrl+E and Ctrl+K.
        return !QList{Qt::Key_A, Qt::Key_C, Qt::Key_V, Qt::Key_X}.contains(key.key());
    }
};

} // namespace

QString withoutMnemonic(QString text)
{
    // Japanese and Chinese put the letter in brackets after the text.
    static const QRegularExpression mark(QStringLiteral(R"(\(&\w\)|&(.))"));
    return text.replace(mark, QStringLiteral("\\1"));
}

QAction* makeAction(QObject* parent, const char* name, const QString& text, const char* icon,
                    const QList<QKeySequence>& keys)
{
    return configureAction(new QAction(text, parent), name, icon, keys);
}

QAction* configureAction(QAction* action, const char* name, const char* icon, const QList<QKeySequence>& keys)
{
    action->setObjectName(name);
    if (action->text().contains(u"(&")) {
        action->setIconText(withoutMnemonic(action->text()));
        action->setToolTip(action->iconText());
    }
    if (icon != nullptr)
        action->setIcon(theme::icon(icon));
    action->setIconVisibleInMenu(false);
    action->setShortcuts(keys);
    if (!keys.isEmpty())
        action->setToolTip(QStringLiteral("%1 (%2)").arg(action->toolTip(),
                                                         keys.first().toString(QKeySequence::NativeText)));
    return action;
}

QToolButton* makeButton(QAction* action, const char* role)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setFocusPolicy(Qt::TabFocus);
    button->setIconSize({18, 18});
    if (role != nullptr) {
        button->setProperty("role", role);
        button->setToolButtonStyle(action->icon().isNull() ? Qt::ToolButtonTextOnly
                                                           : Qt::ToolButtonTextBesideIcon);
    }
    return button;
}

QAction* whenTriggered(QAction* action, const std::function<void()>& work)
{
    QObject::connect(action, &QAction::triggered, action, work);
    return action;
}

void fill(QMenu* menu, const QList<QAction*>& actions)
{
    for (QAction* action : actions) {
        if (action != nullptr)
            menu->addAction(action);
        else
            menu->addSeparator();
    }
}

QToolButton* makeMenuButton(QAction* face, const QList<QAction*>& menu)
{
    QToolButton* button = makeButton(face);
    button->setMenu(new QMenu(button));
    button->setPopupMode(QToolButton::InstantPopup);
    fill(button->menu(), menu);
    return button;
}

QWidget* makeButtonGrid(const QList<QAction*>& actions, int columns)
{
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    for (int index = 0; index < actions.size(); ++index) {
        QToolButton* button = makeButton(actions[index], "button");
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        grid->addWidget(button, index / columns, index % columns);
    }
    return grid->parentWidget();
}

QWidget* columnOf(const QList<QWidget*>& widgets, QWidget* growing, QMargins margins, int spacing)
{
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins(margins);
    column->setSpacing(spacing);
    for (QWidget* widget : widgets)
        column->addWidget(widget, widget == growing ? 1 : 0);
    return column->parentWidget();
}

QSize roomForDialog(const QWidget* parent)
{
    constexpr QSize onSmallestScreen{1000, 560};
    return parent != nullptr ? parent->window()->size().expandedTo(onSmallestScreen) : onSmallestScreen;
}

QLabel* makeLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QString plainTip(const QString& text)
{
    return "<qt>" + text.toHtmlEscaped().replace(u'\n', QStringLiteral("<br>")) + "</qt>";
}

void filterFieldKeys(QWidget* field)
{
    field->setFocusPolicy(Qt::StrongFocus);
    field->installEventFilter(new FieldKeyFilter(field));
}

} // namespace kamuro
