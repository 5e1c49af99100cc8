#pragma once

#include "core/model/show/cue.h"
#include <QSet>

namespace kamuro {

/// Cues that are placed together, as often as one likes; patternFields() explains each field.
struct Pattern {
    PatternId id = PatternId::fresh();
    QString name;
    /// Each one's `time` is in beats from the start of a block. Some may be blocks of other patterns.
    QList<Cue> cues;
    bool composed = false;

    bool operator==(const Pattern&) const = default;
};

const Fields<Pattern>& patternFields();
/// These patterns, and all that hold them at any depth.
QSet<PatternId> withHolders(const QList<Pattern>& patterns, QSet<PatternId> held);

} // namespace kamuro
