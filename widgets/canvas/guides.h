#pragma once

#include "core/render/camera/camera.h"
#include "core/schedule/schedule.h"

class QPainter;

/// What the editor paints over the sky.
namespace kamuro {

void paintHeightScale(QPainter& painter, const Camera& camera);
/// Dims what lies outside the show's own picture.
void paintPictureOutline(QPainter& painter, const Camera& camera);
void paintPositions(QPainter& painter, const Camera& camera, const Show& show);
/// A faint outline of a preset's first layer around a point of the sky.
void paintOutline(QPainter& painter, const Camera& camera, const Preset& preset, Vec3 centre,
                  double angle = 0);
/// A shot's ascent, and the outline of its burst.
void paintWayAndBurst(QPainter& painter, const Camera& camera, const ScheduledCue& scheduled);
/// The handle at the point where the shot breaks.
void paintHandle(QPainter& painter, const Camera& camera, const ScheduledCue& scheduled, bool selected);
/// A label beside a point, kept within the area.
void paintCaption(QPainter& painter, const QRect& area, QPointF point, const QString& text);
/// At the top or the bottom of the area, in as many lines as it needs.
void paintHint(QPainter& painter, const QRect& area, const QString& text, Qt::Alignment edge = Qt::AlignTop);

/// Where a shot is grabbed: at its break, or at the tip of a ground effect.
Vec3 handleOf(const ScheduledCue& scheduled);

} // namespace kamuro
