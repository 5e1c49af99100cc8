#pragma once

#include "core/model/preset/preset.h"
#include <QHash>

/// Edits of a preset's tree of layers.
namespace kamuro {

/// A new sibling for a layer, with values that make it distinguishable from `sibling`.
Layer layerBeside(const Layer& sibling);
/// A ring that still has the size that layerBeside() gave it, inside a figure such as a heart or a rose, is
/// put around that figure instead.
void encircleSibling(Layer& layer, const Preset& preset);
/// A new child layer: a small burst at the end of each of the parent's stars.
Layer childFor(const Layer& parent);
/// A morph to follow `figure`, with a default shape of that type and another colour. It keeps the figure's
/// shape if that is of this type, or if the type needs input.
Result<Layer> morphFollowing(const Layer& figure, std::size_t shapeType);
/// The same tree with new ids.
Layer twinOf(Layer layer);

void insertAfter(Preset& preset, LayerId sibling, const Layer& layer);
/// With its children.
void removeLayer(Preset& preset, LayerId layer);
/// Down among its siblings, or up for negative `places`.
void moveLayer(Preset& preset, LayerId layer, int places);
/// Flips the layer from left to right, about the break.
void mirror(Layer& layer);
/// The preset with only that layer and its children visible.
Preset soloed(Preset preset, LayerId layer);
/// Copies of these layers in the preset's order, without those that another of them contains. A morph becomes
/// a layer.
std::vector<Layer> copiesOf(const Preset& preset, const QList<LayerId>& layers);
/// The title of each layer. Those that would be alike get a word that tells them apart.
QHash<LayerId, QString> titlesOf(const Preset& preset);

} // namespace kamuro
