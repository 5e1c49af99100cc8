#pragma once

#include "core/document/workbench.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace kamuro {

/// Says which preset the panels edit and what an edit will change, and changes its name, colour
/// and calibre in one step each.
class PresetHeader : public QWidget {
    Q_OBJECT

public:
    PresetHeader(Workbench& bench, QAction* makeUnique, QAction* saveToLibrary, QAction* variations);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void showName();
    void rename();
    void offerColors();

    Workbench& m_bench;
    QLineEdit* m_name;
    QToolButton* m_color;
    QComboBox* m_caliber;
    QLabel* m_reach;
};

} // namespace kamuro
