#pragma once

#include "widgets/panels/panel.h"

#include <QTimer>

class QComboBox;

namespace kamuro {

/// Edits all the selected cues at once.
class CuePanel : public Panel {
    Q_OBJECT

public:
    /// `onBlocks` are offered while a block is selected.
    CuePanel(Workbench& bench, QAction* newSeed, const QList<QAction*>& onBlocks);

protected:
    void refresh() override;

private:
    /// The selected cues with their automatic values, the earliest first.
    std::vector<Cue> selection();
    /// A cue with its automatic values.
    Cue completed(Cue cue);
    void display();
    void editCues(const QString& label, const std::function<Failure(Cue&)>& change);

    QLabel* m_empty;
    QComboBox* m_preset;
    QComboBox* m_position;
    QLabel* m_ignition;
    QWidget* m_newSeed;
    QWidget* m_onBlocks;
    QWidget* m_resetColors;
    FieldForm* m_form;
    CueResolver m_resolver;
    std::vector<Cue> m_shown;
    QTimer m_soon;
};

} // namespace kamuro
