#pragma once

#include "core/model/preset/layer.h"

namespace kamuro {

/// Those of layerFields() in which a morph can differ from its layer: the figure, its look and its times.
const Fields<Layer>& morphFields();

/// Whether a field of layerFields() holds for all figures of a layer.
bool isOfFlight(const FieldSpec& field);

/// Says what Layer::canMorph() asks for.
QString whatMorphsNeed();

/// A morph that changes nothing of the figure before it, which is a layer or another morph.
Layer morphAfter(const Layer& figure);

/// Gives a morph the values that it has from its layer.
void shareFlight(const Layer& layer, Layer& morph);

} // namespace kamuro
