#include "core/render/air/light_sources.h"

#include "core/base/simd/numbers-inl.h"
#include "core/render/look/star_light-inl.h"

namespace kamuro {
namespace {

using HWY_NAMESPACE::Burning;
using HWY_NAMESPACE::Triple;

/// So many stars of a layer stand for all.
constexpr int mostSampled = 48;
/// The light of a tail, for each metre of path that has live sparks.
constexpr double tailFlux = 1.05;
constexpr int samplesInShutter = 4;

/// Sums that are weighted by the light.
struct MergedStars {
    Vec3 places;
    double squares = 0;
    double weight = 0;
    Light flux;

    void add(Vec3 place, Light light)
    {
        const double own = light.red + light.green + light.blue;
        places += place * own;
        squares += place.dot(place) * own;
        weight += own;
        flux = flux + light;
    }
};

Light lightOfStar(const Cluster& cluster, const Burning<double>& star, double age, double speed)
{
    const Triple<double> color = star.colorAt(age);
    const Light own{static_cast<float>(color.x), static_cast<float>(color.y), static_cast<float>(color.z)};
    // The few that are sampled would flicker and blink more than all do together.
Light light = own * static_cast<float>(star.meanStrengthAt(age) * cluster.look.flux() * cluster.look.flame);
    for (const SparkLook* sparks : {&cluster.sparks, &cluster.laterSparks}) {
        const double seconds = std::min({age, star.burn - age, double{sparks->life}});
        const double share =
            sparks->curve.isEmpty() ? 1 : HWY_NAMESPACE::curveAt(sparks->curve, age / star.burn);
        light = light + (sparks->tinted ? own : sparks->warm) *
                            static_cast<float>(tailFlux * share * sparks->amount * sparks->brightness *
                                               seconds * (std::min(speed, fastestShedding) + idleSpeed));
    }
    return light;
}

/// What falls on the smoke is paler than a star. A flash is so brief that a
/// picture holds little of it.
Light castOf(Light flux, bool isFlash)
{
    constexpr double paleness = 0.035;
    constexpr float brightestFlash = 9000;
    const float mean = (flux.red + flux.green + flux.blue) / 3;
    const Triple<double> pale = HWY_NAMESPACE::paled<double>({flux.red, flux.green, flux.blue}, paleness);
    return Light{static_cast<float>(pale.x), static_cast<float>(pale.y), static_cast<float>(pale.z)} *
           (isFlash ? 1 / (1 + mean / brightestFlash) : 1);
}

void addCluster(const Cluster& cluster, const Piece& piece, const FramePlan& plan,
                std::vector<LightSource>& sources)
{
    const Exposure& exposure = plan.view.exposure;
    const double now = plan.time - piece.time;
    if (cluster.blocks.empty() || cluster.end() < now - exposure.shutter)
        return;
    const int stars = cluster.stars();
    const int sampled = std::min(stars, mostSampled);
    
    const int moments = exposure.shutter > 0 ? samplesInShutter : 1;
    std::array<MergedStars, 8> octants;
    for (int sample = 0; sample < sampled; ++sample) {
        const auto number = static_cast<int>((2LL * sample + 1) * stars / (2L * sampled));
        const StarBlock& block = cluster.blocks[number / blockStars];
        const int lane = number % blockStars;
        const Range ages{std::max(0.0, now - exposure.shutter - block.birth[lane]),
                         std::min<double>(now - block.birth[lane], block.life[lane])};
        if (ages.min > ages.max || block.life[lane] <= 0)
            continue;
        const Burning<double> star{cluster.look,
                                   block.burn[lane],
                                   block.power[lane],
                                   block.lag[lane],
                                   {block.color[0][lane], block.color[1][lane], block.color[2][lane]},
                                   {0.5, 0.5, 0.5}};
        const Vec3 way = block.knots[1].of(lane).place - cluster.blocks.front().knots[0].of(0).place;
        const bool isSplit = cluster.blocks.size() > 1 && cluster.layer != LayerId();
        MergedStars& merged =
            octants[isSplit ? (way.x > 0 ? 1 : 0) + (way.y > 0 ? 2 : 0) + (way.z > 0 ? 4 : 0) : 0];
        const double weight =
            (exposure.shutter > 0 ? (ages.max - ages.min) * exposure.shutterRate() / moments : 1) * stars /
            sampled;
        for (int moment = 0; moment < moments; ++moment) {
            const double age = std::lerp(ages.min, ages.max, (moment + 0.5) / moments);
            const Kinematics state = cluster.stateOf(block, lane, age);
            merged.add(state.place,
                       lightOfStar(cluster, star, age, state.velocity.length()) * static_cast<float>(weight));
        }
    }
    for (const MergedStars& merged : octants) {
        if (merged.weight < 1e-3)
            continue;
        const Vec3 middle = merged.places * (1 / merged.weight);
        sources.push_back({piece.scheduled->origin + middle,
                           std::max(0.0, merged.squares / merged.weight - middle.dot(middle)),
                           castOf(merged.flux, cluster.layer == LayerId())});
    }
}

} // namespace

void addLightSources(const FramePlan& plan, const FlownGroup& group, WorkerPool& workers,
                     std::vector<LightSource>& sources)
{
    std::vector<std::vector<LightSource>> ofPieces(group.pieces.size());
    workers.forEach(static_cast<int>(ofPieces.size()), [&](int index) {
        for (const Cluster& cluster : group.flights[index]->clusters)
            addCluster(cluster, group.pieces[index], plan, ofPieces[index]);
    });
    for (const std::vector<LightSource>& own : ofPieces)
        sources.insert(sources.end(), own.begin(), own.end());
}

} // namespace kamuro
