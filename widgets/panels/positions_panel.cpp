#include "widgets/panels/positions_panel.h"

#include "core/site/position_edits.h"
#include "widgets/controls/controls.h"

#include "core/base/limits.h"
#include "core/text/shown_name.h"
#include "widgets/controls/theme.h"

#include "core/schedule/outward.h"
#include "core/site/site_edits.h"
#include "widgets/panels/selection_forms.h"
#include <QListWidget>

namespace kamuro {

namespace {

struct GroundPositions {
    int count = 0;
};

FieldForm* makeCountForm(Document& document)
{
    static const Fields<GroundPositions> fields{
        field("positions", &GroundPositions::count, kind::Count{{1, 200}, {}},
              QT_TRANSLATE_NOOP("Field", "How many"),
              QT_TRANSLATE_NOOP("Field", "Adds or removes positions, and spreads them evenly"))
            .in(Section::Position)};
    const auto current = [&document] {
        return std::vector{GroundPositions{static_cast<int>(
            std::ranges::count(document.show().positions, StructureId(), &Position::structure))}};
    };
    const auto edit = [&document](const QString& /*label*/,
                                  const std::function<Result<>(GroundPositions&)>& change) {
        GroundPositions wanted;
        const Result<> result = change(wanted);
        document.apply(PositionsPanel::tr("Set the number of positions"),
                       result ? withPositionCount(document.show(), wanted.count)
                              : Result<Show>(result.error()));
    };
    return new FieldForm(document, fields, Section::Position, Binding<GroundPositions>{current, edit});
}

} // namespace

PositionsPanel::PositionsPanel(SiteSelection& site)
    : Panel(site.document(), ShowPart::Site), m_site(site), m_list(new QListWidget),

      m_add(makeAction(this, "addPosition", tr("Add a position"))),
      m_remove(makeAction(this, "removePosition", tr("Remove"))),
      m_spread(makeAction(this, "spreadPositions", tr("Spread the positions evenly")))
{
    connect(&site, &SiteSelection::changed, this, &PositionsPanel::refreshInSight);
    m_add->setIconText(tr("Add"));
    m_spread->setIconText(tr("Spread evenly"));
    m_remove->setToolTip(tr("Remove the selected positions; their cues move to the nearest one"));
    m_list->setObjectName("positionList");
    m_list->setAccessibleName(tr("Positions"));
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    connect(m_list, &QListWidget::itemActivated, m_list, &QListWidget::editItem);
    m_list->setFixedHeight(8 * (fontMetrics().height() + 2));
    addForm(makeCountForm(site.document()));
    add(m_list);
    add(makeButtonGrid({m_add, m_remove, m_spread}, 3));
    addForm(makeStructureForm(site));
    addForm(makePositionForm(site));

    Document& document = site.document();
    connect(m_list, &QListWidget::itemSelectionChanged, this,
            [this, &site] { site.selectPositions(selection()); });
    connect(
        m_list, &QListWidget::itemChanged, this,
        [this, &document](QListWidgetItem* item) {
            Position renamed = m_listed.at(m_list->row(item));
            renamed.name = item->text().left(limits::nameLength);
            m_known.clear();
            document.apply(tr("Rename position"), withPosition(document.show(), renamed));
            refresh();
        },
        Qt::QueuedConnection);

    connect(m_add, &QAction::triggered, this, [this, &document] {
        if (document.apply(tr("Add position"), withNewPosition(document.show())))
            select(document.show().positions.last().id);
    });
    connect(m_remove, &QAction::triggered, this, [this, &document] {
        document.apply(tr("Remove positions"), withoutPositions(document.show(), m_site.positions()));
    });
    connect(m_spread, &QAction::triggered, this, [&document] {
        document.apply(tr("Spread the positions"), withPositionsSpread(document.show()));
    });
}

void PositionsPanel::rename(PositionId id)
{
    if (document().show().position(id) == nullptr)
        return;
    select(id);
    m_list->editItem(m_list->currentItem());
}

void PositionsPanel::select(PositionId id)
{
    refresh();
    m_list->setCurrentRow(static_cast<int>(std::ranges::find(m_listed, id, &Position::id) - m_listed.begin()),
                          QItemSelectionModel::ClearAndSelect);
}

QSet<PositionId> PositionsPanel::selection() const
{
    QSet<PositionId> ids;
    for (const QModelIndex& index : m_list->selectionModel()->selectedRows())
        ids.insert(m_listed.at(index.row()).id);
    return ids;
}

void PositionsPanel::refresh()
{
    const Show& show = document().show();
    const QSet<PositionId>& chosen = m_site.positions();
    const bool isOtherChoice = selection() != chosen;
    if (m_known != show.positions || isOtherChoice) {
        m_known = show.positions;
        const QSignalBlocker quiet(m_list);
        m_listed = listedPositions(show);
        while (m_list->count() > m_listed.size())
            delete m_list->item(m_list->count() - 1);
        for (int row = 0; row < m_listed.size(); ++row) {
            QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
            item->setText(shownName(m_listed[row].name));
            item->setData(Qt::DecorationRole, m_listed[row].guessed ? theme::icon("guess") : QVariant());
            item->setToolTip(m_listed[row].guessed ? tr("Its place is a guess") : QString());
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setSelected(chosen.contains(m_listed[row].id));
        }
        if (isOtherChoice)
            m_list->scrollToItem(m_list->selectedItems().value(0));
    }
    m_remove->setEnabled(!chosen.isEmpty());
    Panel::refresh();
}

} // namespace kamuro
