#pragma once

#include "core/model/show/show.h"

#include <QHash>

namespace kamuro {

/// Keeps shows small enough to be saved. It remembers the last one, so an edit costs only what it changes.
class SavedSize {
public:
    /// Why the show is too large to be saved, if it is.
    Result<> check(const Show& show);
    /// The same, but with room to spare, which only an edit that makes the show larger must leave.
    Result<> checkEdit(const Show& before, const Show& after);
    /// No less than the show takes without indentation. It is exact but for a few bytes where it is over
    /// `near`.
    qint64 bytesOf(const Show& show, qint64 near);

private:
    void followPresets(const Show& show);

    Show m_show;
    QHash<const Preset*, qint64> m_presets;
    qint64 m_presetBytes = 0;
    qint64 m_longestPresetName = 0;
    qint64 m_cueBytes = 0;     ///< Without the names in them.
    qint64 m_destinations = 0; ///< The pairs of positions in those cues.
    qint64 m_restBytes = 0;
    qint64 m_longestName = 0; ///< Of a position or a pattern.
};

} // namespace kamuro
