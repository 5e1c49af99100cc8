#pragma once

#include "core/model/show/show.h"

#include <QHash>

namespace kamuro {

/// Checks that a show is small enough to be saved. It caches the last show, so only changes are measured.
class SavedSize {
public:
    /// Fails if the show is too large to be saved.
    Result<> check(const Show& show);
    /// Fails if the edit makes the show larger and leaves it over limits::showBytes, a slightly lower limit.
    Result<> checkEdit(const Show& before, const Show& after);
    /// An upper bound on the show's bytes without indentation. Above `near` it is exact but for a few bytes.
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
