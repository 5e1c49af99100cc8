#pragma once

#include "core/model/shape.h"
#include "core/shapes/outline.h"

/// The polar curves, traced finely about their pole, at any size.
namespace kamuro {

Outline trace(const form::Ring& ring);
Outline trace(const form::Ellipse& ellipse);
Outline trace(const form::Heart& heart);
Outline trace(const form::Rose& rose);
Outline trace(const form::DoubleRing& rings);

} // namespace kamuro
