#pragma once

#include "core/model/preset.h"

/// Edits of a preset's tree of layers.
namespace kamuro {

/// A layer that shows at once beside `sibling`.
Layer layerBeside(const Layer& sibling);
/// Small flowers for the ends of a layer's stars.
Layer childFor(const Layer& parent);
/// The same tree with new ids.
Layer twinOf(Layer layer);

void insertAfter(Preset& preset, LayerId sibling, const Layer& layer);
/// With its children.
void removeLayer(Preset& preset, LayerId layer);
/// Gives the preset another main colour, wherever it has that one.
void recolor(Preset& preset, Rgb color);

} // namespace kamuro
