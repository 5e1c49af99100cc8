#include "core/render/air/light_sources.h"

#include "core/base/simd/numbers-inl.h"
#include "core/render/look/star_light-inl.h"

namespace kamuro {
namespace {

using HWY_NAMESPACE::BurningStar;
using HWY_NAMESPACE::Triple;

/// At most this many stars of a layer are sampled to estimate its light.
constexpr int mostSampled = 48;

/// The middle of a flying fire star's tail is where it was at this fraction of its age.
constexpr double tailAge = 0.45;
/// Low, because a figure's glow already accounts for most of its light in the air.
constexpr double fireCast = 0.3;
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

Light asLight(const Triple<double>& color)
{
    return {static_cast<float>(color.x), static_cast<float>(color.y), static_cast<float>(color.z)};
}

Light lightOfStar(const Cluster& cluster, const BurningStar<double>& star, double age, double speed)
{
    const Light own = asLight(star.colorAt(age));
    // Uses the mean strength, because a small sample would flicker more than all the stars together.
    Light light = own * static_cast<float>(star.meanStrengthAt(age) * cluster.look.flux() *
                                           (cluster.isOfFire ? fireCast : cluster.look.flame));
    for (const SparkLook* sparks : {&cluster.sparks, &cluster.laterSparks}) {
        const double seconds = std::min({age, star.burn - age, double{sparks->life}});
        const double share =
            sparks->curve.isEmpty() ? 1 : HWY_NAMESPACE::curveAt(sparks->curve, age / star.burn);
        light = light + (sparks->tinted ? own : sparks->warm) *
                            static_cast<float>(tailFlux * share * sparks->amount * sparks->brightness *
                                               seconds * (std::min(speed, fastestEmitting) + idleSpeed));
    }
    return light;
}

/// The light cast on smoke is less saturated than the star. A flash is limited, because it is too brief to
/// add much to one frame.
Light castOf(Light flux, bool isFlash)
{
    constexpr double paleness = 0.035;
    constexpr float brightestFlash = 9000;
    const float mean = (flux.red + flux.green + flux.blue) / 3;
    return asLight(HWY_NAMESPACE::paled<double>({flux.red, flux.green, flux.blue}, paleness)) *
           (isFlash ? 1 / (1 + mean / brightestFlash) : 1);
}

/// Samples at most `most` stars. Calls `visit` with the star, its packet, its lane, an age, and the number of
/// stars that the sample represents.
template <class Visit>
void forEachSample(const Cluster& cluster, int most, double now, const Exposure& exposure, const Visit& visit)
{
    const int stars = cluster.stars();
    const int sampled = std::min(stars, most);

    const int moments = exposure.shutter > 0 ? samplesInShutter : 1;

    for (int sample = 0; sample < sampled; ++sample) {
        const auto number = static_cast<int>((2LL * sample + 1) * stars / (2L * sampled));
        const StarPacket& packet = cluster.packets[number / packetStars];
        const int lane = number % packetStars;
        const Range ages{std::max(0.0, now - exposure.shutter - packet.birth[lane]),
                         std::min<double>(now - packet.birth[lane], packet.life[lane])};
        if (ages.min > ages.max || packet.life[lane] <= 0)
            continue;
        const BurningStar<double> star{cluster.look,
                                       packet.burn[lane],
                                       packet.power[lane],
                                       packet.lag[lane],
                                       {packet.color[0][lane], packet.color[1][lane], packet.color[2][lane]},
                                       {0.5, 0.5, 0.5}};

        const double weight =
            (exposure.shutter > 0 ? (ages.max - ages.min) * exposure.shutterRate() / moments : 1) * stars /
            sampled;
        for (int moment = 0; moment < moments; ++moment)
            visit(star, packet, lane, std::lerp(ages.min, ages.max, (moment + 0.5) / moments), weight);
    }
}

void addGlow(const Cluster& fireStars, const FireLook& fire, const ShotPart& shotPart, const FramePlan& plan,
             std::vector<GlowSource>& glows)
{
    forEachSample(
        fireStars, fireStars.stars(), plan.time - shotPart.time, plan.view.exposure,
        [&](const BurningStar<double>& star, const StarPacket& packet, int lane, double age, double weight) {
            const auto placeAt = [&](double then) {
                return shotPart.scheduled->origin + fireStars.stateOf(packet, lane, then).place;
            };
            glows.push_back(
                {placeAt(age), placeAt(std::isfinite(fire.standsAt) ? age : age * tailAge), fire.glowWeight,
                 asLight(star.colorAt(age)) *
                     static_cast<float>(star.meanStrengthAt(age) * weight * fire.flux * fire.amounts.glow)});
        });
}

void addSources(const Cluster& cluster, const ShotPart& shotPart, const FramePlan& plan,
                std::vector<LightSource>& sources)
{
    const bool isFlash = cluster.layer == LayerId() && !cluster.isOfFire;
    std::array<MergedStars, 8> octants;
    forEachSample(
        cluster, mostSampled, plan.time - shotPart.time, plan.view.exposure,
        [&](const BurningStar<double>& star, const StarPacket& packet, int lane, double age, double weight) {
            const Vec3 way = packet.knots[1].of(lane).place - cluster.packets.front().knots[0].of(0).place;
            const bool isSplit = cluster.packets.size() > 1 && !isFlash;
            const Kinematics state = cluster.stateOf(packet, lane, age);
            octants[isSplit ? (way.x > 0 ? 1 : 0) + (way.y > 0 ? 2 : 0) + (way.z > 0 ? 4 : 0) : 0].add(
                state.place,
                lightOfStar(cluster, star, age, state.velocity.length()) * static_cast<float>(weight));
        });
    for (const MergedStars& merged : octants) {
        if (merged.weight < 1e-3)
            continue;
        const Vec3 middle = merged.places * (1 / merged.weight);
        sources.push_back({shotPart.scheduled->origin + middle,
                           std::max(0.0, merged.squares / merged.weight - middle.dot(middle)),
                           castOf(merged.flux, isFlash)});
    }
}

} // namespace

void addLightSources(const FramePlan& plan, const FlownGroup& group, WorkerPool& workers, Lights& lights)
{
    std::vector<Lights> ofShotParts(group.shotParts.size());
    workers.forEach(static_cast<int>(ofShotParts.size()), [&](int index) {
        const ShotPart& shotPart = group.shotParts[index];
        for (const Cluster& cluster : group.flights[index]->clusters) {
            if (cluster.end() < plan.time - shotPart.time - plan.view.exposure.shutter)
                continue;
            addSources(cluster, shotPart, plan, ofShotParts[index].sources);
            if (cluster.fire && cluster.fire->amounts.glow > 0)
                addGlow(cluster, *cluster.fire, shotPart, plan, ofShotParts[index].glows);
        }
    });
    for (const Lights& own : ofShotParts) {
        lights.sources.insert(lights.sources.end(), own.sources.begin(), own.sources.end());
        lights.glows.insert(lights.glows.end(), own.glows.begin(), own.glows.end());
    }
}

} // namespace kamuro
