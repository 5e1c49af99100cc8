#include "core/presets/layer_times.h"

#include "core/base/limits.h"
#include "core/sim/launch.h"

#include <algorithm>

namespace kamuro {
namespace {

/// The least time between two keys that are moved or added.
constexpr double keyGap = 0.01;

/// `from` spans the times at which the layers are set off.
void addSpans(QList<LayerSpan>& spans, const std::vector<Layer>& layers, Range from, const Preset& preset)
{
    for (const Layer& layer : layers) {
        const double early =
            layer.depth == 0 && leavesWithShell(layer, preset) ? preset.lift.flightTime() : 0;
        const double start = from.min - early + layer.emission.delay;
        const double formed = start + *layer.bloom;
        LayerSpan span{{{&layer, start, formed, formed + layer.heldSeconds() - layer.morphSeconds()}},
                       start + layer.life(),
                       from.max - early + layer.longestBurn()};
        for (const Layer& morph : layer.morphs) {
            const double left = span.figures.last().released;
            const double arrived = left + morph.transition.value_or(Transition()).duration;
            span.figures.append({&morph, left, arrived, arrived + *morph.hold});
        }
        spans.append(span);
        addSpans(spans, layer.children, {span.end, span.lastEnd}, preset);
    }
}

} // namespace

QList<LayerSpan> spansOf(const Preset& preset)
{
    QList<LayerSpan> spans;
    const Tubes tubes = preset.tubes();
    addSpans(spans, preset.layers, {0, std::ranges::max(tubes, {}, &Tube::time).time}, preset);
    return spans;
}

FigureSpan spanOf(const Preset& preset, LayerId figure)
{
    for (const LayerSpan& span : spansOf(preset)) {
        for (const FigureSpan& candidate : span.figures) {
            if (candidate.figure->id == figure)
                return candidate;
        }
    }
    qFatal("The times of a figure that is not in the preset were asked for.");
}

const Field<Layer>& fieldOfMoment(Moment moment, const Layer& figure)
{
    const Fields<Layer>& fields = layerFields();
    if (moment == Moment::Start)
        return fieldOf(fields, figure, figure.emission.delay);
    if (moment == Moment::Formed)
        return figure.transition ? fieldOf(fields, figure, figure.transition->duration)
                                 : fieldOf(fields, figure, figure.bloom);
    return fieldOf(fields, figure, moment == Moment::Released ? figure.hold : figure.burn);
}

void shiftMoment(Layer& figure, const Layer& before, Moment moment, double seconds)
{
    const Field<Layer>& field = fieldOfMoment(moment, before);
    const Range range = std::get<kind::Number>(field.kind).range;
    const double was = moment == Moment::End ? before.burnTime() : std::get<double>(field.get(before));
    // An automatic bloom time would follow the burn time.
    if (moment == Moment::End && before.standsStill())
        figure.bloom = *before.bloom;
    field.set(figure, std::clamp(toMilliseconds(was + seconds), range.min, range.max));
}

double secondsPerKeyUnit(const Animation& animation)
{
    return animation.isOnBeats ? Launch().beatSeconds : 1;
}

void moveKey(Animation& animation, Keyframes Animation::* curve, qsizetype index, CurvePoint to)
{
    Keyframes& keys = animation.*curve;
    const double at = keys[index].at;
    const double earliest = index > 0 ? std::min(at, keys[index - 1].at + keyGap) : 0;
    const double latest =
        index + 1 < keys.size() ? std::max(at, keys[index + 1].at - keyGap) : limits::keySeconds;
    const Range values = kindOfCurve(curve).value.range;
    keys[index] = {std::clamp(toMilliseconds(to.at), earliest, latest),
                   std::clamp(to.value, values.min, values.max)};
}

void addKey(Animation& animation, Keyframes Animation::* curve, double at)
{
    Keyframes& keys = animation.*curve;
    if (at < 0 ||
        std::ranges::any_of(keys, [at](const CurvePoint& key) { return std::abs(key.at - at) < keyGap; }))
        return;
    const CurvePoint key{toMilliseconds(at), toMilliseconds(animation.valueAt(curve, at))};
    keys.insert(std::ranges::upper_bound(keys, at, {}, &CurvePoint::at) - keys.begin(), key);
}

} // namespace kamuro
