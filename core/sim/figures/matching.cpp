#include "core/sim/figures/matching.h"

#include "core/base/box.h"
#include "core/base/rng.h"

#include <numeric>

namespace kamuro {
namespace {

/// The most pairs that are matched exactly at a time.
constexpr std::size_t pairsInBatch = 40;
/// Each finer pass looks at groups that are this many times smaller.
constexpr std::size_t refinement = 4;
constexpr int sweeps = 4;

/// Puts the first half of the indices on one side of the longest axis of their places, and returns its size.
std::size_t halve(std::span<int> indices, std::span<const Vec3> places, Vec3 size)
{
    const auto axis =
        std::ranges::max({&Vec3::x, &Vec3::y, &Vec3::z}, {}, [&](auto member) { return size.*member; });
    const std::size_t half = indices.size() / 2;
    std::ranges::nth_element(indices, indices.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [&](int index) { return std::pair(places[index].*axis, index); });
    return half;
}

Vec3 sizeAround(std::span<const int> indices, std::span<const Vec3> places)
{
    Box box;
    for (const int index : indices)
        box.add(places[index]);
    return box.size();
}

/// Symmetric figures have many equal distances. Without this the last bit of a sine, which differs between
/// systems, would decide among them.
std::vector<Vec3> rounded(std::span<const Vec3> places)
{
    constexpr double step = 1.0 / 1024;
    const auto round = [](double metres) { return std::round(metres / step) * step; };
    std::vector<Vec3> result;
    result.reserve(places.size());
    for (const Vec3& place : places)
        result.push_back({round(place.x), round(place.y), round(place.z)});
    return result;
}

/// Improves a rough matching by matching small batches of its pairs exactly. Batches that are drawn from the
/// whole figure move stars far, and batches of neighbours untangle their ways.
class Matcher {
public:
    Matcher(std::span<const Vec3> from, std::span<const Vec3> to)
        : m_from(rounded(from)), m_to(rounded(to)), m_matches(from.size())
    {
        std::vector<int> sources = allIndices();
        std::vector<int> targets = allIndices();
        matchHalves(sources, targets);
    }

    /// Draws its batches from groups of at most `groupSize` neighbouring pairs.
    void improve(std::size_t groupSize, Rng rng)
    {
        // Turning the places gives each pass other borders between its groups.
        const double angle = tau * rng[0].unit();
        std::vector<Vec3> middles;
        middles.reserve(m_from.size());
        for (std::size_t index = 0; index < m_from.size(); ++index)
            middles.push_back((m_from[index] + m_to[m_matches[index]]).rotated(angle));
        std::vector<int> sources = allIndices();
        improveGroups(sources, middles, groupSize, rng[1]);
    }

    const std::vector<int>& matches() const { return m_matches; }

private:
    std::vector<int> allIndices() const
    {
        std::vector<int> indices(m_from.size());
        std::iota(indices.begin(), indices.end(), 0);
        return indices;
    }

    void matchHalves(std::span<int> sources, std::span<int> targets)
    {
        if (sources.size() <= 1) {
            for (const int source : sources)
                m_matches[source] = targets.front();
            return;
        }
        const Vec3 size = sizeAround(sources, m_from) + sizeAround(targets, m_to);
        halve(sources, m_from, size);
        const std::size_t half = halve(targets, m_to, size);
        matchHalves(sources.first(half), targets.first(half));
        matchHalves(sources.subspan(half), targets.subspan(half));
    }

    void improveGroups(std::span<int> sources, std::span<const Vec3> middles, std::size_t groupSize, Rng rng)
    {
        if (sources.size() > groupSize) {
            const std::size_t half = halve(sources, middles, sizeAround(sources, middles));
            improveGroups(sources.first(half), middles, groupSize, rng);
            improveGroups(sources.subspan(half), middles, groupSize, rng);
            return;
        }
        std::ranges::sort(sources, {}, [rng](int index) { return std::pair(rng[index].bits(), index); });
        for (std::size_t first = 0; first < sources.size(); first += pairsInBatch)
            matchExactly(sources.subspan(first, std::min(pairsInBatch, sources.size() - first)));
    }

    void matchExactly(std::span<const int> sources)
    {
        std::vector<int> targets;
        for (const int source : sources)
            targets.push_back(m_matches[source]);
        std::vector<double> costs;
        costs.reserve(sources.size() * sources.size());
        for (const int source : sources) {
            for (const int target : targets) {
                const Vec3 way = m_to[target] - m_from[source];
                costs.push_back(way.dot(way));
            }
        }
        const std::vector<int> columns = cheapestAssignment(costs, static_cast<int>(sources.size()));
        for (std::size_t row = 0; row < sources.size(); ++row)
            m_matches[sources[row]] = targets[columns[row]];
    }

    std::vector<Vec3> m_from;
    std::vector<Vec3> m_to;
    std::vector<int> m_matches;
};

} // namespace

std::vector<int> cheapestAssignment(std::span<const double> costs, int size)
{
    // The Hungarian method: each row is added along the shortest path of swaps that ends at a free column.
    constexpr int none = -1;
    std::vector<double> prices(size);
    std::vector<int> rowOf(size, none);
    std::vector<int> columnOf(size, none);
    std::vector<double> distances(size);
    std::vector<int> reachedFrom(size);
    std::vector<int> columns(size);
    const auto reduced = [&](int row, int column) { return costs[row * size + column] - prices[column]; };
    for (int added = 0; added < size; ++added) {
        std::ranges::fill(distances, HUGE_VAL);
        std::iota(columns.begin(), columns.end(), 0);
        // The columns before `settled` have their final distances.
        int settled = 0;
        double base = 0;
        for (int row = added; row != none; row = rowOf[columns[settled - 1]]) {
            if (settled > 0)
                base = distances[columns[settled - 1]] - reduced(row, columns[settled - 1]);
            int nearest = settled;
            for (int index = settled; index < size; ++index) {
                const int column = columns[index];
                if (const double distance = base + reduced(row, column); distance < distances[column]) {
                    distances[column] = distance;
                    reachedFrom[column] = row;
                }
                if (distances[column] < distances[columns[nearest]])
                    nearest = index;
            }
            std::swap(columns[settled], columns[nearest]);
            ++settled;
        }
        const int free = columns[settled - 1];
        for (const int column : std::span(columns).first(settled))
            prices[column] += distances[column] - distances[free];
        for (int column = free; column != none;) {
            rowOf[column] = reachedFrom[column];
            std::swap(column, columnOf[reachedFrom[column]]);
        }
    }
    return columnOf;
}

std::vector<int> matchPlaces(std::span<const Vec3> from, std::span<const Vec3> to, const Progress& progress)
{
    Q_ASSERT(from.size() == to.size());
    Matcher matcher(from, to);
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (std::size_t group = from.size(); !progress.isCancelled(); group /= refinement) {
            matcher.improve(std::max(group, pairsInBatch), Rng(sweep)[group]);
            if (group <= pairsInBatch)
                break;
        }
    }
    return matcher.matches();
}

} // namespace kamuro
