#pragma once

#include "widgets/layers/layer_rows.h"

#include <QHash>
#include <QPainter>

namespace kamuro {

/// Paints the rows of the layer timeline.
struct LayerPainter {
    QPainter& painter;
    LoopScale scale;
    QHash<LayerId, QString> titles;
    QList<LayerId> selected;

    void paint(const LayerRow& row) const;

private:
    void paintTitle(const LayerRow& row) const;
    void paintLayer(const LayerRow& row) const;
    void paintCurve(const LayerRow& row) const;
    /// A part of a layer's bar, whose height is the given share of the row's at each end.
    void paintPart(const LayerRow& row, Range seconds, std::pair<double, double> heights,
                   const QGradientStops& colors) const;
};

} // namespace kamuro
