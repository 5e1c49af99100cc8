#pragma once

#include "core/playback/playback.h"
#include "widgets/timeline/cue_table.h"

#include <QTableView>

namespace kamuro {

/// The cue list. Its selection is the workbench's.
class CueListView : public QTableView {
    Q_OBJECT

public:
    CueListView(Workbench& bench, Playback& playback);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void follow();
    /// Gives each column the width that it needs, and the preset the rest.
    void fitColumns();
    void showSelection();
    CueSet selectedCues() const;

    Workbench& m_bench;
    CueTable* m_table;
    QTimer m_soon;
    std::pair<int, QStringList> m_fitted; ///< The width and the positions that the columns were fitted to.
    bool m_following = false;
};

} // namespace kamuro
