#include "widgets/layers/layer_rows.h"

namespace kamuro {

QList<LayerRow> rowsOf(const Preset& preset, LayerId opened)
{
    QList<LayerRow> rows;
    const auto add = [&](const LayerSpan& span, Keyframes Animation::* curve) {
        rows.append({span, curve, rows.isEmpty() ? 0 : rows.last().top + rows.last().height()});
    };
    for (const LayerSpan& span : spansOf(preset)) {
        add(span, nullptr);
        for (const auto curve : animationCurves) {
            if (span.layer().id == opened && !(span.layer().animation.*curve).isEmpty())
                add(span, curve);
        }
    }
    return rows;
}

QList<Grip> gripsOf(const LayerSpan& span, const LoopScale& scale)
{
    constexpr double leastGap = 7;
    QList<Grip> grips;
    const auto add = [&](const Layer& figure, Moment moment, double time) {
        if (fieldOfMoment(moment, figure).applies(figure))
            grips.append(
                {&figure, moment,
                 std::max(scale.xOf(time), grips.isEmpty() ? -HUGE_VAL : grips.last().x + leastGap)});
    };
    add(span.layer(), Moment::Start, span.figures.first().start);
    for (const FigureSpan& figure : span.figures) {
        add(*figure.figure, Moment::Formed, figure.formed);
        add(*figure.figure, Moment::Released, figure.released);
    }
    add(span.layer(), Moment::End, span.end);
    return grips;
}

} // namespace kamuro
