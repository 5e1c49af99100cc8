#include "widgets/panels/layer_list.h"

#include "core/base/limits.h"
#include "core/fields/set_field.h"
#include "core/presets/layer_edits.h"
#include "core/schedule/preset_colors.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"
#include "widgets/fields/color_picker.h"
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

} // namespace

LayerList::LayerList(PresetEditor& presetEditor)
    : m_presetEditor(presetEditor), m_tree(new QTreeWidget),
      m_addChild(makeAction(this, "addChildLayer", tr("Add a child layer, which starts where each star ends"),
                            "child")),
      m_delete(makeAction(this, "deleteLayer", tr("Delete layer"), "delete")),
      m_hide(makeAction(this, "hideLayer", tr("Hide"))), m_solo(makeAction(this, "soloLayer", tr("Solo"))),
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
    m_tree->setMinimumHeight(3 * (fontMetrics().height() + 5));
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_tree->header()->setMinimumSectionSize(16);
    m_tree->header()->resizeSection(eyeColumn, 24);
    m_tree->installEventFilter(this);
    m_tree->viewport()->installEventFilter(this);

    auto* add = makeAction(this, "addLayer", tr("Add layer"), "add");
    auto* duplicate = makeAction(this, "duplicateLayer", tr("Duplicate layer"), "duplicate");
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    buttons->addWidget(makeButton(add, "flat"));
    buttons->addStretch();
    for (QAction* action : {m_addChild, duplicate, m_delete})
        buttons->addWidget(makeButton(action));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
    column->addWidget(m_tree, 1);
    column->addLayout(buttons);

    connect(add, &QAction::triggered, this,
            [this] { insert(tr("Add layer"), layerBeside(m_presetEditor.layer()), false); });
    connect(m_addChild, &QAction::triggered, this,
            [this] { insert(tr("Add child layer"), childFor(m_presetEditor.layer()), true); });
    connect(duplicate, &QAction::triggered, this,
            [this] { insert(tr("Duplicate layer"), twinOf(m_presetEditor.layer()), false); });
    connect(m_delete, &QAction::triggered, this, [this] {
        m_presetEditor.editPreset(tr("Delete layer"), [this](Preset& preset) {
            removeLayer(preset, m_presetEditor.layer().id);
            return success();
        });
    });
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item != nullptr)
            m_presetEditor.chooseLayer(layerOf(*item));
    });
    connect(m_tree, &QTreeWidget::itemActivated, this,
            [this](QTreeWidgetItem* item) { m_tree->editItem(item, 0); });
    connect(m_tree, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        const QString name = item->text(0).simplified();
        m_presetEditor.editLayer(tr("Rename layer"), [&](Layer& layer) {
            return setField(layerFields(), layer, layer.name, name);
        });
    });
    makeMenu({duplicate, m_delete});
    connect(&presetEditor, &PresetEditor::changed, this, &LayerList::refresh);
    refresh();
}

void LayerList::makeMenu(const QList<QAction*>& buttons)
{
    const auto command = [this](const char* name, const QString& text, const std::function<void()>& work,
                                const QList<QKeySequence>& keys = {}) {
        QAction* action = whenTriggered(makeAction(this, name, text, nullptr, keys), work);
        action->setShortcutContext(Qt::WidgetShortcut);
        return action;
    };
    const auto separator = [this] {
        auto* line = new QAction(this);
        line->setSeparator(true);
        return line;
    };
    const auto addTwin = [this] {
        Layer twin = twinOf(m_presetEditor.layer());
        mirror(twin);
        insert(tr("Add a mirrored copy"), twin, false);
    };
    const auto flip = [this] {
        m_presetEditor.editLayer(tr("Mirror"), [](Layer& layer) {
            mirror(layer);
            return success();
        });
    };
    m_hide->setCheckable(true);
    m_solo->setCheckable(true);
    connect(m_hide, &QAction::triggered, this, &LayerList::toggleHidden);
    connect(m_solo, &QAction::triggered, &m_presetEditor, &PresetEditor::setSoloing);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_tree->addActions(QList{m_hide, m_solo, separator(), command("mirrorLayer", tr("Mirror"), flip),
                             command("addMirroredLayer", tr("Add a mirrored copy"), addTwin), separator(),
                             command("moveLayerUp", tr("Move up"), [this] { move(-1); },
                                     {Qt::CTRL | Qt::SHIFT | Qt::Key_Up}),
                             command("moveLayerDown", tr("Move down"), [this] { move(1); },
                                     {Qt::CTRL | Qt::SHIFT | Qt::Key_Down}),
                             separator(),
                             command("renameLayer", tr("Rename layer"),
                                     [this] { m_tree->editItem(m_tree->currentItem(), 0); })} +
                       buttons);
}

bool LayerList::eventFilter(QObject* watched, QEvent* event)
{
    // Here, Delete is meant for the layer, and not for the selected cues.
    if (const auto* key = dynamic_cast<QKeyEvent*>(event); key != nullptr && key->key() == Qt::Key_Delete) {
        if (event->type() == QEvent::KeyPress)
            m_delete->trigger();
        event->accept();
        return true;
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (mouse == nullptr || watched != m_tree->viewport())
        return false;
    const QModelIndex under = m_tree->indexAt(mouse->position().toPoint());
    const bool isLeftPress = mouse->isBeginEvent() && mouse->button() == Qt::LeftButton;
    if (under.column() == eyeColumn && (isLeftPress || event->type() == QEvent::MouseButtonDblClick)) {
        m_tree->setCurrentIndex(under.siblingAtColumn(0));
        if (m_presetEditor.soloing() || mouse->modifiers().testFlag(Qt::ControlModifier))
            m_presetEditor.setSoloing(!m_presetEditor.soloing());
        else
            toggleHidden();
        return true;
    }
    if (isLeftPress && under.column() == 0 &&
        mouse->position().x() - m_tree->visualRect(under).left() < dotWidth) {
        m_tree->setCurrentIndex(under);
        QTimer::singleShot(0, this, &LayerList::pickLayerColor);
        return true;
    }
    if (event->type() == QEvent::MouseButtonPress && isLeftPress && under.isValid())
        m_drag.begin();
    if (event->type() == QEvent::MouseButtonRelease)
        m_drag.commit();
    if (event->type() != QEvent::MouseMove)
        return false;
    if (const QModelIndex held = m_tree->currentIndex(); under.isValid() && under.parent() == held.parent())
        m_drag.edit([&] { move(under.row() - held.row()); });
    return mouse->buttons() != Qt::NoButton;
}

void LayerList::move(int places)
{
    // Until one is chosen, the current layer is whichever is first.
    const LayerId id = m_presetEditor.layer().id;
    m_presetEditor.chooseLayer(id);
    m_presetEditor.editPreset(tr("Move layer"), [&](Preset& preset) {
        moveLayer(preset, id, places);
        return success();
    });
}

void LayerList::pickLayerColor()
{
    const auto use = [this](Rgb color) {
        m_presetEditor.editLayer(tr("Change colour"), [color](Layer& layer) {
            // A picture's own colours would hide it.
            if (const Outline* inks = inksOf(layer); inks != nullptr && hasColors(*inks))
                layer.colorBy = ColorBy::Layer;
            return setField(layerFields(), layer, layer.color, color);
        });
    };
    pickColor({m_tree, m_presetEditor.document(), signatureColor(m_presetEditor.layer()), use});
}

void LayerList::toggleHidden()
{
    m_presetEditor.editLayer(m_presetEditor.layer().hidden ? tr("Show layer") : tr("Hide layer"),
                             [](Layer& layer) {
                                 layer.hidden = !layer.hidden;
                                 return success();
                             });
}

void LayerList::insert(const QString& label, const Layer& layer, bool asChild)
{
    const bool added = m_presetEditor.editPreset(label, [&](Preset& preset) {
        if (asChild)
            preset.layer(m_presetEditor.layer().id)->children.push_back(layer);
        else
            insertAfter(preset, m_presetEditor.layer().id, layer);
        return success();
    });
    if (added)
        m_presetEditor.chooseLayer(layer.id);
}

void LayerList::refresh()
{
    const QSignalBlocker quiet(m_tree);
    const PresetRef preset = m_presetEditor.preset();
    fill(*m_tree->invisibleRootItem(), preset->layers, titlesOf(*preset));
    m_tree->expandAll();
    m_hide->setChecked(m_presetEditor.layer().hidden);
    m_solo->setChecked(m_presetEditor.soloing());
    m_addChild->setEnabled(m_presetEditor.layer().depth < limits::childDepth);
    m_delete->setEnabled(preset->layers.size() > 1 || m_presetEditor.layer().depth > 0);
}

void LayerList::fill(QTreeWidgetItem& parent, const std::vector<Layer>& layers,
                     const QHash<LayerId, QString>& titles)
{
    // Items are reused, as one of them may be in the middle of reporting a click or a new name.
    while (parent.childCount() > std::ssize(layers))
        delete parent.takeChild(parent.childCount() - 1);
    for (int index = 0; index < std::ssize(layers); ++index) {
        const Layer& layer = layers[index];
        QTreeWidgetItem* item =
            index < parent.childCount() ? parent.child(index) : new QTreeWidgetItem(&parent);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setData(0, Qt::UserRole, layer.id.number);
        item->setIcon(0, theme::dot(mainColorsOf(layer)));
        const bool isSeen = m_presetEditor.soloing() ? layer.id == m_presetEditor.layer().id : !layer.hidden;
        item->setText(0, titles.value(layer.id));
        item->setForeground(0, isSeen ? theme::text : theme::faded(theme::quiet, 0.7));
        item->setIcon(eyeColumn, theme::icon(isSeen ? "shown" : "hidden"));
        item->setToolTip(eyeColumn, m_presetEditor.soloing()
                                        ? tr("Click to end the solo")
                                        : tr("Click to hide or show, Ctrl+click to solo"));
        item->setText(1, layer.depth > 0 ? tr("%n each", nullptr, *layer.stars)
                                         : tr("%n star(s)", nullptr, *layer.stars));
        item->setForeground(1, theme::quiet);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        if (layer.id == m_presetEditor.layer().id)
            m_tree->setCurrentItem(item);
        fill(*item, layer.children, titles);
    }
}

} // namespace kamuro
