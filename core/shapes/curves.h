#pragma once

#include "core/model/preset/shape.h"

/// The lines of each form, traced finely about its centre, at any size.
namespace kamuro {

Outline trace(const form::Ring& ring);
Outline trace(const form::Ellipse& ellipse);
Outline trace(const form::Heart& heart);
Outline trace(const form::Rose& rose);
Outline trace(const form::DoubleRing& rings);
Outline trace(const form::Star& star);
Outline trace(const form::Polygon& polygon);
Outline trace(const form::Spiral& spiral);
Outline trace(const form::Helix& helix);
Outline trace(const form::Superformula& curve);
/// With its mirror images and turned copies.
Outline trace(const form::Drawing& drawing);

} // namespace kamuro
