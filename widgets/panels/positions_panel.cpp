#include "widgets/panels/positions_panel.h"

#include "core/site/position_edits.h"
#include "widgets/controls/controls.h"

#include "core/base/limits.h"
#include "core/text/shown_name.h"
#include "widgets/controls/theme.h"

#include "core/schedule/outward.h"
#include "core/site/site_edits.h"
#include <QListWidget>

namespace kamuro {

PositionsPanel::PositionsPanel(SiteSelection& site, const QList<QAction*>& commands)
    : Panel(site.document(), ShowPart::Site), m_site(site), m_list(new QListWidget),
      m_count(makeFieldEditor(
          site.document(),
          {"positions", kind::Count{{1, 200}, {}}, QT_TRANSLATE_NOOP("Field", "How many"),
           QT_TRANSLATE_NOOP("Field", "Adds or removes positions, and spreads them evenly")})),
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
    add(m_list);
    add(makeButtonGrid(QList<QAction*>{m_add, m_remove, m_spread} + commands, 3));
    const auto structure = [&site] {
        return site.structure() != nullptr ? std::vector{*site.structure()} : std::vector<Structure>();
    };
    m_structureForm = addForm(
        new FieldForm(site.document(), structureFields(), Section::Structure,
                      Binding<Structure>{structure, std::bind_front(&PositionsPanel::editStructure, this)}));
    const auto current = [this, &site] {
        const QSet<PositionId> chosen = site.structure() != nullptr ? QSet<PositionId>() : site.positions();
        std::vector<Position> positions;
        std::ranges::copy_if(m_listed, std::back_inserter(positions),
                             [&](const Position& position) { return chosen.contains(position.id); });
        return positions;
    };
    m_positionForm = addForm(
        new FieldForm(site.document(), positionFields(), Section::Position,
                      Binding<Position>{current, std::bind_front(&PositionsPanel::editSelected, this)}));
    m_positionForm->addLeadingRow(fieldText("How many"), m_count);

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
    connect(m_count, &FieldEditor::edited, this, [&document](const Value& count) {
        document.apply(tr("Set the number of positions"),
                       withPositionCount(document.show(), std::get<int>(count)));
    });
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

void PositionsPanel::editSelected(const QString& label, const std::function<Result<>(Position&)>& change)
{
    Show next = document().show();
    const QSet<PositionId>& chosen = m_site.positions();
    Result<> result;
    for (Position& position : next.positions) {
        const Position old = position;
        if (result && chosen.contains(position.id))
            result = change(position);
        position = movedTo(old, position);
    }
    document().apply(label, result ? withLeansKept(document().show(), next) : Result<Show>(result.error()));
}

void PositionsPanel::editStructure(const QString& label, const std::function<Result<>(Structure&)>& change)
{
    if (m_site.structure() == nullptr)
        return;
    Structure structure = *m_site.structure();
    const Result<> result = change(structure);
    document().apply(label,
                     result ? withStructure(document().show(), structure) : Result<Show>(result.error()));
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
    m_count->display(
        static_cast<int>(std::ranges::count(show.positions, StructureId(), &Position::structure)), false);
    m_structureForm->setVisible(m_site.structure() != nullptr);
    m_positionForm->setVisible(m_site.structure() == nullptr);
    m_remove->setEnabled(!chosen.isEmpty());
    Panel::refresh();
}

} // namespace kamuro
