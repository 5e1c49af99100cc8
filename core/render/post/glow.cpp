#include "core/render/post/glow.h"

#include "core/render/look/scattering.h"

#include <algorithm>
#include <cmath>

namespace kamuro {
namespace {

/// Each level covers an octave of blur widths. The first also covers all finer widths.
double metresOf(int level, const Glow::Spread& spread)
{
    return std::ldexp(spread.pixelMetres * 1.9, level);
}

float glowFraction(int level, const Glow::Spread& spread)
{
    const auto within = [&](int index) {
        return index < 0 ? 0 : glowWithin(std::min(metresOf(index, spread), spread.widestMetres));
    };
    // Above 1 the strength is squared, so that high settings give a soft look.
    const double strength = spread.strength * std::max(1.0, spread.strength);
    return static_cast<float>(strength * (within(level) - within(level - 1)));
}

} // namespace

Glow::Glow(QSize reducedSize)
{
    for (QSize size = reducedSize;; size = {(size.width() + 1) / 2, (size.height() + 1) / 2}) {
        m_levels.push_back({planesOf(size), planesOf(size)});
        if (size == QSize(1, 1))
            break;
    }
}

void Glow::blur(const Spread& spread, Planes& glow, WorkerPool& workers)
{
    const int last = static_cast<int>(m_levels.size()) - 1;
    for (int level = 0; level < last; ++level) {
        Level& own = m_levels[level];
        Planes& half = m_levels[level + 1].sharp;
        inBands(half[0], workers, [&](Rows rows) {
            for (std::size_t channel = 0; channel < half.size(); ++channel) {
                blurRows(own.sharp[channel], own.soft[channel],
                         {2 * rows.first, std::min(2 * rows.end, own.soft[channel].height())});
                halveRows(own.soft[channel], half[channel], rows);
            }
        });
    }
    for (int level = last - 1; level >= 0; --level) {
        Planes& own = m_levels[level].soft;
        const float fraction = glowFraction(level, spread);
        inBands(own[0], workers, [&](Rows rows) {
            for (std::size_t channel = 0; channel < own.size(); ++channel)
                addEnlargedRows(level > 0 ? own[channel] : glow[channel], own[channel], fraction,
                                m_levels[level + 1].soft[channel], rows);
        });
    }
}

} // namespace kamuro
