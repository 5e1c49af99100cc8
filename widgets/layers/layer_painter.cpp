#include "widgets/layers/layer_painter.h"

#include "widgets/controls/theme.h"

namespace kamuro {
namespace {

/// The heights of a bar, as shares of its row's.
constexpr double thin = 0.2;
constexpr double full = 0.86;

/// The colour of a figure's stars at a share of their life, lifted so that deep blue shows on the panel.
QColor colorAt(const Layer& figure, double share)
{
    Rgb color = signatureColor(figure);
    for (const ColorChange& change : figure.changes) {
        if (change.at <= share)
            color = change.color;
    }
    return color.color().lighter(115);
}

} // namespace

void LayerPainter::paint(const LayerRow& row) const
{
    painter.save();
    paintTitle(row);
    painter.setClipRect(QRectF(LoopScale::titleWidth - 4, row.top, scale.width, row.height()),
                        Qt::IntersectClip);
    painter.setOpacity(row.span.layer().hidden ? 0.3 : 1);
    if (row.curve != nullptr)
        paintCurve(row);
    else
        paintLayer(row);
    painter.restore();
}

void LayerPainter::paintTitle(const LayerRow& row) const
{
    const Layer& layer = row.span.layer();
    const bool isCurve = row.curve != nullptr;
    const bool isSelected = !isCurve && std::ranges::any_of(row.span.figures, [&](const FigureSpan& span) {
        return selected.contains(span.figure->id);
    });
    if (isSelected)
        painter.fillRect(QRectF(0, row.top, scale.width, row.height()), theme::line);
    const int indent = 8 + 8 * (layer.depth + (isCurve ? 1 : 0));
    const int room = LoopScale::titleWidth - indent - 8;
    const QString title = isCurve ? fieldText(fieldOfCurve(row.curve).label) : titles.value(layer.id);
    painter.setPen(isSelected ? theme::text : theme::quiet);
    painter.drawText(QRectF(indent, row.top, room, row.height()), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(title, Qt::ElideRight, room));
}

void LayerPainter::paintPart(const LayerRow& row, Range seconds, std::pair<double, double> heights,
                             const QGradientStops& colors) const
{
    const double left = scale.xOf(seconds.min);
    const double right = scale.xOf(seconds.max);
    const auto edge = [&](double x, double share) {
        return QPointF(x, row.middle() + share * row.height() / 2);
    };
    QLinearGradient gradient(left, 0, right, 0);
    gradient.setStops(colors);
    painter.setPen(Qt::NoPen);
    painter.setBrush(gradient);
    painter.drawPolygon(QPolygonF{edge(left, -heights.first), edge(right, -heights.second),
                                  edge(right, heights.second), edge(left, heights.first)});
}

void LayerPainter::paintLayer(const LayerRow& row) const
{
    const LayerSpan& span = row.span;
    const double start = span.figures.first().start;
    const auto colorOf = [&](const Layer& figure, double time, double alpha) {
        return theme::faded(colorAt(figure, (time - start) / (span.end - start)), alpha);
    };
    const Layer* before = &span.layer();
    for (const auto& [figure, from, formed, released] : span.figures) {
        const double strength = selected.contains(figure->id) ? 0.95 : 0.55;
        const double first = figure->isMorph() ? thin + 0.15 : thin;
        paintPart(row, {from, formed}, {first, figure->isMorph() ? first : full},
                  {{0, colorOf(*before, from, 0.45)}, {1, colorOf(*figure, formed, 0.45)}});
        paintPart(row, {formed, released}, {full, full},
                  {{0, colorOf(*figure, formed, strength)}, {1, colorOf(*figure, released, strength)}});
        const QRectF held(scale.xOf(formed) + 5, row.top, (released - formed) * scale.pixelsPerSecond() - 9,
                          row.height());
        const bool isLight = strength * qGray(colorOf(*figure, formed, 1).rgb()) > 125;
        painter.setPen(isLight ? theme::well : theme::text);
        painter.drawText(
            held, Qt::AlignVCenter,
            painter.fontMetrics().elidedText(titles.value(figure->id), Qt::ElideRight, qRound(held.width())));
        before = figure;
    }
    const double released = std::min(span.figures.last().released, span.end);
    paintPart(row, {released, span.end}, {full, thin},
              {{0, colorOf(*before, released, 0.45)}, {1, colorOf(*before, span.end, 0.3)}});
    paintPart(row, {span.end, span.lastEnd}, {thin, thin / 2}, {{0, colorOf(*before, span.end, 0.3)}});
    painter.setPen(QPen(theme::well, 1));
    painter.setBrush(theme::text);
    for (const Grip& grip : gripsOf(span, scale))
        painter.drawRoundedRect(QRectF(std::round(grip.x) - 2.5, row.top + 1.5, 5, row.height() - 3), 2, 2);
}

void LayerPainter::paintCurve(const LayerRow& row) const
{
    const Keyframes& keys = row.animation().*row.curve;
    const auto [least, most] = std::ranges::minmax(keys, {}, &CurvePoint::value);
    const auto yOf = [&, low = least.value, high = most.value](double value) {
        const double share = high > low ? std::clamp((value - low) / (high - low), 0.0, 1.0) : 0.5;
        return row.top + std::lerp(row.height() - 4, 4.0, share);
    };
    QPolygonF line;
    const int right = std::min(scale.width, qRound(scale.xOf(row.span.figures.last().released)));
    for (int x = std::max(0, qRound(scale.xOf(row.timeOfKey(0)))); x <= right; ++x)
        line.append(
            QPointF(x, yOf(row.animation().valueAt(row.curve, std::max(0.0, row.keyAt(scale.timeAt(x)))))));
    painter.setPen(QPen(theme::faded(theme::quiet, 0.8), 1));
    painter.drawPolyline(line);
    painter.setPen(QPen(theme::well, 1));
    painter.setBrush(theme::accent);
    for (const CurvePoint& key : keys) {
        const QPointF at(scale.xOf(row.timeOfKey(key.at)), yOf(key.value));
        painter.drawPolygon(QPolygonF{{-4.5, 0}, {0, -4.5}, {4.5, 0}, {0, 4.5}}.translated(at));
    }
}

} // namespace kamuro
