#pragma once

#include "core/edit/workbench.h"

#include <QWidget>

class QTreeWidget;
class QTreeWidgetItem;

namespace kamuro {

/// The tree of layers of the current preset: pick, add, duplicate, rename and delete them.
class LayerList : public QWidget {
    Q_OBJECT

public:
    explicit LayerList(Workbench& bench);

private:
    void refresh();
    void fill(QTreeWidgetItem& parent, const std::vector<Layer>& layers);
    void insert(const QString& label, const Layer& layer, bool asChild);

    Workbench& m_bench;
    QTreeWidget* m_tree;
    QAction* m_addChild;
    QAction* m_delete;
};

} // namespace kamuro
