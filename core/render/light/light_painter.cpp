#include "core/render/light/light_painter.h"

#include "core/render/light/fire_kernel.h"
#include "core/render/light/spark_kernel.h"
#include "core/render/light/star_kernels.h"

namespace kamuro {
namespace {

/// In a cluster of at least `cloudPackets`, a packet whose stars are all below `faintPower` counts as faint.
constexpr std::size_t cloudPackets = 6;
constexpr float faintPower = 0.9F;

struct PacketToDraw : PacketInView {
    std::span<const DrawnEmitter> sparks;
    std::span<const DrawnFire> fire;
};

/// The packets of one shot part, with what they refer to.
struct PacketsOfShot {
    std::vector<std::vector<DrawnEmitter>> sparks;
    std::vector<std::vector<DrawnFire>> fires;
    std::vector<PacketToDraw> packets;
};

std::vector<DrawnEmitter> emittersOf(const Cluster& cluster, LevelOfDetail lod, bool isFaint)
{
    lod.isFaint = isFaint;
    std::vector<DrawnEmitter> emitters;
    for (const SparkLook* sparks : {&cluster.sparks, &cluster.laterSparks}) {
        if (sparks->amount > 0)
            emitters.insert(emitters.end(),
                            {glintsOf(*sparks, lod), embersOf(*sparks, lod), emberLineOf(*sparks, lod)});
    }
    std::erase_if(emitters, [](const DrawnEmitter& emitter) { return emitter.flux <= 0; });
    return emitters;
}

void addPackets(const Cluster& cluster, const ShotPart& shotPart, const FramePlan& plan, PacketsOfShot& shot)
{
    const auto since = static_cast<float>(plan.since - shotPart.time);
    const auto now = static_cast<float>(plan.time - shotPart.time);
    const double sparkLife = cluster.sparkLife() > 0 ? shownLife(cluster.sparkLife(), plan.view.exposure) : 0;
    const double earliest = std::min<double>(since, now - plan.view.exposure.shutter -
                                                        std::max<double>(sparkLife, cluster.look.ribbon));

    const bool isCloud = cluster.packets.size() >= cloudPackets;
    const std::span<const DrawnEmitter> usual =
        shot.sparks.emplace_back(emittersOf(cluster, plan.lod, false));
    const std::span<const DrawnEmitter> faint =
        isCloud ? shot.sparks.emplace_back(emittersOf(cluster, plan.lod, true)) : usual;
    const std::span<const DrawnFire> fire = shot.fires.emplace_back(drawnFireOf(cluster, plan.lod));
    for (const StarPacket& packet : cluster.packets) {
        if (packet.firstBirth <= now && packet.strongest > 0 &&
            packet.lastBirth + packet.longestLife >= earliest)
            shot.packets.push_back({{&cluster, &packet, shotPart.scheduled->origin, since, now},
                                    packet.strongest < faintPower ? faint : usual,
                                    fire});
    }
}

Q_ALWAYS_INLINE void prefetchKnots(const PacketToDraw& stars)
{
    Legs(stars, stars.since, stars.now).prefetchFirst();
    if (!stars.sparks.empty())
        Legs(stars, stars.now - stars.sparks.front().life, stars.now).prefetchFirst();
}

/// Returns the number of heads and sparks drawn.
int splatPacket(const PacketToDraw& stars, const FramePlan& plan, SplatBatch& batch)
{
    const Cluster& cluster = *stars.cluster;

    for (const ViewSpan& span : plan.spans) {
        const Range own{stars.now + (span.seconds.min - plan.time),
                        stars.now + (span.seconds.max - plan.time)};
        if (own.max > stars.packet->firstBirth &&
            own.min < stars.packet->lastBirth + stars.packet->longestLife)
            splatTrails(stars, span, plan.time, batch.trails);
    }
    int drawn =
        plan.view.exposure.shutter > 0
            ? 0
            : splatHeads(stars, plan.view, haloDrawnOf(cluster.look, *stars.packet, plan.lod), batch.fresh);
    for (const DrawnEmitter& emitter : stars.sparks)
        drawn += splatSparks(stars, emitter, plan.view, plan.view.lens.sparkGain, batch.fresh);

    for (const auto& [emitter, share] : stars.fire)
        drawn += splatFire(stars, emitter, share, plan.view, batch.fresh);
    return drawn;
}

} // namespace

LightPainter::LightPainter(QSize size, WorkerPool& workers, std::size_t bytesInRound)
    : m_workers(workers), m_bytesInRound(bytesInRound), m_field(size)
{
    for (int batch = 0; batch < 2 * workers.size(); ++batch)
        m_batches.emplace_back(m_field.grid());
}

void LightPainter::begin(const FramePlan& plan)
{
    m_field.begin(plan.kept);
    m_rounds = 1;
    m_particles = 0;
    m_isDrawn = true;
}

void LightPainter::draw(const FramePlan& plan, const FlownGroup& group, Planes& reduced,
                        const Progress& progress)
{
    std::vector<PacketsOfShot> shots(group.shotParts.size());
    m_workers.forEach(static_cast<int>(shots.size()), [&](int index) {
        for (const Cluster& cluster : group.flights[index]->clusters)
            addPackets(cluster, group.shotParts[index], plan, shots[index]);
    });
    std::vector<const PacketToDraw*> packets;
    for (const PacketsOfShot& shot : shots) {
        for (const PacketToDraw& packet : shot.packets)
            packets.push_back(&packet);
    }
    // Each batch takes every n-th packet, so the order in which light adds up never varies.
    std::vector<std::size_t> done(m_batches.size());
    std::atomic<int> particles = 0;
    for (bool more = true; more;) {
        const auto fraction = static_cast<double>(done.front()) / static_cast<double>(packets.size() + 1);
        if (!progress.report(fraction))
            return;
        std::atomic<bool> cutShort = false;
        m_workers.forEach(static_cast<int>(m_batches.size()), [&](int index) {
            SplatBatch& batch = m_batches[index];
            if (m_isDrawn)
                batch.clear();
            int drawn = 0;
            std::size_t next = index + done[index];
            for (; next < packets.size() && batch.bytes() < m_bytesInRound / m_batches.size() &&
                   progress.report(fraction);
                 next += m_batches.size()) {
                if (const std::size_t later = next + 2 * m_batches.size(); later < packets.size()) {
                    prefetch(*packets[later]->packet);
                    prefetchKnots(*packets[later - m_batches.size()]);
                }
                drawn += splatPacket(*packets[next], plan, batch);
            }
            batch.sortLoose();
            done[index] = next - index;
            particles += drawn;
            if (next < packets.size())
                cutShort = true;
        });
        m_isDrawn = false;
        more = cutShort;
        if (more) {
            m_field.draw(m_batches, m_workers, progress.heldAt(fraction));
            ++m_rounds;
            m_isDrawn = true;
        }
    }
    if (group.fraction.max == 1)
        m_field.finish(m_batches, reduced, m_workers);
    m_particles += particles;
}

} // namespace kamuro
