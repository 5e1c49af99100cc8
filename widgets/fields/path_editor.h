#pragma once

#include "widgets/fields/field_editor.h"

class QAction;

namespace kamuro {

/// Picks a picture file, or none.
class PathEditor : public FieldEditor {
    Q_OBJECT

public:
    PathEditor();

    void display(const Value& value, bool automatic) override;

private:
    QAction* m_choose;
    QAction* m_clear;
};

} // namespace kamuro
