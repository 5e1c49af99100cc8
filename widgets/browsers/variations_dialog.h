#pragma once

#include "core/document/preset_editor.h"
#include "core/playback/playback.h"
#include <QDialog>

class QAbstractButton;

namespace kamuro {

class SkyView;

/// Nine animated variations of the current preset. A click applies one, and generates nine more from it.
class VariationsDialog : public QDialog {
    Q_OBJECT

public:
    VariationsDialog(PresetEditor& presetEditor, QWidget* parent);

private:
    struct Tile {
        QAbstractButton* button = nullptr;
        SkyView* sky = nullptr;
        PresetRef preset;
    };

    void breed();
    void take(const PresetRef& variation);
    void goBack();

    PresetEditor& m_presetEditor;
    std::array<Tile, 9> m_tiles;
    QPushButton* m_back;
    Playback m_loop;
    int m_taken = 0; ///< The undo steps that it has made.
    std::uint32_t m_seed;
};

} // namespace kamuro
