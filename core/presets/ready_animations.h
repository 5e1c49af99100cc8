#pragma once

#include "core/model/preset/layer.h"

namespace kamuro {

/// An animation that takes one click. Each has curves of its own, so they can be combined.
struct ReadyAnimation {
    const char* name;
    const char* label; ///< These two are in the translation context "Field".
    const char* tooltip;
    Animation animation;
};

/// With the lengths and the times that suit this layer.
QList<ReadyAnimation> readyAnimationsFor(const Layer& layer);

/// Whether the layer has the curves of this one, even if their keys have been edited since.
bool hasAnimation(const Layer& layer, const Animation& ready);
/// Adds its curves, or removes them. A layer that does not hold begins to.
void setAnimation(Layer& layer, const Animation& ready, bool isWanted);
/// Multiplies the times of all keys.
void stretch(Animation& animation, double factor);
/// Adds a curve of two keys that change nothing yet, unless the layer has that curve.
void addCurve(Layer& layer, Keyframes Animation::* curve);

} // namespace kamuro
