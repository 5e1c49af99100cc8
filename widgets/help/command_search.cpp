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

CommandSearch::CommandSearch(QWidget* parent, const QList<SearchEntry>& entries)
    : QDialog(parent), m_entries(entries), m_words(new QLineEdit), m_list(new QTreeWidget)
{
    setWindowTitle(tr("Search"));
    m_words->setAccessibleName(windowTitle());
    m_words->setPlaceholderText(tr("A command, a setting or a preset"));
    m_words->setFont(theme::scaled(font(), 1.2));
    m_list->setAccessibleName(tr("Results"));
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

const SearchEntry* CommandSearch::chosen() const
{
    const int row = m_list->currentIndex().row();
    return row >= 0 && row < m_found.size() && m_found[row].isUsable ? &m_found[row] : nullptr;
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
    m_found = m_entries;
    m_found.removeIf([&](const SearchEntry& entry) {
        const QString all = nameKey(entry.place + u' ' + entry.title + u' ' + entry.otherWords).remove(u' ');
        return !std::ranges::all_of(typed.split(u' '),
                                    [&](const QString& word) { return all.contains(word); });
    });
    const QString joined = QString(typed).remove(u' ');
    std::ranges::stable_sort(m_found, std::greater(), [&](const SearchEntry& entry) {
        const QString title = nameKey(entry.title.section(u'▸', -1)).remove(u' ');
        return std::tuple(entry.isUsable, title.startsWith(joined), title.contains(joined));
    });
    m_list->clear();
    for (const SearchEntry& entry : std::as_const(m_found)) {
        auto* item = new QTreeWidgetItem(m_list, {entry.title, entry.keys, entry.place});
        item->setForeground(1, theme::accent);
        item->setForeground(2, theme::quiet);
        item->setDisabled(!entry.isUsable);
    }
    if (m_found.isEmpty())
        (new QTreeWidgetItem(m_list, {tr("Nothing has these words")}))->setDisabled(true);
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

} // namespace kamuro
