#pragma once

#include "core/document/selection.h"
#include "widgets/controls/refresh_timer.h"
#include "widgets/panels/panel.h"
#include "widgets/panels/thumbnails.h"

class QComboBox;
class QToolButton;

namespace kamuro {

/// Edits all the selected cues at once.
class CuePanel : public Panel {
    Q_OBJECT

public:
    /// `onShots` and `onBlocks` are offered while such cues are selected.
    CuePanel(Selection& selection, const QList<QAction*>& onShots, const QList<QAction*>& onBlocks);

signals:
    /// The user wants to edit this preset of the selected cues.
    void presetOpened(const kamuro::PresetRef& preset);

protected:
    void refresh() override;

private:
    /// The selected cues with their automatic values, the earliest first.
    std::vector<Cue> shownCues();
    /// A cue with its automatic values.
    Cue completed(Cue cue);
    void display();
    void showPreset();
    /// The preset that all selected cues fire, or null.
    PresetRef commonPreset() const;
    void editSelected(const QString& label, const std::function<Result<>(Cue&)>& change);

    Selection& m_selection;
    QToolButton* m_design;
    QComboBox* m_preset;
    QComboBox* m_position;
    QLabel* m_ignition;
    QWidget* m_onShots;
    QWidget* m_onBlocks;
    QWidget* m_resetColors;
    FieldForm* m_form;
    CueResolver m_resolver;
    std::vector<Cue> m_shown;
    RefreshTimer m_soon;
    Thumbnails m_thumbnails;
};

} // namespace kamuro
