#pragma once

#include "widgets/panels/panel.h"

class QComboBox;

namespace kamuro {

/// Edits all the selected cues at once.
class CuePanel : public Panel {
    Q_OBJECT

public:
    CuePanel(Workbench& bench, QAction* newSeed);

protected:
    void refresh() override;

private:
    /// The first of the selection, which stands for all of it.
    std::optional<Cue> leadingCue() const;
    void editCues(const QString& label, const std::function<Failure(Cue&)>& change);

    QLabel* m_empty;
    QComboBox* m_preset;
    QComboBox* m_position;
    QLabel* m_ignition;
    QWidget* m_newSeed;
    FieldForm* m_form;
};

} // namespace kamuro
