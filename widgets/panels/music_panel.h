#pragma once

#include "widgets/panels/music_actions.h"
#include "widgets/panels/panel.h"

class QComboBox;

namespace kamuro {

/// Edits the current song, its beats, and the sound of the fireworks.
class MusicPanel : public Panel {
    Q_OBJECT

public:
    MusicPanel(Workbench& bench, const MusicActions& actions);

protected:
    void refresh() override;

private:
    QComboBox* m_songs;
    QLabel* m_tempo;
    QWidget* m_doubt;
    QList<QWidget*> m_withMusic;
};

} // namespace kamuro
