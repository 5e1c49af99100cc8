#include "core/model/show/named_set.h"

#include "core/base/limits.h"

#include <algorithm>

namespace kamuro {

const Fields<NamedSet>& setFields()
{
    static const Fields<NamedSet> fields{
        field("name", &NamedSet::name, kind::Text{limits::nameLength}, QT_TRANSLATE_NOOP("Field", "Name"),
              QT_TRANSLATE_NOOP("Field", "What cues call the set")),
        field("muted", &NamedSet::muted, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Mute"),
              QT_TRANSLATE_NOOP("Field", "Its cues are saved, but not fired, exported or counted")),
        field("soloed", &NamedSet::soloed, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Solo"),
              QT_TRANSLATE_NOOP("Field", "Only the cues of soloed sets are fired")),
        field("locked", &NamedSet::locked, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Lock"),
              QT_TRANSLATE_NOOP("Field", "No edit may change what it fires")),
        field("alternative", &NamedSet::isAlternative, kind::Toggle{},
              QT_TRANSLATE_NOOP("Field", "Alternative"),
              QT_TRANSLATE_NOOP("Field", "Choosing it mutes the other alternatives of its section")),
    };
    return fields;
}

bool firesSet(const QList<NamedSet>& sets, const QString& name)
{
    const auto own = std::ranges::find(sets, name, &NamedSet::name);
    if (std::ranges::any_of(sets, &NamedSet::soloed))
        return own != sets.end() && own->soloed;
    return own == sets.end() || !own->muted;
}

} // namespace kamuro
