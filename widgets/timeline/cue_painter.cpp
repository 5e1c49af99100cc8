#include "widgets/timeline/cue_painter.h"

#include "widgets/controls/theme.h"

#include <QPainter>

namespace kamuro {
namespace {

/// A thinner bar has no room for a gradient or a diamond.
constexpr double leastDetailedHeight = 5;

void paintPlainBar(QPainter& painter, const CueBar& bar, const QColor& color, bool selected)
{
    const QRect head = bar.head.toRect();
    painter.fillRect(head, selected ? color : color.darker(190));
    painter.fillRect(head.left(), head.top(), 2, head.height(),
                     selected ? QColor(Qt::white) : color.lighter(115));
}

void paintHead(QPainter& painter, const CueBar& bar, const QColor& color, bool selected)
{
    QLinearGradient burn(bar.head.left(), 0, bar.burnEnd, 0);
    burn.setColorAt(0, theme::faded(color.darker(selected ? 150 : 210), 0.92));
    burn.setColorAt(1, theme::faded(color.darker(240), selected ? 0.8 : 0.35));
    painter.setPen(selected && !bar.isThin ? QPen(theme::text, 1.2) : QPen(Qt::NoPen));
    painter.setBrush(burn);
    painter.drawRoundedRect(bar.head, 2.5, 2.5);
    if (bar.burnEnd > bar.head.right() && !bar.isThin)
        painter.fillRect(QRectF(bar.head.right(), bar.tailY, bar.burnEnd - bar.head.right(), 1.5),
                         selected ? theme::text : theme::faded(color, 0.6));

    const QRectF label(
        QPointF(std::max(bar.head.left() + 8, TimelineLayout::namesWidth + 4.0), bar.head.top()),
        bar.head.bottomRight() - QPointF(4, 0));
    if (label.width() > 26 && label.height() >= 11) {
        painter.setPen(theme::text);
        painter.drawText(label, Qt::AlignVCenter | Qt::TextDontClip,
                         painter.fontMetrics().elidedText(markedName(*bar.scheduled->preset), Qt::ElideRight,
                                                          qRound(label.width())));
    }
}

void paintBurst(QPainter& painter, const CueBar& bar, const QColor& color, double largest)
{
    const double radius = std::clamp(bar.head.height() / 2 + 1, 2.5, largest);
    const QPointF at = bar.burst();
    painter.setPen(QPen(theme::well, 0.8));
    painter.setBrush(color);
    painter.drawConvexPolygon(QPolygonF{{at + QPointF(-radius, 0), at + QPointF(0, -radius),
                                         at + QPointF(radius, 0), at + QPointF(0, radius)}});
}

} // namespace

void paintCues(QPainter& painter, const TimelineLayout& layout, const std::vector<CueBar>& bars,
               const CueSet& selection)
{
    QHash<const Preset*, QColor> colors;
    const auto colorOf = [&](const CueBar& bar) {
        QColor& color = colors[bar.scheduled->preset.get()];
        if (!color.isValid())
            color = signatureColor(*bar.scheduled->preset).color();
        return color;
    };
    // A red line from the start of the show leads to a ring round each cue that is lit before it.
    for (const CueBar& bar : bars) {
        if (bar.scheduled->isLitEarly()) {
            painter.setPen(QPen(theme::danger, 2));
            painter.drawLine(QPointF(layout.xOf(0) - TimelineLayout::leadIn / 2.0, bar.burst().y()),
                             bar.burst());
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(bar.burst(), 9, 9);
        }
    }
    const auto isSelected = [&](const CueBar& bar) { return selection.contains(bar.scheduled->cue); };
    std::vector<CueBar> detailed;
    std::ranges::copy_if(bars, std::back_inserter(detailed),
                         [](const CueBar& bar) { return bar.head.height() >= leastDetailedHeight; });
    for (const CueBar& bar : detailed) {
        if (bar.scheduled->launch.liftTime > 0 && !bar.isThin) {
            painter.setPen(QPen(theme::faded(colorOf(bar), isSelected(bar) ? 0.9 : 0.35), 1));
            painter.drawLine(QPointF(layout.xOf(bar.scheduled->start()), bar.tailY + 1), bar.burst());
        }
    }
    // Where bars lie on each other, the selected ones are on top.
    for (const bool selected : {false, true}) {
        for (const CueBar& bar : bars) {
            if (bar.head.height() < leastDetailedHeight && isSelected(bar) == selected)
                paintPlainBar(painter, bar, colorOf(bar), selected);
        }
    }
    for (const CueBar& bar : detailed)
        paintHead(painter, bar, colorOf(bar), isSelected(bar));
    for (const CueBar& bar : detailed)
        paintBurst(painter, bar, isSelected(bar) ? QColor(Qt::white) : colorOf(bar).lighter(115),
                   std::clamp(2.5 + layout.pixelsPerSecond / 6, 3.0, 5.5));
}

} // namespace kamuro
