#include "core/shapes/formula/plotter.h"

#include <algorithm>

namespace kamuro {
namespace {

class Plotter {
public:
    Plotter(Range range, const std::function<Vec3(double)>& pointAt) : m_pointAt(pointAt)
    {
        // t is usually an angle, so a turn is 2π of its range.
        constexpr int samplesInTurn = 720;
        constexpr int fewestTurns = 2;
        constexpr int mostTurns = 24;
        const int steps =
            samplesInTurn * std::clamp(qRound((range.max - range.min) / tau), fewestTurns, mostTurns);
        for (int step = 0; step <= steps; ++step)
            m_coarse.push_back(sampleAt(std::lerp(range.min, range.max, static_cast<double>(step) / steps)));
    }

    Outline run()
    {
        if (!chooseLimits())
            return {};
        add(m_coarse.front());
        for (std::size_t index = 1; index < m_coarse.size(); ++index)
            subdivide(m_coarse[index - 1], m_coarse[index], 0);
        m_outline.removeIf([](const Contour& contour) { return contour.points.size() < 2; });
        return m_outline;
    }

private:
    struct Sample {
        double t = 0;
        Vec3 point;
    };

    Sample sampleAt(double t) const { return {t, m_pointAt(t)}; }
    /// False also where the curve is undefined, as NaN fails the comparison.
    bool isVisible(const Sample& sample) const { return sample.point.length() <= m_clipRadius; }

    /// Sets the clip radius and the longest step from the coarse samples. Returns false if none of them is
    /// finite.
    bool chooseLimits()
    {
        std::vector<double> distances;
        Contour visible;
        for (const Sample& sample : m_coarse) {
            if (isVisible(sample))
                distances.push_back(sample.point.length());
        }
        if (distances.empty())
            return false;
        std::ranges::sort(distances);
        const double percentile80 = distances[distances.size() * 4 / 5];
        const double percentile98 = distances[distances.size() * 98 / 100];
        // A curve that tends to infinity, as tan(t) does, has its last few samples ever farther out.
        constexpr double farthestOverP98 = 3;
        constexpr double p98OverP80 = 2;
        constexpr double clipMargin = 2;
        const bool tendsToInfinity = distances.back() > farthestOverP98 * percentile98 &&
                                     percentile98 > p98OverP80 * percentile80 && percentile80 > 0;
        m_clipRadius = clipMargin * (tendsToInfinity ? percentile80 : distances.back());
        for (const Sample& sample : m_coarse) {
            if (isVisible(sample))
                visible.points.push_back(sample.point);
        }
        const Vec3 size = boxOf({visible}).size();
        constexpr double stepsAcrossBounds = 150;
        m_longestStep = std::max({size.x, size.y, size.z}) / stepsAcrossBounds;
        return true;
    }

    /// Halves a step until it is short. One that stays long is a jump.
    void subdivide(const Sample& from, const Sample& to, int depth)
    {
        constexpr int mostDepth = 16;
        const bool joined =
            isVisible(from) && isVisible(to) && (to.point - from.point).length() <= m_longestStep;
        if (!joined && (isVisible(from) || isVisible(to)) && depth < mostDepth && m_halvingsLeft > 0) {
            --m_halvingsLeft;
            const Sample middle = sampleAt((from.t + to.t) / 2);
            subdivide(from, middle, depth + 1);
            subdivide(middle, to, depth + 1);
            return;
        }
        m_continuesContour = joined;
        add(to);
    }

    void add(const Sample& sample)
    {
        if (!isVisible(sample))
            return;
        if (!m_continuesContour)
            m_outline.append(Contour{});
        m_outline.last().points.push_back(sample.point);
    }

    const std::function<Vec3(double)>& m_pointAt;
    std::vector<Sample> m_coarse;
    Outline m_outline;
    double m_clipRadius = 1e100; ///< Until chooseLimits(), it excludes only infinite and undefined points.
    double m_longestStep = 0;
    int m_halvingsLeft = 60'000; ///< Bounds the work for curves that oscillate without end, such as sin(1/t).
    bool m_continuesContour = false;
};

} // namespace

Outline plot(Range range, const std::function<Vec3(double)>& pointAt)
{
    return Plotter(range, pointAt).run();
}

} // namespace kamuro
