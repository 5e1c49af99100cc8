#pragma once

#include "widgets/controls/pattern_drag.h"

#include <QPixmap>

namespace kamuro {

/// A sketch of all that a pattern fires, as the audience sees it. What comes later is brighter.
QPixmap pictureOf(const ShelvedPattern& shelved, QSize size, double pixelRatio);

} // namespace kamuro
