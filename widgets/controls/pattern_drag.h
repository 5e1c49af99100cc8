#pragma once

#include "core/model/show/show.h"

#include <QMimeData>

namespace kamuro {

/// A pattern with the show that holds it: the open one, or one that stands for a file or for the built-in
/// patterns.
struct ShelvedPattern {
    Show source;
    PatternId id;

    const Pattern& pattern() const { return *source.pattern(id); }
};

/// A pattern being dragged from the Patterns dock to the timeline.
class PatternDrag : public QMimeData {
    Q_OBJECT

public:
    explicit PatternDrag(ShelvedPattern pattern) : m_pattern(std::move(pattern))
    {
        setData(QStringLiteral("application/x-kamuro-pattern"), {});
    }

    /// Null for any other kind of drag.
    static const ShelvedPattern* patternOf(const QMimeData* dragged)
    {
        const auto* drag = qobject_cast<const PatternDrag*>(dragged);
        return drag != nullptr ? &drag->m_pattern : nullptr;
    }

private:
    ShelvedPattern m_pattern;
};

} // namespace kamuro
