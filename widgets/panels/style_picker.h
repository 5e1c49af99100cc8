#pragma once

#include "core/document/preset_editor.h"
#include "core/store/library.h"
#include "widgets/panels/thumbnails.h"
#include <QTimer>
#include <QWidget>

class QGridLayout;
class QLabel;
class QToolButton;

namespace kamuro {

/// A picture of the current figure in each style, and the commands that copy and keep styles.
class StylePicker : public QWidget {
    Q_OBJECT

public:
    /// `ownStyles` holds those that the user has saved.
    StylePicker(PresetEditor& presetEditor, Library& ownStyles);

    void refresh();

private:
    struct Tile {
        QToolButton* button = nullptr;
        PresetRef style;
        PresetRef sample; ///< The current figure in that style.
    };

    void makeTiles();
    void makeSamples();
    void showPictures();
    void apply(const Fire& fire);
    void save();
    void remove();
    /// The user's own style that the layer has, or null.
    PresetRef currentOwnStyle() const;

    PresetEditor& m_presetEditor;
    Library& m_ownStyles;
    QLabel* m_heading;
    QGridLayout* m_grid;
    QAction* m_paste;
    QAction* m_remove;
    QList<Tile> m_tiles;
    std::optional<Fire> m_copied;
    Layer m_sampled; ///< The layer that the samples show, with the usual fire.
    QTimer m_pause;  ///< Delays the samples until the edits pause.
    Thumbnails m_thumbnails;
};

} // namespace kamuro
