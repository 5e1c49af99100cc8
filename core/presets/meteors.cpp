#include "core/presets/meteors.h"

#include "core/base/limits.h"
#include <algorithm>

namespace kamuro {

const Fields<Meteors>& meteorFields()
{
    static const Fields<Meteors> fields{
        field("direction", &Meteors::direction, kind::Number{{-180, 180}, Unit::Degrees, 0, {-90, 90}},
              QT_TRANSLATE_NOOP("Field", "Direction"),
              QT_TRANSLATE_NOOP("Field",
                                "At 0 the meteors fall straight down; with more they fly to the right"))
            .in(Section::Shape),
        field("speed", &Meteors::speed, kind::Number{{1, 1000}, Unit::Speed, 0, {20, 400}},
              QT_TRANSLATE_NOOP("Field", "Speed"),
              QT_TRANSLATE_NOOP("Field", "How fast the fastest meteors fly"))
            .in(Section::Shape),
        field("rate", &Meteors::rate, kind::Number{{0.1, 1000}, Unit::PerSecond, 1, {0.5, 60}},
              QT_TRANSLATE_NOOP("Field", "Rate"),
              QT_TRANSLATE_NOOP("Field", "How many meteors come in a second"))
            .in(Section::Shape)};
    return fields;
}

Meteors meteorsOf(const Layer& layer)
{
    return {std::remainder(layer.shape.rotation - 180, 360), *layer.diameter / *layer.bloom,
            *layer.stars / layer.emission.duration};
}

void setMeteors(Layer& layer, const Meteors& meteors)
{
    const Meteors before = meteorsOf(layer);
    if (meteors.direction != before.direction)
        layer.shape.rotation = std::remainder(meteors.direction + 180, 360);
    if (meteors.speed != before.speed) {
        layer.diameter = std::clamp(meteors.speed * *layer.bloom, diameters.min, diameters.max);
        layer.bloom = std::clamp(*layer.diameter / meteors.speed, bloomTimes.min, bloomTimes.max);
    }
    if (meteors.rate != before.rate)
        layer.stars = std::clamp(qRound(meteors.rate * layer.emission.duration), 1, limits::starsInLayer);
}

} // namespace kamuro
