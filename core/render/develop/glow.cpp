#include "core/render/develop/glow.h"

#include "core/render/look/scattering.h"
#include <algorithm>
#include <cmath>
#include <numeric>

namespace kamuro {
namespace {

/// Each level stands for an octave of widths, and the first for all that is finer too.
double metresOf(int level, const Glow::Spread& spread)
{
    return std::ldexp(spread.pixelMetres * 1.9, level);
}

float glowFraction(int level, const Glow::Spread& spread)
{
    const auto within = [&](int index) {
        return index < 0 ? 0 : glowWithin(std::min(metresOf(index, spread), spread.widestMetres));
    };
    // Above the usual, the glow grows fast enough to give a soft look.
    const double strength = spread.strength * std::max(1.0, spread.strength);
    return static_cast<float>(strength * (within(level) - within(level - 1)));
}

float fallingFraction(int level, const Glow::Spread& spread)
{
    return static_cast<float>(spread.fallingGain *
                              (fallingWithin(metresOf(level, spread)) -
                               (level > 1 ? fallingWithin(metresOf(level - 1, spread)) : 0)));
}

void sortSplats(std::span<const SmokeSplat> splats, Glow::SmokeSplats& sorted)
{
    constexpr float leastRadius = 4.5F;
    sorted.narrow.clear();
    sorted.wide.clear();
    sorted.haze.clear();
    for (const SmokeSplat& splat : splats) {
        if (!splat.isHaze && splat.xx + splat.yy > 2 / (leastRadius * leastRadius))
            sorted.narrow.push_back(splat);
        else
            (splat.isHaze ? sorted.haze : sorted.wide)
                .push_back({splat.peak, splat.x / 2, splat.y / 2, 4 * splat.xx, 4 * splat.xy, 4 * splat.yy,
                            splat.halfWidth / 2, splat.halfHeight / 2});
    }
}

/// A flash is far brighter than any crowd of stars, and is over before a camera could adapt to it.
void keepSteadyLight(const Planes& light, Plane& steady)
{
    constexpr float brightestCrowd = 12;
    for (int y = 0; y < steady.height(); ++y) {
        for (int x = 0; x < steady.width(); ++x)
            steady.row(y)[x] = std::min(
                brightestCrowd, std::max({light[0].row(y)[x], light[1].row(y)[x], light[2].row(y)[x]}));
    }
}

Light sumOf(const Planes& light)
{
    const auto sum = [](const Plane& plane) {
        float total = 0;
        for (int y = 0; y < plane.height(); ++y)
            total += std::reduce(plane.row(y), plane.row(y) + plane.width());
        return total;
    };
    return {sum(light[0]), sum(light[1]), sum(light[2])};
}

void inBands(const Plane& plane, WorkerPool& workers, const std::function<void(Rows)>& job)
{
    const int height = plane.height();
    const int bands = std::clamp(plane.width() * height / 4000, 1, height);
    workers.forEach(bands, [&](int band) { job({height * band / bands, height * (band + 1) / bands}); });
}

} // namespace

Glow::Glow(QSize reducedSize) : m_underlay(reducedSize), m_wideSmoke(reducedSize / 2), m_haze(reducedSize / 2)
{
    for (QSize size = reducedSize;; size = {(size.width() + 1) / 2, (size.height() + 1) / 2}) {
        m_levels.push_back({planesOf(size), planesOf(size), Plane(size), Plane(size)});
        if (size == QSize(1, 1))
            break;
    }
}

void Glow::descend(int level, std::size_t channel, Rows rows)
{
    Plane& soft = m_levels[level].soft[channel];
    blurRows(m_levels[level].sharp[channel], soft, {2 * rows.first, std::min(2 * rows.end, soft.height())});
    halveRows(soft, m_levels[level + 1].sharp[channel], rows);
}

void Glow::ascend(int level, std::size_t channel, Rows rows, const Spread& spread)
{
    Level& own = m_levels[level];
    const Level& half = m_levels[level + 1];
    if (level > 0)
        addEnlargedRows(own.sharp[channel], own.soft[channel], fallingFraction(level, spread),
                        half.sharp[channel], rows);
    addEnlargedRows(level > 0 ? own.soft[channel] : m_underlay.glow[channel], own.soft[channel],
                    glowFraction(level, spread), half.soft[channel], rows);
}

void Glow::spreadSteadyLight(int first, const Spread& spread)
{
    const int last = static_cast<int>(m_levels.size()) - 1;
    const auto rowsOf = [this](int level) { return Rows{0, m_levels[level].steady.height()}; };
    for (int level = first; level < last; ++level) {
        blurRows(m_levels[level].steady, m_levels[level].softSteady, rowsOf(level));
        halveRows(m_levels[level].softSteady, m_levels[level + 1].steady, rowsOf(level + 1));
    }
    *m_levels[last].steady.row(0) = 0;
    // The first level stands for the finer ones too.
    float finer = 0;
    for (int level = 1; level < first; ++level)
        finer += fallingFraction(level, spread);
    for (int level = last - 1; level > 0; --level) {
        const float fraction =
            level < first ? 0 : fallingFraction(level, spread) + (level == first ? finer : 0);
        addEnlargedRows(m_levels[level].steady, m_levels[level].softSteady, fraction,
                        m_levels[level + 1].steady, rowsOf(level));
    }
}

Underlay& Glow::blur(const Spread& spread, Air air, std::span<const SmokeSplat> splats, WorkerPool& workers)
{
    // Large levels are shared out by bands, and all the small ones together by channels.
    constexpr int mostInSmall = 20'000;
    const int last = static_cast<int>(m_levels.size()) - 1;
    const auto planeOf = [this](int level) -> const Plane& { return m_levels[level].sharp[0]; };
    sortSplats(splats, m_splats);
    int firstSmall = 0;
    do {
        inBands(planeOf(firstSmall + 1), workers, [&](Rows rows) {
            for (std::size_t channel = 0; channel < 3; ++channel)
                descend(firstSmall, channel, rows);
            if (firstSmall == 0) {
                drawSmokeSplats(m_splats.wide, m_wideSmoke, rows);
                drawSmokeSplats(m_splats.haze, m_haze, rows);
                addHazeRows(m_wideSmoke, m_haze, rows);
            }
        });
        ++firstSmall;
    } while (planeOf(firstSmall).width() * planeOf(firstSmall).height() > mostInSmall);
    const auto pixelMetres = static_cast<float>(std::ldexp(spread.pixelMetres, firstSmall));
    m_underlay.flux =
        sumOf(m_levels[firstSmall].sharp) *
        (pixelMetres * pixelMetres * air.metered * air.exposure * static_cast<float>(spread.fallingGain));
    keepSteadyLight(m_levels[firstSmall].sharp, m_levels[firstSmall].steady);
    workers.forEach(4, [&](int channel) {
        if (channel == 3) {
            spreadSteadyLight(firstSmall, spread);
            return;
        }
        for (int level = firstSmall; level < last; ++level)
            descend(level, channel, {0, planeOf(level + 1).height()});
        *m_levels[last].sharp[channel].row(0) = 0;
        for (int level = last - 1; level >= firstSmall; --level)
            ascend(level, channel, {0, planeOf(level).height()}, spread);
    });
    for (int level = firstSmall - 1; level > 0; --level) {
        inBands(planeOf(level), workers, [&](Rows rows) {
            for (std::size_t channel = 0; channel < 3; ++channel)
                ascend(level, channel, rows, spread);
        });
    }

    air.falling = &m_levels[1].sharp;
    air.steady = &m_levels[1].steady;

    inBands(m_underlay.gain, workers, [&](Rows rows) {
        for (std::size_t channel = 0; channel < 3; ++channel)
            ascend(0, channel, rows, spread);
        drawSmokeSplats(m_splats.narrow, m_underlay.smoke, rows);
        addEnlargedRows(m_underlay.smoke, m_underlay.smoke, 1, m_wideSmoke, rows);
    });
    inBands(m_underlay.gain, workers, [&](Rows rows) { lightAirRows(m_underlay, source(), air, rows); });
    return m_underlay;
}

} // namespace kamuro
