#include "widgets/layers/layer_actions.h"

#include "core/base/limits.h"
#include "core/document/layer_commands.h"
#include "core/presets/layer_edits.h"
#include "widgets/controls/controls.h"

#include <QKeyEvent>
#include <QWidget>
#include <algorithm>

namespace kamuro {

LayerActions::LayerActions(PresetEditor& presetEditor, QObject* parent)
    : QObject(parent), m_presetEditor(presetEditor)
{
    add = command(
        "addLayer", tr("Add layer"),
        [this] { addLayers(m_presetEditor, tr("Add layer"), {layerBeside(m_presetEditor.wholeLayer())}); },
        "add");
    addChild = command(
        "addChildLayer", tr("Add a child layer, which starts where each star ends"),
        [this] { addChildLayer(m_presetEditor); }, "child");
    duplicate = command(
        "duplicateLayer", tr("Duplicate layer"), [this] { duplicateLayers(m_presetEditor); }, "duplicate");
    remove = command("deleteLayer", tr("Delete layer"), [this] { deleteLayers(m_presetEditor); }, "delete");
    hide = command("hideLayer", tr("Hide"), [this] {
        const bool hides = !m_presetEditor.wholeLayer().hidden;
        m_presetEditor.editWholeLayers(hides ? tr("Hide layer") : tr("Show layer"), [hides](Layer& layer) {
            layer.hidden = hides;
            return success();
        });
    });
    m_solo =
        command("soloLayer", tr("Solo"), [this] { m_presetEditor.setSoloing(!m_presetEditor.soloing()); });
    m_copy = command("copyLayers", tr("Copy"), [this] {
        m_copied = copiesOfSelected(m_presetEditor);
        refresh();
    });
    m_paste = command("pasteLayers", tr("Paste"), [this] {
        std::ranges::for_each(m_copied, renewIds);
        addLayers(m_presetEditor, tr("Paste"), m_copied);
    });
    m_selectAll = command("selectAllLayers", tr("Select all"), [this] { selectAll(); });
    hide->setCheckable(true);
    m_solo->setCheckable(true);
    makeMenu();
    connect(&presetEditor, &PresetEditor::changed, this, &LayerActions::refresh);
    refresh();
}

QAction* LayerActions::command(const char* name, const QString& text, const std::function<void()>& work,
                               const char* icon, const QList<QKeySequence>& keys)
{
    QAction* action = whenTriggered(makeAction(this, name, text, icon, keys), work);
    action->setShortcutContext(Qt::WidgetShortcut);
    return action;
}

void LayerActions::makeMenu()
{
    const auto separator = [this] {
        auto* line = new QAction(this);
        line->setSeparator(true);
        return line;
    };
    const auto addTwins = [this] {
        std::vector<Layer> twins = copiesOfSelected(m_presetEditor);
        std::ranges::for_each(twins, mirror);
        addLayers(m_presetEditor, tr("Add a mirrored copy"), twins);
    };
    const auto flip = [this] {
        m_presetEditor.editWholeLayers(tr("Mirror"), [](Layer& layer) {
            mirror(layer);
            return success();
        });
    };
    m_menu = {hide,
              m_solo,
              separator(),
              command("mirrorLayer", tr("Mirror"), flip),
              command("addMirroredLayer", tr("Add a mirrored copy"), addTwins),
              separator(),
              command("moveLayerUp", tr("Move up"), [this] { move(-1); }, nullptr,
                      {Qt::CTRL | Qt::SHIFT | Qt::Key_Up}),
              command("moveLayerDown", tr("Move down"), [this] { move(1); }, nullptr,
                      {Qt::CTRL | Qt::SHIFT | Qt::Key_Down}),
              separator(),
              m_selectAll,
              m_copy,
              m_paste,
              duplicate,
              remove};
}

void LayerActions::attachTo(QWidget* view)
{
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
    view->addActions(m_menu);
    view->installEventFilter(this);
}

void LayerActions::pasteWhile(QWidget* shown)
{
    m_shownWithLayers = shown;
    shown->window()->installEventFilter(this);
}

bool LayerActions::eventFilter(QObject* watched, QEvent* event)
{
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (key == nullptr)
        return false;
    if (qobject_cast<QWidget*>(watched)->isWindow() &&
        !(key->matches(QKeySequence::Paste) && m_paste->isEnabled() && m_shownWithLayers->isVisible()))
        return false;
    const std::array keys{std::pair(QKeySequence::Delete, remove), std::pair(QKeySequence::Copy, m_copy),
                          std::pair(QKeySequence::Paste, m_paste),
                          std::pair(QKeySequence::SelectAll, m_selectAll)};
    for (const auto& [standard, action] : keys) {
        // Ctrl+D also matches Delete on some desktops.
        if (!key->matches(standard) || (action == remove && key->key() != Qt::Key_Delete))
            continue;
        if (event->type() == QEvent::KeyPress)
            action->trigger();
        event->accept();
        return true;
    }
    return false;
}

void LayerActions::move(int places)
{
    // Until one is chosen, the current layer is whichever is first.
    const LayerId id = m_presetEditor.layer().id;
    m_presetEditor.chooseLayer(id);
    m_presetEditor.editPreset(tr("Move layer"), [&](Preset& preset) {
        moveLayer(preset, id, places);
        return success();
    });
}

void LayerActions::selectAll()
{
    QList<LayerId> all;
    forEachFigure(m_presetEditor.preset()->layers, [&](const Layer& layer) { all.append(layer.id); });
    m_presetEditor.chooseLayer(m_presetEditor.layer().id, all);
}

void LayerActions::refresh()
{
    hide->setChecked(m_presetEditor.wholeLayer().hidden);
    m_solo->setChecked(m_presetEditor.soloing());
    addChild->setEnabled(m_presetEditor.layer().depth < limits::childDepth);
    remove->setEnabled(canDeleteLayers(m_presetEditor));
    m_paste->setEnabled(!m_copied.empty());
}

} // namespace kamuro
