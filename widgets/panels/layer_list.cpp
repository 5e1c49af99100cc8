#include "widgets/panels/layer_list.h"

#include "core/edit/preset_edits.h"
#include "core/edit/set_field.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace kamuro {
namespace {

LayerId layerOf(const QTreeWidgetItem& item)
{
    return {item.data(0, Qt::UserRole).toULongLong()};
}

} // namespace

LayerList::LayerList(Workbench& bench)
    : m_bench(bench), m_tree(new QTreeWidget),
      m_delete(makeAction(this, "deleteLayer", tr("Delete layer"), "delete"))
{
    m_tree->setObjectName("layers");
    m_tree->setAccessibleName(tr("Layers"));
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->setRootIsDecorated(false);
    m_tree->setIconSize({12, 12});
    m_tree->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_tree->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    auto* add = makeAction(this, "addLayer", tr("Add layer"), "add");
    auto* duplicate = makeAction(this, "duplicateLayer", tr("Duplicate layer"), "duplicate");
    auto* buttons = new QVBoxLayout;
    buttons->setSpacing(0);
    for (QAction* action : {add, duplicate, m_delete})
        buttons->addWidget(makeButton(action));
    buttons->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(m_tree);
    row->addLayout(buttons);

    connect(add, &QAction::triggered, this,
            [this] { insert(tr("Add layer"), nextLayer(*m_bench.preset())); });
    connect(duplicate, &QAction::triggered, this, [this] {
        Layer copy = m_bench.layer();
        copy.id = LayerId::fresh();
        insert(tr("Duplicate layer"), copy);
    });
    connect(m_delete, &QAction::triggered, this, [this] {
        m_bench.editPreset(tr("Delete layer"), [this](Preset& preset) {
            preset.layers.removeOne(m_bench.layer());
            return Failure{};
        });
    });
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item != nullptr)
            m_bench.chooseLayer(layerOf(*item));
    });
    connect(m_tree, &QTreeWidget::itemActivated, this,
            [this](QTreeWidgetItem* item) { m_tree->editItem(item, 0); });
    connect(m_tree, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        const QString name = item->text(0).simplified();
        m_bench.editLayer(tr("Rename layer"),
                          [&](Layer& layer) { return setField(layerFields(), layer, u"name", name); });
    });
    connect(&bench, &Workbench::changed, this, &LayerList::refresh);
    refresh();
}

void LayerList::insert(const QString& label, const Layer& layer)
{
    const bool added = m_bench.editPreset(label, [&](Preset& preset) {
        preset.layers.append(layer);
        return Failure{};
    });
    if (added)
        m_bench.chooseLayer(layer.id);
}

void LayerList::refresh()
{
    // Items are reused, as one of them may be in the middle of reporting a click or a new name.
    const QSignalBlocker quiet(m_tree);
    const PresetRef preset = m_bench.preset();
    while (m_tree->topLevelItemCount() > preset->layers.size())
        delete m_tree->takeTopLevelItem(m_tree->topLevelItemCount() - 1);
    for (int index = 0; index < preset->layers.size(); ++index) {
        const Layer& layer = preset->layers[index];
        QTreeWidgetItem* item =
            index < m_tree->topLevelItemCount() ? m_tree->topLevelItem(index) : new QTreeWidgetItem(m_tree);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setData(0, Qt::UserRole, layer.id.number);
        item->setIcon(0, theme::dot(layer.color.color()));
        item->setText(0, titleOf(layer));
        item->setText(1, tr("%n star(s)", nullptr, *layer.stars));
        item->setForeground(1, theme::quiet);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        if (layer.id == m_bench.layer().id)
            m_tree->setCurrentItem(item);
    }
    m_delete->setEnabled(preset->layers.size() > 1);
}

} // namespace kamuro
