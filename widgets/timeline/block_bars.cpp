#include "widgets/timeline/block_bars.h"

#include "core/base/tr.h"
#include "core/text/shown_name.h"
#include "widgets/controls/theme.h"

#include <QPainter>

namespace kamuro {
namespace {

/// A block reaches this far past its last burst.
constexpr double blockTailSeconds = 1.5;
constexpr double narrowestBlock = 6;

void writeOnBar(QPainter& painter, QRectF area, const QString& text)
{
    area.setLeft(std::max<double>(area.left(), TimelineLayout::namesWidth));
    area.adjust(5, 0, -2, 0);
    if (area.width() > 20 && area.height() >= 11)
        painter.drawText(area, Qt::AlignVCenter | Qt::TextDontClip,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(area.width())));
}

void paintOpenedBlock(QPainter& painter, const TimelineLayout& layout, const Selection& selection,
                      const Block& block)
{
    const Pattern& pattern = *selection.working().show().pattern(block.pattern);
    const Range seconds =
        timesOf(selection.working().schedule(), cuesIn(selection.working().show(), idsOf(pattern.cues)));
    const auto xOf = [&](double time) {
        return std::clamp<double>(layout.xOf(time), 0, layout.size.width());
    };
    const QRectF inside(QPointF(xOf(seconds.min) - narrowestBlock, layout.tracksTop()),
                        QPointF(xOf(seconds.max + blockTailSeconds) + narrowestBlock, layout.size.height()));
    const QColor veil = theme::faded(theme::well, 0.65);
    painter.fillRect(QRectF(QPointF(0, inside.top()), inside.bottomLeft()), veil);
    painter.fillRect(QRectF(inside.topRight(), QPointF(layout.size.width(), inside.bottom())), veil);

    const auto uses =
        std::ranges::count(selection.working().schedule().blocks(), block.pattern, &ScheduledBlock::pattern) +
        1;
    const QRectF row(0, layout.blocksTop() + 1, layout.size.width(), layout.blocksHeight - 2);
    painter.fillRect(row, theme::accent);
    painter.setPen(theme::well);
    writeOnBar(painter, row,
               Tr::tr("Editing “%1”, which is used %n time(s). Click here or press Esc to finish", nullptr,
                      static_cast<int>(uses))
                   .arg(shownName(pattern.name)));
}

} // namespace

std::vector<BlockBar> blockBarsOf(const Schedule& schedule, const TimelineLayout& layout)
{
    constexpr std::ptrdiff_t mostStacked = 4;
    std::vector<BlockBar> bars;
    for (const auto& [id, block] : schedule.blocks().asKeyValueRange()) {
        const double left = layout.xOf(block.seconds.min);
        const double right =
            std::max(left + narrowestBlock, layout.xOf(block.seconds.max + blockTailSeconds));
        if (right > TimelineLayout::namesWidth && left < layout.size.width())
            bars.push_back({id, {left, 0, std::min<double>(right, layout.size.width() + 10) - left, 0}});
    }
    std::ranges::sort(bars, {}, [](const BlockBar& bar) { return std::pair(bar.area.left(), bar.block); });
    for (auto first = bars.begin(); first != bars.end();) {
        const auto next = std::find_if(first, bars.end(), [&](const BlockBar& bar) {
            return bar.area.left() >= first->area.left() + narrowestBlock;
        });
        const std::ptrdiff_t count = std::min(next - first, mostStacked);
        const double each = (layout.blocksHeight - 2.0) / static_cast<double>(count);
        for (std::ptrdiff_t index = 0; first != next; ++first, ++index) {
            const double right =
                std::min(first->area.right(), next != bars.end() ? next->area.left() - 1 : HUGE_VAL);
            first->area = {first->area.left(),
                           layout.blocksTop() + 1 + each * static_cast<double>(index % count),
                           std::max(1.0, right - first->area.left()), each - (count > 1 ? 1 : 0)};
        }
    }
    return bars;
}

void paintBlocks(QPainter& painter, const TimelineLayout& layout, const Selection& selection)
{
    if (const Block* opened = selection.working().openedBlock()) {
        paintOpenedBlock(painter, layout, selection, *opened);
        return;
    }
    const std::vector<BlockBar> bars = blockBarsOf(selection.working().schedule(), layout);
    for (std::size_t index = 0; index < bars.size(); ++index) {
        const BlockBar& bar = bars[index];
        const Block& block = *selection.working().show().cues.find(bar.block)->block();
        const QColor color = selection.working().schedule().blocks().value(bar.block).color.color();
        const bool isSelected = selection.cues().contains(bar.block);
        painter.setPen(isSelected ? QPen(theme::text, 1.2) : QPen(theme::faded(color, 0.55), 1));
        painter.setBrush(theme::faded(color.darker(isSelected ? 190 : 270), 0.9));
        painter.drawRoundedRect(bar.area.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        painter.setPen(theme::text);
        // If a bar is too short for a name, its name may extend up to the next bar.
        constexpr double shortestNamed = 30;
        QRectF room = bar.area;
        if (room.width() < shortestNamed)
            room.setRight(index + 1 < bars.size() ? bars[index + 1].area.left() : layout.size.width());
        writeOnBar(painter, room,
                   shownName(selection.working().show().pattern(block.pattern)->name) +
                       (block.mirrored ? " ⇆" : ""));
    }
}

} // namespace kamuro
