#include "core/render/glow.h"

#include "core/render/glow_kernels.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace kamuro {
namespace {

/// The share of a light that the air scatters no further than 2^`octave` metres.
double scatteredWithin(double octave)
{
    static constexpr std::array<double, 9> shares{0, 0.09, 0.17, 0.22, 0.255, 0.285, 0.315, 0.35, 0.38};
    const double at = std::clamp(octave, 0.0, shares.size() - 1.001);
    const auto below = static_cast<std::size_t>(at);
    return std::lerp(shares[below], shares[below + 1], at - static_cast<double>(below));
}

void inBands(const FloatImage& image, Crew& crew, const std::function<void(Rows)>& job)
{
    // Bands stay in the cache, and a small level is not worth sharing out.
    const int height = image.height();
    const int bands = std::clamp(image.width() * height / 4000, 1, height);
    crew.forEach(bands, [&](int band) { job({height * band / bands, height * (band + 1) / bands}); });
}

} // namespace

Glow::Glow(QSize reducedSize)
{
    for (QSize size = reducedSize;; size = {(size.width() + 1) / 2, (size.height() + 1) / 2}) {
        m_levels.push_back({FloatImage(size), FloatImage(size)});
        if (size == QSize(1, 1))
            break;
    }
}

const FloatImage& Glow::blur(double pixelMetres, double strength, double widestMetres, Crew& crew)
{
    const int last = static_cast<int>(m_levels.size()) - 1;
    for (int index = 0; index < last; ++index) {
        Level& level = m_levels[index];
        FloatImage& half = m_levels[index + 1].sharp;
        inBands(half, crew, [&](Rows rows) {
            blurRows(level.sharp, level.soft, {2 * rows.first, std::min(2 * rows.end, level.soft.height())});
            halveRows(level.soft, half, rows);
        });
    }

    // Each level stands for an octave of widths, and the first for all that is finer too.
    const double firstOctave = std::log2(pixelMetres * 1.9);
    const auto within = [&](int index) {
        return scatteredWithin(std::min(firstOctave + index, std::log2(widestMetres)));
    };
    std::fill_n(m_levels.back().soft.row(0), 4, 0.0F);
    for (int index = last - 1; index >= 0; --index) {
        const double share = within(index) - (index > 0 ? within(index - 1) : 0);
        FloatImage& soft = m_levels[index].soft;
        inBands(soft, crew, [&](Rows rows) {
            addEnlargedRows(soft, static_cast<float>(share * strength), m_levels[index + 1].soft, rows);
        });
    }
    return m_levels.front().soft;
}

} // namespace kamuro
