#include "core/model/show/pattern.h"

#include "core/base/limits.h"

namespace kamuro {

const Fields<Pattern>& patternFields()
{
    static const Fields<Pattern> fields{
        field("name", &Pattern::name, kind::Text{limits::nameLength}, QT_TRANSLATE_NOOP("Field", "Name"),
              QT_TRANSLATE_NOOP("Field", "What blocks call the pattern")),
        field("composed", &Pattern::composed, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Composed"),
              QT_TRANSLATE_NOOP("Field",
                                "Compose wrote it and nobody has changed it, so a new draft replaces it")),
    };
    return fields;
}

QSet<PatternId> withHolders(const QList<Pattern>& patterns, QSet<PatternId> held)
{
    const auto isHeld = [&](const Cue& cue) { return cue.isBlock() && held.contains(cue.pattern()); };
    for (qsizetype known = 0; known < held.size();) {
        known = held.size();
        for (const Pattern& pattern : patterns) {
            if (std::ranges::any_of(pattern.cues, isHeld))
                held.insert(pattern.id);
        }
    }
    return held;
}

} // namespace kamuro
