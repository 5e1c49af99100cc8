#pragma once

#include "core/model/preset/preset.h"

#include <QMimeData>

namespace kamuro {

/// A preset being dragged from the Presets dock to the sky or the timeline.
class PresetDrag : public QMimeData {
    Q_OBJECT

public:
    explicit PresetDrag(PresetRef preset) : m_preset(std::move(preset)) { setData(mimeType(), {}); }

    static QString mimeType() { return QStringLiteral("application/x-kamuro-preset"); }
    /// Null for any other kind of drag.
    static PresetRef presetOf(const QMimeData* dragged)
    {
        const auto* drag = qobject_cast<const PresetDrag*>(dragged);
        return drag != nullptr ? drag->m_preset : nullptr;
    }

private:
    PresetRef m_preset;
};

} // namespace kamuro
