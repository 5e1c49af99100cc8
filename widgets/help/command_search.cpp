#include "widgets/help/command_search.h"

#include "core/model/show/names.h"
#include "widgets/controls/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

#include <algorithm>

namespace kamuro {

CommandSearch::CommandSearch(QWidget* parent, const QList<MenuCommand>& commands)
    : QDialog(parent), m_commands(commands), m_words(new QLineEdit), m_list(new QTreeWidget)
{
    setWindowTitle(tr("Find a command"));
    m_words->setAccessibleName(windowTitle());
    m_words->setPlaceholderText(tr("Type what you want to do"));
    m_words->setFont(theme::scaled(font(), 1.2));
    m_list->setAccessibleName(tr("Commands"));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_words);
    column->addWidget(m_list);
    resize(640, 420);
    connect(m_words, &QLineEdit::textChanged, this, &CommandSearch::filter);
    connect(m_words, &QLineEdit::returnPressed, this, &CommandSearch::acceptChosen);
    connect(m_list, &QTreeWidget::itemActivated, this, &CommandSearch::acceptChosen);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandSearch::acceptChosen);
    filter();
}

QAction* CommandSearch::chosen() const
{
    QAction* action = m_found.value(m_list->currentIndex().row()).action;
    return action != nullptr && action->isEnabled() ? action : nullptr;
}

void CommandSearch::acceptChosen()
{
    if (chosen() != nullptr)
        accept();
}

void CommandSearch::keyPressEvent(QKeyEvent* event)
{
    // These keys move through the list while the search field keeps the focus.
    if (m_words->hasFocus() &&
        QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(event->key()))
        static_cast<QObject*>(m_list)->event(event);
    else
        QDialog::keyPressEvent(event);
}

void CommandSearch::filter()
{
    const QString typed = nameKey(m_words->text());
    m_found = m_commands;
    m_found.removeIf([&](const MenuCommand& command) {
        const QString all =
            nameKey(command.menu + u' ' + command.title() + u' ' + command.action->toolTip()).remove(u' ');
        return !std::ranges::all_of(typed.split(u' '),
                                    [&](const QString& word) { return all.contains(word); });
    });
    std::ranges::stable_sort(m_found, std::greater(), [&](const MenuCommand& command) {
        const QString text = nameKey(command.text).remove(u' ');
        const QString joined = QString(typed).remove(u' ');
        return std::tuple(command.action->isEnabled(), text.startsWith(joined), text.contains(joined));
    });
    m_list->clear();
    for (const MenuCommand& command : std::as_const(m_found)) {
        auto* item = new QTreeWidgetItem(m_list, {command.title(), command.keys(), command.menu});
        item->setForeground(1, theme::accent);
        item->setForeground(2, theme::quiet);
        item->setDisabled(!command.action->isEnabled());
    }
    if (m_found.isEmpty())
        (new QTreeWidgetItem(m_list, {tr("No command has these words")}))->setDisabled(true);
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

} // namespace kamuro
