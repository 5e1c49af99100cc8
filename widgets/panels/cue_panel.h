#pragma once

#include "core/document/selection.h"
#include "widgets/controls/refresh_timer.h"
#include "widgets/panels/panel.h"

class QComboBox;

namespace kamuro {

/// Edits all the selected cues at once.
class CuePanel : public Panel {
    Q_OBJECT

public:
    /// `onBlocks` are offered while a block is selected.
    CuePanel(Selection& selection, QAction* newSeed, const QList<QAction*>& onBlocks);

protected:
    void refresh() override;

private:
    /// The selected cues with their automatic values, the earliest first.
    std::vector<Cue> shownCues();
    /// A cue with its automatic values.
    Cue completed(Cue cue);
    void display();
    void editSelected(const QString& label, const std::function<Result<>(Cue&)>& change);

    Selection& m_selection;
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
    RefreshTimer m_soon;
};

} // namespace kamuro
