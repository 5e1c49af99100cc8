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

void Glow::blurChannel(std::size_t channel, const Spread& spread, Plane& glow)
{
    const int last = static_cast<int>(m_levels.size()) - 1;
    const auto rowsOf = [this](int level) { return Rows{0, m_levels[level].soft[0].height()}; };
    for (int level = 0; level < last; ++level) {
        blurRows(m_levels[level].sharp[channel], m_levels[level].soft[channel], rowsOf(level));
        halveRows(m_levels[level].soft[channel], m_levels[level + 1].sharp[channel], rowsOf(level + 1));
    }
    for (int level = last - 1; level >= 0; --level) {
        Plane& own = m_levels[level].soft[channel];
        addEnlargedRows(level > 0 ? own : glow, own, glowFraction(level, spread),
                        m_levels[level + 1].soft[channel], rowsOf(level));
    }
}

void Glow::blur(const Spread& spread, Planes& glow, WorkerPool& workers)
{
    workers.forEach(3, [&](int channel) { blurChannel(channel, spread, glow[channel]); });
}

} // namespace kamuro
