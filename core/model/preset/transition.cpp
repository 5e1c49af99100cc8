#include "core/model/preset/transition.h"

namespace kamuro {

const Fields<Transition>& transitionFields()
{
    static const Fields<Transition> fields{
        field("way", &Transition::way,
              kind::Choice{{{MorphWay::Flow, "flow", QT_TRANSLATE_NOOP("Field", "Flow")},
                            {MorphWay::Swirl, "swirl", QT_TRANSLATE_NOOP("Field", "Swirl")},
                            {MorphWay::Burst, "burst", QT_TRANSLATE_NOOP("Field", "Burst and gather")}}},
              QT_TRANSLATE_NOOP("Field", "The stars"),
              QT_TRANSLATE_NOOP("Field", "How the stars get here from the figure before"))
            .in(Section::Morph)
            .alsoCalled(QT_TRANSLATE_NOOP("Field", "morph, transform, turn into")),
        field("duration", &Transition::duration, kind::Number{morphTimes, Unit::Seconds, 1, {0.2, 5}},
              QT_TRANSLATE_NOOP("Field", "Travel time"),
              QT_TRANSLATE_NOOP("Field", "How long the stars take from the figure before to this one"))
            .in(Section::Morph)};
    return fields;
}

} // namespace kamuro
