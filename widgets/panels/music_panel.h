#pragma once

#include "core/document/selection.h"
#include "widgets/panels/panel.h"

class QComboBox;

namespace kamuro {

/// Edits the current song and its beats.
class MusicPanel : public Panel {
    Q_OBJECT

public:
    struct Actions {
        QList<QAction*> files;
        QList<QAction*> whenDoubtful;
        QList<QAction*> beats;
    };

    MusicPanel(Selection& selection, const Actions& actions);

protected:
    void refresh() override;

private:
    Selection& m_selection;
    QComboBox* m_songs;
    QLabel* m_tempo;
    QWidget* m_doubt;
    QList<QWidget*> m_withMusic;
};

} // namespace kamuro
