#include "core/compose/light_meter.h"

#include "core/schedule/extent.h"

namespace kamuro {
namespace {

constexpr double lightStep = 0.25;

} // namespace

void LightMeter::add(const Shot& shot, const ResolvedPreset& preset)
{
    constexpr double groundShare = 0.15;
    constexpr double cakeShare = 0.7;
    // Shells that hang are dim.
    constexpr double longBurn = 4.5;
    constexpr double hangingShare = 0.55;
    if (!m_burns.contains(preset.id))
        m_burns.insert(preset.id, extentOf(preset).burn);
    const double burn = m_burns.value(preset.id);
    const double light = preset.isSingleShell()
                             ? std::pow(preset.caliber / 125, 1.5) * (burn > longBurn ? hangingShare : 1)
                         : preset.cake.isCake() ? cakeShare
                                                : groundShare;
    const auto end = static_cast<std::size_t>((shot.time + burn) / lightStep) + 1;
    m_light.resize(std::max(m_light.size(), end));
    for (auto step = static_cast<std::size_t>(shot.time / lightStep); step < end; ++step) {
        const double age = std::max(0.0, static_cast<double>(step) * lightStep - shot.time) / burn;
        m_light[step] += light * (1 - age * age);
    }
}

double LightMeter::during(Range seconds) const
{
    double sum = 0;
    for (auto step = static_cast<std::size_t>(seconds.min / lightStep);
         step < std::min(m_light.size(), static_cast<std::size_t>(seconds.max / lightStep)); ++step)
        sum += m_light[step];
    return sum * lightStep / seconds.length();
}

} // namespace kamuro
