#include "core/model/preset/emission.h"

namespace kamuro {

const Fields<Emission>& emissionFields()
{
    static const Fields<Emission> fields{
        field(
            "duration", &Emission::duration, kind::Number{{0, 300}, Unit::Seconds, 2, {0, 20}},
            QT_TRANSLATE_NOOP("Field", "Emit for"),
            QT_TRANSLATE_NOOP("Field", "At 0 the stars leave at once; otherwise one by one, over this time"))
            .in(Section::Emission),
        field("delay", &Emission::delay, kind::Number{{0, 60}, Unit::Seconds, 2, {0, 4}},
              QT_TRANSLATE_NOOP("Field", "Delay"),
              QT_TRANSLATE_NOOP("Field", "How long the first star waits"))
            .under(Section::Emission),
        field("from", &Emission::origin,
              kind::Choice{{{Origin::Break, "break", QT_TRANSLATE_NOOP("Field", "The break")},
                            {Origin::Tube, "tube", QT_TRANSLATE_NOOP("Field", "The tube")}}},
              QT_TRANSLATE_NOOP("Field", "Starts from"),
              QT_TRANSLATE_NOOP("Field",
                                "A layer that starts from the tube, as the shell leaves it, is a mine"))
            .under(Section::Emission),
        field("width", &Emission::width, kind::Number{{0, 2000}, Unit::Metres, 0, {0, 400}},
              QT_TRANSLATE_NOOP("Field", "Source width"),
              QT_TRANSLATE_NOOP("Field", "Stars start anywhere along a line this long, as in a waterfall"))
            .under(Section::Emission),
        field("height", &Emission::height, kind::Number{{0, 1000}, Unit::Metres, 0, {0, 200}},
              QT_TRANSLATE_NOOP("Field", "Source height"),
              QT_TRANSLATE_NOOP("Field", "Stars start anywhere in a band this tall"))
            .under(Section::Emission),
    };
    return fields;
}

} // namespace kamuro
