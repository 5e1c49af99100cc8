#include "core/format/pack.h"

#include "core/base/limits.h"

namespace kamuro {

const Fields<Pack>& packFields()
{
    static const Fields<Pack> fields{
        field("name", &Pack::name, kind::Text{limits::nameLength}, QT_TRANSLATE_NOOP("Field", "Name"),
              QT_TRANSLATE_NOOP("Field", "What the pack is called"))
            .in(Section::Options),
        field("author", &Pack::author, kind::Text{limits::nameLength}, QT_TRANSLATE_NOOP("Field", "Author"),
              QT_TRANSLATE_NOOP("Field", "Who made the presets"))
            .in(Section::Options),
        field("notes", &Pack::notes, kind::Text{limits::notesLength}, QT_TRANSLATE_NOOP("Field", "Notes"),
              QT_TRANSLATE_NOOP("Field", "What else people should know, such as how the presets may be used"))
            .in(Section::Options),
        field("contactSheet", &Pack::contactSheet, kind::Text{limits::contactSheetLength},
              QT_TRANSLATE_NOOP("Field", "Contact sheet"),
              QT_TRANSLATE_NOOP("Field", "A picture of the presets, as a JPEG in Base64")),
    };
    return fields;
}

} // namespace kamuro
