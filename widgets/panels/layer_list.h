#pragma once

#include "core/document/preset_editor.h"
#include "widgets/controls/drag.h"

#include <QWidget>

class QTreeWidget;
class QTreeWidgetItem;

namespace kamuro {

/// The tree of layers of the current preset: pick, add, order, hide, mirror, rename and delete them.
class LayerList : public QWidget {
    Q_OBJECT

public:
    explicit LayerList(PresetEditor& presetEditor);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeMenu(const QList<QAction*>& buttons);
    void refresh();
    void fill(QTreeWidgetItem& parent, const std::vector<Layer>& layers,
              const QHash<LayerId, QString>& titles);
    void move(int places);
    void toggleHidden();
    void pickLayerColor();
    void insert(const QString& label, const Layer& layer, bool asChild);

    PresetEditor& m_presetEditor;
    QTreeWidget* m_tree;
    QAction* m_addChild;
    QAction* m_delete;
    QAction* m_hide;
    QAction* m_solo;
    /// While a row is dragged, the new order is previewed at once.
    Drag m_drag;
};

} // namespace kamuro
