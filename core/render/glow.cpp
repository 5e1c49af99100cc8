#include "core/render/glow.h"

#include <algorithm>
#include <cmath>

namespace kamuro {
namespace {

/// A table of shares by octave, read between its entries.
template <std::size_t Size>
double shareAt(const std::array<double, Size>& shares, double octave)
{
    const double at = std::clamp(octave, 0.0, Size - 1.001);
    const auto below = static_cast<std::size_t>(at);
    return std::lerp(shares[below], shares[below + 1], at - static_cast<double>(below));
}

/// Each level stands for an octave of widths, and the first for all that is finer too.
double octaveOf(int level, const Glow::Spread& spread)
{
    return std::log2(spread.pixelMetres * 1.9) + level;
}

float glowShare(int level, const Glow::Spread& spread)
{
    // The share of a light that the air and the lens scatter no further than 2^octave metres.
    static constexpr std::array<double, 9> shares{0, 0.09, 0.16, 0.195, 0.215, 0.23, 0.243, 0.255, 0.265};
    const auto within = [&](int index) {
        return index < 0 ? 0
                         : shareAt(shares, std::min(octaveOf(index, spread), std::log2(spread.widestMetres)));
    };
    return static_cast<float>(spread.strength * (within(level) - within(level - 1)));
}

float fallingShare(int level, const Glow::Spread& spread)
{
    // Light that falls off with the square of the distance has a like share in each octave.
    static constexpr std::array<double, 10> shares{0, 0, 0.01, 0.05, 0.16, 0.36, 0.62, 0.92, 1.25, 1.5};
    return static_cast<float>(shareAt(shares, octaveOf(level, spread)) -
                              (level > 1 ? shareAt(shares, octaveOf(level - 1, spread)) : 0));
}

void inBands(const Plane& plane, Crew& crew, const std::function<void(Rows)>& job)
{
    const int height = plane.height();
    const int bands = std::clamp(plane.width() * height / 8000, 1, height);
    crew.forEach(bands, [&](int band) { job({height * band / bands, height * (band + 1) / bands}); });
}

} // namespace

Glow::Glow(QSize reducedSize) : m_smoke(reducedSize)
{
    for (QSize size = reducedSize;; size = {(size.width() + 1) / 2, (size.height() + 1) / 2}) {
        m_levels.push_back({planesOf(size), planesOf(size)});
        if (size == QSize(1, 1))
            break;
    }
}

void Glow::gather(std::size_t channel, const Spread& spread, bool withFalling)
{
    const int last = static_cast<int>(m_levels.size()) - 1;
    const auto sharp = [&](int index) -> Plane& { return m_levels[index].sharp[channel]; };
    const auto soft = [&](int index) -> Plane& { return m_levels[index].soft[channel]; };
    for (int index = 1; index < last; ++index) {
        blurRows(sharp(index), soft(index), {0, soft(index).height()});
        halveRows(soft(index), sharp(index + 1), {0, sharp(index + 1).height()});
    }
    *sharp(last).row(0) = 0;
    for (int index = last - 1; index >= 1; --index) {
        const Rows all{0, soft(index).height()};
        if (withFalling)
            addEnlargedRows(sharp(index), soft(index), fallingShare(index, spread), sharp(index + 1), all);
        addEnlargedRows(soft(index), soft(index), glowShare(index, spread), soft(index + 1), all);
    }
}

Planes& Glow::blur(const Spread& spread, const Air* air, std::span<const Blot> blots, Crew& crew)
{
    Level& full = m_levels[0];
    Level& half = m_levels[1];
    inBands(half.sharp[0], crew, [&](Rows rows) {
        for (std::size_t channel = 0; channel < 3; ++channel) {
            blurRows(full.sharp[channel], full.soft[channel], {2 * rows.first, 2 * rows.end});
            halveRows(full.soft[channel], half.sharp[channel], rows);
        }
    });
    crew.forEach(3, [&](int channel) { gather(channel, spread, air != nullptr); });

    Air lit = air != nullptr ? *air : Air();
    lit.falling = &half.sharp;
    lit.smoke = blots.empty() ? nullptr : &m_smoke;
    inBands(full.soft[0], crew, [&](Rows rows) {
        for (std::size_t channel = 0; channel < 3; ++channel)
            addEnlargedRows(full.soft[channel], full.soft[channel], glowShare(0, spread), half.soft[channel],
                            rows);
        if (!blots.empty())
            drawBlots(blots, m_smoke, rows);
        if (air != nullptr)
            addAirRows(full.soft, lit, rows);
    });
    return full.soft;
}

} // namespace kamuro
