#include "core/render/quality_governor.h"

#include <algorithm>
#include <array>

namespace kamuro {
namespace {

constexpr std::array<QualityGovernor::Quality, 5> qualities{
    {{1, 1}, {1, 0.6}, {0.75, 0.45}, {0.5, 0.3}, {0.35, 0.15}}};

} // namespace

QualityGovernor::Quality QualityGovernor::quality() const
{
    return qualities.at(m_level);
}

bool QualityGovernor::note(double seconds, double budget)
{
    // Use the median over half a second, so that one slow frame changes nothing.
    m_loads.push_back(seconds / budget);
    if (m_loads.size() < 5 || static_cast<double>(m_loads.size()) * std::max(seconds, budget) < 0.5)
        return false;
    std::ranges::sort(m_loads);
    const double load = m_loads[m_loads.size() / 2];
    m_loads.clear();
    m_easyRuns = load < 0.45 ? m_easyRuns + 1 : 0;
    const int before = m_level;
    if (load > 1) {
        m_level = std::min(m_level + (load > 2 ? 2 : 1), static_cast<int>(qualities.size()) - 1);
        m_patience = std::min(m_patience * (m_justRose ? 2 : 1), 100);
    } else if (m_easyRuns >= m_patience) {
        m_level = std::max(m_level - 1, 0);
        m_easyRuns = 0;
    }
    m_justRose = m_level < before;
    return m_level != before;
}

} // namespace kamuro
