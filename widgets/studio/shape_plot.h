#pragma once

#include "core/model/preset/layer.h"
#include "core/shapes/spacing.h"

#include <QWidget>

namespace kamuro {

/// A figure on a polar grid, with its stars.
class ShapePlot : public QWidget {
    Q_OBJECT

public:
    ShapePlot();

    /// Shows lines in their own units, on a grid that reaches `radius`. Lines without a colour take `color`.
    void setLines(const Outline& lines, Rgb color, double radius);
    /// Lines that are shown faintly behind those.
    void setNeighbours(const Outline& lines);
    /// Shows the positions of a layer's stars. Only a model keeps its orientation.
    void setStars(Layer layer);
    /// The text that an empty plot shows.
    void setPrompt(const QString& prompt) { m_prompt = prompt; }

    QPointF pointOf(Vec3 place) const;
    Vec3 placeAt(QPointF point) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    double pixelsPerUnit() const;
    /// The star nearest to a place, or null.
    const Spot* starNear(Vec3 place) const;

private:
    void paintGrid(QPainter& painter) const;
    void paintLines(QPainter& painter, const Outline& lines, double opacity) const;

    Outline m_lines;
    Outline m_neighbours;
    std::vector<Spot> m_stars;
    std::vector<Rgb> m_starColors;
    double m_halfHeight = 1; ///< Of what is shown, in its units.
    Rgb m_color;
    double m_radius = 1;
    QString m_prompt;
};

} // namespace kamuro
