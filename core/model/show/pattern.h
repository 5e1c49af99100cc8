#pragma once

#include "core/model/show/cue.h"
#include <QSet>

namespace kamuro {

/// A reusable group of cues, which blocks place in a show; patternFields() explains each field.
struct Pattern {
    PatternId id = PatternId::fresh();
    QString name;
    /// Each one's `time` is in beats from the start of a block. Some may be blocks of other patterns.
    QList<Cue> cues;
    bool composed = false;

    bool operator==(const Pattern&) const = default;
};

const Fields<Pattern>& patternFields();
/// The patterns in `held`, and all that contain them at any depth.
QSet<PatternId> withHolders(const QList<Pattern>& patterns, QSet<PatternId> held);

} // namespace kamuro
