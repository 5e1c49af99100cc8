#pragma once

#include "core/model/preset/preset.h"

namespace kamuro {

/// When a figure of a layer is in the sky, in seconds from the break.
struct FigureSpan {
    const Layer* figure = nullptr;
    double start = 0; ///< Its stars leave the break, or the figure before it.
    double formed = 0;
    double released = 0; ///< Its hold ends.
};

/// The times of a layer's first stars.
struct LayerSpan {
    QList<FigureSpan> figures; ///< The layer itself, and then its morphs.
    double end = 0;
    double lastEnd = 0; ///< That of its very last star, of any tube.

    const Layer& layer() const { return *figures.first().figure; }
};

/// One for each layer, parents first. They point into the preset.
QList<LayerSpan> spansOf(const Preset& preset);
/// The preset must have the figure, which is a layer or a morph.
FigureSpan spanOf(const Preset& preset, LayerId figure);

/// The times of a figure that one field each decides.
enum class Moment : std::uint8_t { Start, Formed, Released, End };

const Field<Layer>& fieldOfMoment(Moment moment, const Layer& figure);
/// Sets the moment's field to `seconds` more than it is in `before`, as far as its limits allow. All later
/// moments move along.
void shiftMoment(Layer& figure, const Layer& before, Moment moment, double seconds);

/// The seconds for one unit of the times of its keys, where a preset is shown alone.
double secondsPerKeyUnit(const Animation& animation);
/// Moves a key as far toward a time and a value as its neighbours and its limits allow.
void moveKey(Animation& animation, Keyframes Animation::* curve, qsizetype index, CurvePoint to);
/// Adds a key on the curve, unless it has one at that time.
void addKey(Animation& animation, Keyframes Animation::* curve, double at);

} // namespace kamuro
