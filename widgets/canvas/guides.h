#pragma once

#include "core/render/camera.h"
#include "core/sim/schedule.h"

class QPainter;

/// What the editor paints over the sky.
namespace kamuro {

void paintHeightScale(QPainter& painter, const Camera& camera);
void paintPositions(QPainter& painter, const Camera& camera, const Show& show);
/// A faint outline of a preset's first layer around a point of the sky.
void paintOutline(QPainter& painter, const Camera& camera, const Preset& preset, Vec3 centre);
/// The point at which a shot breaks; when selected, also its way up and its outline.
void paintShot(QPainter& painter, const Camera& camera, const Shot& shot, bool selected);
void paintHint(QPainter& painter, const QRect& area, const QString& text);

Vec3 breakOf(const Shot& shot);

} // namespace kamuro
