#pragma once

#include "core/edit/workbench.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace kamuro {

/// Says which preset the panels edit and what an edit will change, and lets it be renamed.
class PresetHeader : public QWidget {
    Q_OBJECT

public:
    PresetHeader(Workbench& bench, QAction* makeUnique, QAction* saveToLibrary);

private:
    void refresh();
    void rename();

    Workbench& m_bench;
    QLineEdit* m_name;
    QLabel* m_reach;
};

} // namespace kamuro
