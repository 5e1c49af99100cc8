#include "core/sim/spark_look.h"

#include <algorithm>

namespace kamuro {
namespace {

/// Past this many live sparks in one cluster, they get brighter rather than more.
constexpr double sparkBudget = 400'000;

/// Glowing metal and charcoal cool from white through gold to red.
SparkLook glowOf(SparkType type)
{
    SparkLook look;
    if (type == SparkType::Silver) {
        look.hot = {0.95F, 1.0F, 1.15F};
        look.warm = {0.9F, 0.82F, 0.78F};
        look.cold = {0.9F, 0.42F, 0.16F};
    } else if (type == SparkType::Charcoal) {
        look.hot = {1.0F, 0.5F, 0.14F};
        look.warm = {0.85F, 0.25F, 0.035F};
        look.cold = {0.7F, 0.09F, 0.008F};
    } else {
        look.hot = {1.1F, 0.8F, 0.42F};
        look.warm = {1.0F, 0.43F, 0.09F};
        look.cold = {0.9F, 0.17F, 0.015F};
    }
    look.tinted = type == SparkType::Colored;
    return look;
}

} // namespace

Light sparkColor(SparkType type)
{
    return glowOf(type).warm;
}

SparkLook sparkLookOf(const Sparks& sparks, const Cluster& cluster)
{
    if (!sparks.shown() || cluster.blocks.empty())
        return {};
    SparkLook look = glowOf(sparks.type);
    look.life = static_cast<float>(sparks.life);
    look.spread = static_cast<float>(sparks.spread);
    look.glitter = static_cast<float>(sparks.glitter);

    // A star sheds by the metre as well as by the second, so the trail is even where it is fast.
    std::vector<double> wanted;
    for (const StarBlock& block : cluster.blocks) {
        wanted.resize(std::max(wanted.size(), block.knots.size() - 1));
        for (int index = 0; index + 1 < std::ssize(block.knots); ++index) {
            const double speed = (block.knots[index].topSpeed + block.knots[index + 1].topSpeed) / 2;
            const double seconds = cluster.clock.ageAt(index + 1) - cluster.clock.ageAt(index);
            wanted[index] =
                std::max(wanted[index], sparks.amount * (30 + 3.6 * std::min(speed, 200.0)) * seconds);
        }
    }
    double alive = 0;
    for (int index = 0; index < std::ssize(wanted) && cluster.clock.ageAt(index) < sparks.life; ++index)
        alive += wanted[index] * static_cast<double>(cluster.blocks.size()) * blockStars;
    // Stars that leave one by one are not all shedding at once.
    const double spread = cluster.blocks.back().lastBirth - cluster.blocks.front().firstBirth;
    alive *= std::min(1.0, (cluster.blocks.front().longestLife + sparks.life) / std::max(spread, 1e-9));
    const double kept = std::min(1.0, sparkBudget / alive);
    look.brightness = static_cast<float>(sparks.brightness / std::sqrt(kept));

    double owed = 0.5;
    for (const double count : wanted) {
        owed += count * kept;
        look.counts.push_back(static_cast<int>(owed));
        owed -= look.counts.back();
    }
    return look;
}

} // namespace kamuro
