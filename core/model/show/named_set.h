#pragma once

#include "core/fields/field.h"

namespace kamuro {

/// Cues that are muted, soloed and locked together. A cue names its set; setFields() explains each field.
struct NamedSet {
    QString name;
    bool muted = false;
    bool soloed = false;
    bool locked = false;
    bool isAlternative = false;

    bool operator==(const NamedSet&) const = default;
};

const Fields<NamedSet>& setFields();

/// Whether a cue of this set is fired. An empty name is that of the cues in no set.
bool firesSet(const QList<NamedSet>& sets, const QString& name);

} // namespace kamuro
