#include "widgets/timeline/cue_list_view.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"

#include <QComboBox>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace kamuro {
namespace {

class CellEditors : public QStyledItemDelegate {
public:
    explicit CellEditors(CueTable* table) : QStyledItemDelegate(table), m_table(table) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override
    {
        const QStringList choices = m_table->choices(index.column());
        if (choices.isEmpty())
            return QStyledItemDelegate::createEditor(parent, option, index);
        auto* box = new QComboBox(parent);
        box->addItems(choices);
        box->setMinimumWidth(std::min(box->sizeHint().width(), 200));
        connect(box, &QComboBox::activated, box, &QWidget::clearFocus);
        return box;
    }

private:
    CueTable* m_table;
};

} // namespace

CueListView::CueListView(Selection& selection, Playback& playback)
    : m_selection(selection), m_table(new CueTable(selection, this))
{
    setObjectName("cueList");
    setAccessibleName(tr("Cue list"));
    setFont(theme::scaled(font(), 0.9));
    filterFieldKeys(this);
    setModel(m_table);
    setItemDelegate(new CellEditors(m_table));
    setSelectionBehavior(SelectRows);
    setEditTriggers(DoubleClicked | EditKeyPressed | SelectedClicked);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setIconSize({10, 10});
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setHighlightSections(false);
    // With the view's own selection, each repaint of the header would visit every selected cell.
    horizontalHeader()->setSelectionModel(new QItemSelectionModel(m_table, this));
    horizontalHeader()->setMinimumSectionSize(30);
    setHorizontalScrollMode(ScrollPerPixel);
    sortByColumn(CueTable::Time, Qt::AscendingOrder);
    setSortingEnabled(true);

    // Later, so that the rows are not sorted anew under an open editor.

    connect(&m_soon, &QTimer::timeout, this, &CueListView::follow);
    const auto followSoon = [this] {
        if (!m_soon.defers(m_selection.working().show().cues.size()))
            m_soon.start(0);
    };
    onChange(selection, SelectionPart::Cues | SelectionPart::OpenBlock, this, followSoon);
    onChange(selection.document(), ~(ShowPart::Settings | ShowPart::Markers), this, followSoon);
    connect(&selection.document(), &Document::dragEnded, &m_soon, qOverload<>(&QTimer::start));
    connect(m_table, &QAbstractItemModel::modelReset, this, &CueListView::showSelection);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_following)
            m_selection.selectCues(selectedCues());
    });
    connect(
        selectionModel(), &QItemSelectionModel::currentRowChanged, this,
        [this, &playback](const QModelIndex& index) {
            const Cue* cue = index.isValid()
                                 ? m_selection.working().show().cues.find(m_table->cueAt(index.row()))
                                 : nullptr;
            if (cue != nullptr && !m_following && !playback.playing())
                playback.seek(
                    cue->time() +
                    (cue->isBlock()
                         ? 1
                         : std::min(1.0,
                                    extentOf(*m_selection.working().show().preset(cue->preset())).burn / 2)));
        });
}

void CueListView::showEvent(QShowEvent* event)
{
    follow();
    QTableView::showEvent(event);
}

void CueListView::follow()
{
    // Sorting visits every cue, so it waits for the end of a drag.
    if (!isVisible() || m_selection.document().dragging())
        return;
    m_table->refresh();
    const bool imported = m_table->hasImports();
    setColumnHidden(CueTable::Address, !imported);
    setColumnHidden(CueTable::Original, !imported);
    fitColumns();
    if (selectedCues() != m_selection.cues())
        showSelection();
}

void CueListView::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

void CueListView::fitColumns()
{
    constexpr int padding = 12;
    const int widest = 24 * theme::letterWidth(font());
    const QStringList places = m_table->choices(CueTable::Place);
    if (m_fitted == std::pair(viewport()->width(), places))
        return;
    m_fitted = {viewport()->width(), places};
    const auto widthOf = [&](int column, const QStringList& samples) {
        int width = fontMetrics().horizontalAdvance(
            m_table->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        for (const QString& sample : samples)
            width = std::max(width, fontMetrics().horizontalAdvance(sample));
        return std::min(width, widest) + padding;
    };
    int used = 0;
    for (const auto& [column, samples] : {std::pair<int, QStringList>(CueTable::Time, {"00:00.000"}),
                                          {CueTable::Place, places},
                                          {CueTable::Angle, {"≈ -00.0°"}},
                                          {CueTable::Height, {"000 m"}}}) {
        setColumnWidth(column, widthOf(column, samples));
        used += columnWidth(column);
    }
    // The preset's name has priority; the ignition column may need scrolling to be seen.
    const int ignition = widthOf(CueTable::Ignition, {"00:00.00"});
    const int room = viewport()->width() - used;
    setColumnWidth(CueTable::Ignition, ignition);
    setColumnWidth(CueTable::Effect, std::clamp(room - ignition >= 3 * widest / 2 ? room - ignition : room,
                                                widest / 2, 2 * widest));
    setColumnWidth(CueTable::Original, 2 * widest);
}

CueSet CueListView::selectedCues() const
{
    CueSet cues;
    for (const QItemSelectionRange& rows : selectionModel()->selection()) {
        for (int row = rows.top(); row <= rows.bottom(); ++row)
            cues.insert(m_table->cueAt(row));
    }
    return cues;
}

void CueListView::showSelection()
{
    const QScopedValueRollback following(m_following, true);
    const auto isSelected = [this](int row) {
        return row < m_table->rowCount() && m_selection.cues().contains(m_table->cueAt(row));
    };
    QItemSelection selection;
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const int first = row;
        while (isSelected(row))
            ++row;
        if (row > first)
            selection.select(m_table->index(first, 0), m_table->index(row - 1, CueTable::Columns - 1));
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!selection.isEmpty()) {
        selectionModel()->setCurrentIndex(selection.first().topLeft(), QItemSelectionModel::NoUpdate);
        scrollTo(currentIndex());
    }
}

} // namespace kamuro
