#pragma once

#include "core/edit/workbench.h"

#include <QWidget>

class QTreeWidget;

namespace kamuro {

/// The layers of the current preset: pick, add, duplicate, rename and delete them.
class LayerList : public QWidget {
    Q_OBJECT

public:
    explicit LayerList(Workbench& bench);

private:
    void refresh();
    void insert(const QString& label, const Layer& layer);

    Workbench& m_bench;
    QTreeWidget* m_tree;
    QAction* m_delete;
};

} // namespace kamuro
