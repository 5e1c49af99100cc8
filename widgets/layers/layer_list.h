#pragma once

#include "core/document/preset_editor.h"
#include "widgets/controls/drag.h"

#include <QWidget>

class QTreeWidget;
class QTreeWidgetItem;

namespace kamuro {

class LayerActions;

/// The tree of layers of the current preset: select, order, hide and rename them. Morphs are listed under
/// their layer.
class LayerList : public QWidget {
    Q_OBJECT

public:
    LayerList(PresetEditor& presetEditor, LayerActions& actions);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void fill(QTreeWidgetItem& parent, const QList<const Layer*>& layers,
              const QHash<LayerId, QString>& titles);
    void followSelection();
    void pickLayerColor();

    PresetEditor& m_presetEditor;
    LayerActions& m_actions;
    QTreeWidget* m_tree;
    /// While a row is dragged, the new order is previewed at once.
    Drag m_drag;
};

} // namespace kamuro
