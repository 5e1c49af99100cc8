#include "core/sim/smoke/smoke.h"

#include "core/sim/layer_look.h"
#include "core/sim/roughness.h"
#include "core/sim/smoke/eddies.h"
#include "core/sim/smoke/smoke_blob-inl.h"

#include <algorithm>
#include <bit>

namespace kamuro {
namespace {

using HWY_NAMESPACE::beadStrideAt;
using HWY_NAMESPACE::puffStrideOf;
using HWY_NAMESPACE::threadStrideAt;

/// The variation of a thread's thickness and brightness along its length, in photographic stops.
constexpr double lumpStops = 0.9;
constexpr double shadeStops = 0.5;
/// Each bead's own random speed, in metres a second.
constexpr double beadScatter = 0.15;
constexpr double draught = 1.2; // Metres a second, at the usual roughness.
constexpr double lightBreeze = 2.2;
constexpr double buoyancy = 0.3;
constexpr double beadMetres = 0.6;
/// A longer thread has its beads further apart.
constexpr int mostBeads = 200;
/// Small breaks of a layer's stars, as in crackle, have fewer threads.
constexpr int mostChildThreads = 48;
constexpr int mostThreadsInShot = 2 * mostThreads;
constexpr double fewStars = 90;
constexpr std::uint16_t widestSpan = 1024;
/// The optical depth times square metres that a typical star leaves per metre of path.
constexpr double threadArea = 0.055;
constexpr Range beadFineness{0.22, 0.9};
/// These are for a shell of 125 mm.
constexpr double breakPuffRadius = 4.2;
constexpr double muzzlePuffRadius = 3.9;
constexpr double breakPuffDepth = 15;
constexpr double muzzlePuffDepth = 4.5;

std::array<float, 3> floatsOf(Vec3 value)
{
    return {static_cast<float>(value.x), static_cast<float>(value.y), static_cast<float>(value.z)};
}

std::uint16_t spanOf(unsigned number)
{
    return static_cast<std::uint16_t>(1U << std::countr_zero(number | widestSpan));
}

/// The age at which weightAt() reaches 0 for this span, given a stride that grows with age.
double lifeOf(double span, double (*strideAt)(double))
{
    if (strideAt(0) >= 2 * span)
        return -HUGE_VAL;
    Range age{0, smokeSeconds};
    for (int step = 0; step < 10; ++step) {
        const double middle = (age.min + age.max) / 2;
        if (strideAt(middle) < 2 * span)
            age.min = middle;
        else
            age.max = middle;
    }
    return age.max;
}

bool leavesThreads(const Layer& layer)
{
    return !layer.children.empty() || leavesSmoke(layer);
}

class SmokeMaker {
public:
    SmokeMaker(Rng rng, SmokeDetail detail) : m_eddies(rng), m_since(detail.since), m_stride(detail.stride)
    {
        for (unsigned level = 0; level < m_beadLives.size(); ++level)
            m_beadLives[level] = lifeOf(spanOf(1U << level) / m_stride, beadStrideAt);
    }

    /// Adds a puff made of large lobes with small bumps. `lean` stretches it, in units of its radius.
    void addPuff(Vec3 place, double birth, double radius, double depth, Vec3 lean, Rng rng)
    {
        constexpr int lobes = 6;
        constexpr int knobs = 32;
        constexpr double tearing = 0.22;
        radius *= std::exp2(0.3 * rng[-2].bell());
        const double area = depth * pi * radius * radius * std::exp2(0.5 * rng[-1].bell()) / (lobes * knobs);
        for (int lobe = 0; lobe < lobes && birth + smokeSeconds > m_since; ++lobe) {
            const Rng own = rng[lobe];
            const Vec3 middle =
                (own[0].direction() * (0.4 + 0.6 * own[1].unit()) + lean * own[2].unit()) * radius;
            const double size = radius * (0.3 + 0.4 * own[3].unit());
            for (int knob = 0; knob < knobs; ++knob) {
                if (puffStrideOf(m_stride) >= 2 * spanOf(knob))
                    continue;
                const Vec3 out = own[5][knob].direction();
                const double fineness =
                    knob == 0 ? 1
                              : 0.09 + 0.42 * own[6][knob].unit() * own[8][knob].unit() * own[9][knob].unit();
                const Vec3 thrust = middle + out * (knob == 0 ? 0 : size * (1.35 - fineness));
                m_parcels.push_back({.end = static_cast<float>(birth + smokeSeconds),
                                     .birth = static_cast<float>(birth),
                                     .beadSpan = widestSpan,
                                     .threadSpan = static_cast<float>(spanOf(knob)),
                                     .radius = static_cast<float>(0.55 * size * fineness),
                                     .place = floatsOf(place),
                                     .thrust = floatsOf(thrust),
                                     .eddy = floatsOf(m_eddies.velocityAt(place + thrust * 2) +
                                                      own[4].direction() * tearing + out * (0.07 * size)),
                                     .area = static_cast<float>(area * fineness),
                                     .fineness = static_cast<float>(0.1 + 0.5 * fineness),
                                     .shade = static_cast<float>(
                                         std::exp2(0.7 * (out.y - 0.5 * out.x) + 0.3 * own[7].bell()))});
            }
        }
    }

    void addThreads(const Cluster& cluster, int most)
    {
        const int stars = cluster.stars();
        const int threads = std::min(stars, most);
        // A layer with few stars, such as comets, has large stars, which leave more smoke.
        const double weight =
            std::sqrt(static_cast<double>(stars) / threads * std::clamp(fewStars / stars, 1.0, 1.7));
        for (int thread = 0; thread < threads; ++thread) {
            const int star = static_cast<int>(qint64{thread} * stars / threads);
            addThread(cluster, cluster.packets[star / packetStars], star % packetStars,
                      spanOf(cluster.packets.front().seed[0] + thread), weight);
        }
    }

    std::vector<ParcelPacket> packets() const
    {
        struct Rank {
            float span;
            float end;
            std::size_t parcel;
            auto operator<=>(const Rank&) const = default;
        };
        // A frame skips the packets that its stride thins out whole.
        std::vector<Rank> order;
        order.reserve(m_parcels.size());
        for (const Parcel& parcel : m_parcels)
            order.push_back({std::min(parcel.beadSpan, parcel.threadSpan), parcel.end, order.size()});
        std::ranges::sort(order, std::greater());
        std::vector<std::span<Rank>> runs;
        for (std::size_t first = 0; first < order.size(); first += packetStars) {
            runs.emplace_back(&order[first], std::min<std::size_t>(packetStars, order.size() - first));
            std::ranges::sort(runs.back(), std::greater(), &Rank::end);
        }
        std::ranges::stable_sort(runs, std::greater(), [](const auto& run) { return run.front().end; });
        std::vector<ParcelPacket> packets(runs.size());
        for (std::size_t index = 0; index < runs.size(); ++index) {
            for (std::size_t lane = 0; lane < runs[index].size(); ++lane)
                packets[index].forEachWith(m_parcels[runs[index][lane].parcel],
                                           [lane](PerStar<float>& lanes, float own) { lanes[lane] = own; });
        }
        return packets;
    }

private:
    void addThread(const Cluster& cluster, const StarPacket& packet, int star, std::uint16_t span,
                   double weight)
    {
        constexpr double usualSpeed = 30;
        const double life = lifeOf(span / m_stride, threadStrideAt);
        if (packet.power[star] == 0 || packet.birth[star] + packet.life[star] + life < m_since)
            return;
        const Rng rng(packet.seed[star]);
        const auto lengthOf = [&](int knot) {
            return (packet.knots[knot + 1].of(star).place - packet.knots[knot].of(star).place).length();
        };
        const int legs = std::min(cluster.clock.knotBefore(packet.life[star]) + 1,
                                  static_cast<int>(packet.knots.size()) - 1);
        double whole = 0;
        for (int knot = 0; knot < legs; ++knot)
            whole += lengthOf(knot);
        const double spacing = std::max(beadMetres, whole / mostBeads);
        const double area =
            threadArea * spacing * weight * cluster.look.smoke * std::exp2(0.9 * rng[-1].bell());
        const Eddies::Wave lumps = Eddies::Wave::of(rng[-2]);
        double metres = 0;
        unsigned bead = 1;
        for (int knot = 0; knot < legs; ++knot) {
            const Range ages{cluster.clock.ageAt(knot), cluster.clock.ageAt(knot + 1)};
            const double length = lengthOf(knot);
            const double slowness = std::pow(usualSpeed / (length / (ages.max - ages.min) + 3), 0.3);
            for (; bead * spacing < metres + length; ++bead) {
                const double age = std::lerp(ages.min, ages.max, (bead * spacing - metres) / length);
                const double birth = packet.birth[star] + age;
                const double end = birth + std::min(life, m_beadLives[std::countr_zero(spanOf(bead))]);
                if (end < m_since || age > packet.life[star])
                    continue;
                const Vec3 place = cluster.stateOf(packet, star, age).place;
                const double fuel = std::min({1.0, 0.2 + age / 0.25, 4 * (1 - age / packet.life[star])});
                m_parcels.push_back(
                    {.end = static_cast<float>(end),
                     .birth = static_cast<float>(birth),
                     .beadSpan = static_cast<float>(spanOf(bead)),
                     .threadSpan = static_cast<float>(span),
                     .place = floatsOf(place),
                     .eddy = floatsOf(m_eddies.velocityAt(place) + rng[bead].direction() * beadScatter),
                     .area = static_cast<float>(area * slowness * fuel *
                                                std::exp2(lumpStops * lumps.at(bead * spacing))),
                     .patchiness = static_cast<float>(m_eddies.patchinessAt(place)),
                     .fineness = static_cast<float>(
                         std::lerp(beadFineness.min, beadFineness.max, rng[bead][2].unit()) *
                         std::min(spacing / beadMetres, 4.0)),
                     .shade =
                         static_cast<float>(std::exp2(shadeStops * lumps.at(bead * spacing * 0.7 + 50)))});
            }
            metres += length;
        }
    }

    Eddies m_eddies;
    double m_since;
    double m_stride;
    std::array<double, std::bit_width(widestSpan)> m_beadLives{};
    std::vector<Parcel> m_parcels;
};

} // namespace

Vec3 airOf(const ShowSettings& settings)
{
    return {settings.wind + std::copysign(draught, settings.wind) * spreadOf(settings.roughness), buoyancy,
            0};
}

Vec3 breezeOf(const ShowSettings& settings)
{
    return {std::copysign(std::hypot(settings.wind, lightBreeze), settings.wind), buoyancy, 0};
}

std::vector<ParcelPacket> smokeOf(const ResolvedPreset& preset, const Launch& launch, Part part,
                                  SmokeDetail detail, const Progress& progress)
{
    const double size = preset.caliber / 125;
    const Rng rng = Rng(launch.seed)[-1];

    SmokeMaker smoke(rng[3], detail);
    if (isLiftedIn(preset, launch, part))
        smoke.addPuff({0, tubeHeight, 0}, -launch.liftTime, muzzlePuffRadius * std::sqrt(size),
                      muzzlePuffDepth, launch.direction() * 3, rng[0]);
    // A puff would obscure the middle of a figure.
    const bool showsFigure = std::ranges::any_of(
        preset.layers, [](const Layer& layer) { return layer.isStillFigure() || layer.hasFire(); });
    if (part == Part::Burst && launch.lift.hasFlight() && !showsFigure)
        smoke.addPuff(ascentOf(launch).burst.place, 0,
                      breakPuffRadius * std::pow(size, 0.6) * std::cbrt(std::max(*preset.flash, 0.5)),
                      breakPuffDepth, rng[1].direction() * 1.6, rng[2]);
    if (part == Part::Burst && std::ranges::none_of(preset.layers, leavesThreads))
        return smoke.packets();
    const Flight flight = fly(preset, launch, part, progress);
    const auto smoking =
        std::ranges::count_if(flight.clusters, [](const Cluster& cluster) { return cluster.look.smoke > 0; });
    for (const Cluster& cluster : flight.clusters) {
        const Layer* layer = preset.layer(cluster.layer);
        if (cluster.look.smoke > 0)
            smoke.addThreads(
                cluster, std::clamp(mostThreadsInShot / static_cast<int>(smoking), 1,
                                    layer != nullptr && layer->depth > 0 ? mostChildThreads : mostThreads));
    }
    return smoke.packets();
}

} // namespace kamuro
