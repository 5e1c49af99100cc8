#pragma once

#include "core/playback/playback.h"
#include "widgets/controls/refresh_timer.h"
#include "widgets/timeline/cue_table.h"

#include <QTableView>

namespace kamuro {

/// The cue list. It shares its selection with the timeline.
class CueListView : public QTableView {
    Q_OBJECT

public:
    CueListView(Selection& selection, Playback& playback);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void follow();
    /// Gives each column the width that it needs, and the preset the rest.
    void fitColumns();
    void showSelection();
    CueSet selectedCues() const;

    Selection& m_selection;
    CueTable* m_table;
    RefreshTimer m_soon;
    std::pair<int, QStringList> m_fitted; ///< The width and the positions that the columns were fitted to.
    bool m_following = false;
};

} // namespace kamuro
