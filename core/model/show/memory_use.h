#pragma once

#include "core/model/show/show.h"

namespace kamuro {

/// About how much memory `show` holds that it does not share with `other`.
std::size_t bytesNotIn(const Show& show, const Show& other);
/// The outlines that a layer stores: those of its shape, and its attractor's recorded path.
QList<const Outline*> outlinesOf(const Layer& layer);

} // namespace kamuro
