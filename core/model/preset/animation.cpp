#include "core/model/preset/animation.h"
#include "core/base/smooth_step.h"

namespace kamuro {
namespace {

double slopeBetween(const CurvePoint& from, const CurvePoint& to)
{
    return (to.value - from.value) / (to.at - from.at);
}

/// The slope of a smooth curve at a key. It is 0 at a peak, so that the curve never overshoots its keys. If
/// the curve `wraps`, its last key leads on to its first.
double slopeAt(const Keyframes& keys, qsizetype index, bool wraps)
{
    const qsizetype last = keys.size() - 1;
    const bool isEnd = index == 0 || index == last;
    if (isEnd && !wraps)
        return 0;
    const double before =
        isEnd ? slopeBetween(keys[last - 1], keys[last]) : slopeBetween(keys[index - 1], keys[index]);
    const double after = isEnd ? slopeBetween(keys[0], keys[1]) : slopeBetween(keys[index], keys[index + 1]);
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

double smoothValueAt(const Keyframes& keys, double time, bool wraps)
{
    const qsizetype next = std::ranges::upper_bound(keys, time, {}, &CurvePoint::at) - keys.begin();
    if (next == 0 || next == keys.size())
        return valueAt(keys, time);
    const CurvePoint from = keys[next - 1];
    const CurvePoint to = keys[next];
    const double length = to.at - from.at;
    const double done = (time - from.at) / length;
    return std::lerp(from.value, to.value, smoothStep(done)) +
           length * done * (1 - done) *
               ((1 - done) * slopeAt(keys, next - 1, wraps) - done * slopeAt(keys, next, wraps));
}

} // namespace

bool Animation::isEmpty() const
{
    return std::ranges::all_of(animationCurves, [this](auto curve) { return (this->*curve).isEmpty(); });
}

double Animation::valueAt(Keyframes Animation::* curve, double time) const
{
    const Keyframes& keys = this->*curve;
    if (keys.isEmpty())
        return curve == &Animation::scale ? 1 : 0;
    const double period = keys.last().at;
    const double gain = keys.last().value - keys.first().value;
    const bool repeats = loops && keys.size() > 1;
    const bool isAngle =
        curve == &Animation::rotation || curve == &Animation::turn || curve == &Animation::tilt;
    const bool goesOn = gain == 0 || (isAngle && std::fmod(gain, 360) == 0);
    const double laps = repeats ? std::floor(time / period) : 0;
    double within = time - laps * period;
    if (!goesOn && std::fmod(laps, 2) != 0)
        within = period - within;
    const double value = isSmooth ? smoothValueAt(keys, within, repeats && goesOn && keys.first().at == 0)
                                  : kamuro::valueAt(keys, within);
    return value + (goesOn ? laps * gain : 0);
}

const Fields<Animation>& animationFields()
{
    constexpr kind::KeyList scales{{{0, 5}, Unit::Fraction, 0, {0.5, 1.5}}, 1};
    constexpr kind::KeyList angles{{{-36'000, 36'000}, Unit::Degrees, 0, {-90, 90}}};
    constexpr kind::KeyList metres{{{-1000, 1000}, Unit::Metres, 1, {-60, 60}}};
    constexpr kind::KeyList folds{{{-90, 90}, Unit::Degrees, 0, {-90, 90}}};
    constexpr kind::KeyList waves{{{0, 0.3}, Unit::Fraction, 0, {0, 0.15}}};
    static const Fields<Animation> fields{
        field("loop", &Animation::loops, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Loop"),
              QT_TRANSLATE_NOOP("Field", "Each curve starts again after its last key"))
            .in(Section::Animation),
        field("smooth", &Animation::isSmooth, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Smooth"),
              QT_TRANSLATE_NOOP("Field", "The curves bend through their keys, and have no corners"))
            .in(Section::Animation),
        field("beats", &Animation::isOnBeats, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "On the beats"),
              QT_TRANSLATE_NOOP("Field",
                                "The times of the keys are beats of the show's music, and not seconds"))
            .in(Section::Animation),
        field("scale", &Animation::scale, scales, QT_TRANSLATE_NOOP("Field", "Scale"),
              QT_TRANSLATE_NOOP("Field", "The size of the figure over time, about its middle"))
            .under(Section::Animation),
        field("rotation", &Animation::rotation, angles, QT_TRANSLATE_NOOP("Field", "Rotation"),
              QT_TRANSLATE_NOOP("Field", "How far the figure has turned anticlockwise over time"))
            .under(Section::Animation),
        field("turn", &Animation::turn, angles, QT_TRANSLATE_NOOP("Field", "Turn"),
              QT_TRANSLATE_NOOP("Field", "How far its front has turned to the right over time"))
            .under(Section::Animation),
        field("tilt", &Animation::tilt, angles, QT_TRANSLATE_NOOP("Field", "Tilt"),
              QT_TRANSLATE_NOOP("Field", "How far its top has leaned away from the audience over time"))
            .under(Section::Animation),
        field("x", &Animation::x, metres, QT_TRANSLATE_NOOP("Field", "Move right"),
              QT_TRANSLATE_NOOP("Field", "How far the figure has moved to the right over time"))
            .under(Section::Animation),
        field("y", &Animation::y, metres, QT_TRANSLATE_NOOP("Field", "Move up"),
              QT_TRANSLATE_NOOP("Field", "How far the figure has moved up over time"))
            .under(Section::Animation),
        field("z", &Animation::z, metres, QT_TRANSLATE_NOOP("Field", "Move front"),
              QT_TRANSLATE_NOOP("Field", "How far the figure has moved toward the audience over time"))
            .under(Section::Animation),
        field("fold", &Animation::fold, folds, QT_TRANSLATE_NOOP("Field", "Fold"),
              QT_TRANSLATE_NOOP("Field", "How far its two halves have swung forward over time, as wings do"))
            .under(Section::Animation),
        field("wave", &Animation::wave, waves, QT_TRANSLATE_NOOP("Field", "Wave"),
              QT_TRANSLATE_NOOP(
                  "Field",
                  "The height of the waves that run through it from the left, as a share of its diameter"))
            .under(Section::Animation),
    };
    return fields;
}

const Field<Animation>& fieldOfCurve(Keyframes Animation::* curve)
{
    const Animation sample;
    return fieldOf(animationFields(), sample, sample.*curve);
}

const kind::KeyList& kindOfCurve(Keyframes Animation::* curve)
{
    return std::get<kind::KeyList>(fieldOfCurve(curve).kind);
}

} // namespace kamuro
