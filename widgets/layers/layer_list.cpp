#include "widgets/layers/layer_list.h"

#include "core/fields/set_field.h"
#include "core/presets/layer_edits.h"
#include "core/schedule/preset_colors.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"
#include "widgets/fields/color_picker.h"
#include "widgets/layers/layer_actions.h"
#include <QMouseEvent>

#include <QBoxLayout>
#include <QHeaderView>
#include <QTimer>
#include <QTreeWidget>

namespace kamuro {
namespace {

constexpr int eyeColumn = 2;
constexpr int dotWidth = 22;

LayerId layerOf(const QTreeWidgetItem& item)
{
    return {item.data(0, Qt::UserRole).toULongLong()};
}

QList<const Layer*> addressesOf(const std::vector<Layer>& layers)
{
    QList<const Layer*> addresses;
    for (const Layer& layer : layers)
        addresses.append(&layer);
    return addresses;
}

} // namespace

LayerList::LayerList(PresetEditor& presetEditor, LayerActions& actions)
    : m_presetEditor(presetEditor), m_actions(actions), m_tree(new QTreeWidget),
      m_drag(presetEditor.document(), m_tree->viewport())
{
    m_tree->setObjectName("layers");
    m_tree->setAccessibleName(tr("Layers"));
    m_tree->setColumnCount(3);
    m_tree->setHeaderHidden(true);
    m_tree->setRootIsDecorated(false);
    m_tree->setItemsExpandable(false);
    m_tree->setIndentation(14);
    m_tree->setIconSize({15, 15});
    m_tree->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_tree->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->setMinimumHeight(4 * (fontMetrics().height() + 5));
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_tree->header()->setMinimumSectionSize(16);
    m_tree->header()->resizeSection(eyeColumn, 24);

    m_tree->viewport()->installEventFilter(this);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    buttons->addWidget(makeButton(actions.add, "flat"));
    buttons->addStretch();
    for (QAction* action : {actions.addChild, actions.duplicate, actions.remove})
        buttons->addWidget(makeButton(action));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
    column->addWidget(m_tree, 1);
    column->addLayout(buttons);

    connect(m_tree, &QTreeWidget::itemSelectionChanged, this, &LayerList::followSelection);
    connect(m_tree, &QTreeWidget::itemActivated, this,
            [this](QTreeWidgetItem* item) { m_tree->editItem(item, 0); });
    connect(m_tree, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        const QString name = item->text(0).simplified();
        m_presetEditor.editLayer(tr("Rename layer"), [&](Layer& layer) {
            return setField(layerFields(), layer, layer.name, name);
        });
    });
    actions.attachTo(m_tree);
    m_tree->addAction(whenTriggered(makeAction(this, "renameLayer", tr("Rename layer")),
                                    [this] { m_tree->editItem(m_tree->currentItem(), 0); }));
    connect(&presetEditor, &PresetEditor::changed, this, &LayerList::refresh);
    refresh();
}

void LayerList::followSelection()
{
    QList<LayerId> selected;
    for (const QTreeWidgetItem* item : m_tree->selectedItems())
        selected.append(layerOf(*item));
    const LayerId current = m_tree->currentItem() != nullptr ? layerOf(*m_tree->currentItem()) : LayerId();
    m_presetEditor.chooseLayer(selected.contains(current) ? current : selected.value(0, current), selected);
}

bool LayerList::eventFilter(QObject* /*watched*/, QEvent* event)
{

    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (mouse == nullptr)
        return false;
    const QModelIndex under = m_tree->indexAt(mouse->position().toPoint());
    const bool isLeftPress = mouse->isBeginEvent() && mouse->button() == Qt::LeftButton;
    if (under.column() == eyeColumn && (isLeftPress || event->type() == QEvent::MouseButtonDblClick)) {
        m_tree->setCurrentIndex(under.siblingAtColumn(0));
        if (m_presetEditor.soloing() || mouse->modifiers().testFlag(Qt::ControlModifier))
            m_presetEditor.setSoloing(!m_presetEditor.soloing());
        else
            m_actions.hide->trigger();
        return true;
    }
    if (isLeftPress && under.column() == 0 &&
        mouse->position().x() - m_tree->visualRect(under).left() < dotWidth) {
        m_tree->setCurrentIndex(under);
        QTimer::singleShot(0, this, &LayerList::pickLayerColor);
        return true;
    }
    if (event->type() == QEvent::MouseButtonPress && isLeftPress && under.isValid() &&
        mouse->modifiers() == Qt::NoModifier)
        m_drag.begin();
    if (event->type() == QEvent::MouseButtonRelease)
        m_drag.commit();
    if (event->type() != QEvent::MouseMove)
        return false;
    if (const QModelIndex held = m_tree->currentIndex(); under.isValid() && under.parent() == held.parent())
        m_drag.edit([&] { m_actions.move(under.row() - held.row()); });
    return mouse->buttons() != Qt::NoButton;
}

void LayerList::pickLayerColor()
{
    const auto use = [this](Rgb color) {
        m_presetEditor.editSelected(tr("Change colour"), [color](Layer& layer) {
            // A picture's own colours would hide it.
            if (const Outline* inks = inksOf(layer); inks != nullptr && hasColors(*inks))
                layer.colorBy = ColorBy::Layer;
            return setField(layerFields(), layer, layer.color, color);
        });
    };
    pickColor({m_tree, m_presetEditor.document(), signatureColor(m_presetEditor.layer()), use});
}

void LayerList::refresh()
{
    const QSignalBlocker quiet(m_tree);
    const PresetRef preset = m_presetEditor.preset();
    fill(*m_tree->invisibleRootItem(), addressesOf(preset->layers), titlesOf(*preset));
    m_tree->expandAll();
}

void LayerList::fill(QTreeWidgetItem& parent, const QList<const Layer*>& layers,
                     const QHash<LayerId, QString>& titles)
{
    // Items are reused, as one of them may be in the middle of reporting a click or a new name.
    while (parent.childCount() > std::ssize(layers))
        delete parent.takeChild(parent.childCount() - 1);
    for (int index = 0; index < std::ssize(layers); ++index) {
        const Layer& layer = *layers[index];
        QTreeWidgetItem* item =
            index < parent.childCount() ? parent.child(index) : new QTreeWidgetItem(&parent);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setData(0, Qt::UserRole, layer.id.number);
        item->setIcon(0, theme::dot(mainColorsOf(layer)));
        const bool isSeen = m_presetEditor.soloing()
                                ? m_presetEditor.preset()->ownerOf(layer.id) == m_presetEditor.wholeLayer().id
                                : !layer.hidden;
        item->setText(0, titles.value(layer.id));
        item->setForeground(0, isSeen ? theme::text : theme::faded(theme::quiet, 0.7));
        item->setIcon(eyeColumn, theme::icon(layer.isMorph() ? "morph" : (isSeen ? "shown" : "hidden")));
        item->setToolTip(eyeColumn, m_presetEditor.soloing()
                                        ? tr("Click to end the solo")
                                        : tr("Click to hide or show, Ctrl+click to solo"));
        item->setText(1, layer.depth > 0 ? tr("%n each", nullptr, *layer.stars)
                                         : tr("%n star(s)", nullptr, *layer.stars));
        item->setForeground(1, theme::quiet);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        if (layer.id == m_presetEditor.layer().id)
            m_tree->setCurrentItem(item, 0, QItemSelectionModel::NoUpdate);
        item->setSelected(m_presetEditor.selectedLayers().contains(layer.id));
        fill(*item, addressesOf(layer.morphs) + addressesOf(layer.children), titles);
    }
}

} // namespace kamuro
