#pragma once

#include "app/state/editor_state.h"

#include <QAction>

namespace kamuro {

/// Makes patterns and cakes of the selected cues, and opens and breaks blocks.
class PatternActions : public QObject {
    Q_OBJECT

public:
    PatternActions(EditorState& state, QWidget* window);

    QList<QAction*> all() const { return {make, edit, breakUp, cake}; }

    QAction* make;
    QAction* edit;
    QAction* breakUp;
    QAction* cake;

private:
    void makePattern();
    void refresh();

    EditorState& m_state;
    QWidget* m_window;
};

} // namespace kamuro
