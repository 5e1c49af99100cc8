#pragma once

#include "core/document/workbench.h"

#include <QAction>

namespace kamuro {

/// Makes patterns and cakes of the selected cues, and opens and breaks blocks.
class PatternActions : public QObject {
    Q_OBJECT

public:
    PatternActions(Workbench& bench, QWidget* window);

    QList<QAction*> all() const { return {make, edit, breakUp, cake}; }

    QAction* make;
    QAction* edit;
    QAction* breakUp;
    QAction* cake;

signals:
    void said(const QString& news);

private:
    void makePattern();
    void refresh();

    Workbench& m_bench;
    QWidget* m_window;
};

} // namespace kamuro
