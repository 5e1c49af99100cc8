#pragma once

#include "core/document/preset_editor.h"

#include <QWidget>

namespace kamuro {

/// In the Presets dock: what is typed here becomes the current preset at once, and Return adds it to the
/// show.
class Describer : public QWidget {
    Q_OBJECT

public:
    explicit Describer(PresetEditor& presetEditor);

signals:
    void described();
};

} // namespace kamuro
