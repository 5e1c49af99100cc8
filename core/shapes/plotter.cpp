#include "core/shapes/plotter.h"

#include <algorithm>

namespace kamuro {
namespace {

class Plotter {
public:
    Plotter(Range range, const std::function<Vec3(double)>& pointAt) : m_pointAt(pointAt)
    {
        const int steps = 720 * std::clamp(qRound((range.max - range.min) / tau), 2, 24);
        for (int step = 0; step <= steps; ++step)
            m_coarse.push_back(sampleAt(std::lerp(range.min, range.max, static_cast<double>(step) / steps)));
    }

    Outline run()
    {
        if (!measure())
            return {};
        add(m_coarse.front());
        for (std::size_t index = 1; index < m_coarse.size(); ++index)
            follow(m_coarse[index - 1], m_coarse[index], 0);
        m_outline.removeIf([](const Contour& contour) { return contour.points.size() < 2; });
        return m_outline;
    }

private:
    struct Sample {
        double t = 0;
        Vec3 point;
    };

    Sample sampleAt(double t) const { return {t, m_pointAt(t)}; }
    bool shows(const Sample& sample) const { return sample.point.length() <= m_reach; }

    /// A pole is a few points that are far beyond all the others.
    bool measure()
    {
        std::vector<double> distances;
        Contour finite;
        for (const Sample& sample : m_coarse) {
            if (shows(sample))
                distances.push_back(sample.point.length());
        }
        if (distances.empty())
            return false;
        std::ranges::sort(distances);
        const double usual = distances[distances.size() * 4 / 5];
        const double nearlyAll = distances[distances.size() * 98 / 100];
        const bool hasPole = distances.back() > 3 * nearlyAll && nearlyAll > 2 * usual && usual > 0;
        m_reach = hasPole ? 2 * usual : 2 * distances.back();
        for (const Sample& sample : m_coarse) {
            if (shows(sample))
                finite.points.push_back(sample.point);
        }
        const QRectF bounds = boundsOf({finite});
        m_longestStep = std::max(bounds.width(), bounds.height()) / 150;
        return true;
    }

    /// Halves a step until it is short. One that stays long is a jump.
    void follow(const Sample& from, const Sample& to, int depth)
    {
        constexpr int deepest = 16;
        const bool joined = shows(from) && shows(to) && (to.point - from.point).length() <= m_longestStep;
        if (!joined && (shows(from) || shows(to)) && depth < deepest && m_budget-- > 0) {
            const Sample middle = sampleAt((from.t + to.t) / 2);
            follow(from, middle, depth + 1);
            follow(middle, to, depth + 1);
            return;
        }
        m_drawing = joined;
        add(to);
    }

    void add(const Sample& sample)
    {
        if (!shows(sample))
            return;
        if (!m_drawing)
            m_outline.append(Contour{});
        m_outline.last().points.push_back(sample.point);
    }

    const std::function<Vec3(double)>& m_pointAt;
    std::vector<Sample> m_coarse;
    Outline m_outline;
    double m_reach = 1e100;
    double m_longestStep = 0;
    int m_budget = 60'000; ///< Of halvings, for curves that never settle, such as sin(1/t).
    bool m_drawing = false;
};

} // namespace

Outline plot(Range range, const std::function<Vec3(double)>& pointAt)
{
    return Plotter(range, pointAt).run();
}

} // namespace kamuro
