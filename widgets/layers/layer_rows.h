#pragma once

#include "core/presets/layer_times.h"
#include "widgets/layers/loop_scale.h"

#include <QRectF>

namespace kamuro {

/// A row of the layer timeline: a layer with its morphs, or one curve of its animation.
struct LayerRow {
    LayerSpan span;
    Keyframes Animation::* curve = nullptr;
    double top = 0;

    double height() const { return curve != nullptr ? 16 : 18; }
    double middle() const { return top + height() / 2; }
    const Animation& animation() const { return span.layer().animation; }
    /// The seconds from the break at which its curve is at `at`, and the reverse.
    double timeOfKey(double at) const
    {
        return span.figures.first().formed + at * secondsPerKeyUnit(animation());
    }
    double keyAt(double time) const
    {
        return (time - span.figures.first().formed) / secondsPerKeyUnit(animation());
    }
};

/// A row for each layer, and under the `opened` layer one for each of its curves. They point into the preset.
QList<LayerRow> rowsOf(const Preset& preset, LayerId opened);

/// The handle that moves a moment of a figure.
struct Grip {
    const Layer* figure = nullptr;
    Moment moment = Moment::Start;
    double x = 0;
};

/// From left to right. Those of moments that coincide are set apart, so that each can be taken.
QList<Grip> gripsOf(const LayerSpan& span, const LoopScale& scale);

} // namespace kamuro
