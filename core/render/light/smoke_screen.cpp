#include "core/render/light/smoke_screen.h"

#include "core/render/image/tile.h"
#include <algorithm>

namespace kamuro {
namespace {

/// Its peak is 0 if it is not in the picture.
SmokeSplat splatOf(const Puff& puff, Vec3 ground, const Camera& camera, double amount)
{
    constexpr double thinnest = 1.1;
    const Vec3 place = ground + puff.place;
    const double scale = camera.scale * camera.nearness(place) / tile::reduction;
    const QPointF centre = camera.project(place) / tile::reduction;
    const double radius = std::max(puff.radius * scale, thinnest);
    const double dx = camera.turned(puff.stretch).x * scale;
    const double dy = -puff.stretch.y * scale;
    const double wide = dx * dx + radius * radius;
    const double tall = dy * dy + radius * radius;
    const double inverse = 1 / (radius * radius * (wide + dy * dy));
    const QPointF half(std::sqrt(wide), std::sqrt(tall));
    if (!QRectF(centre - half, centre + half).intersects(QRectF({}, QSizeF(camera.size) / tile::reduction)))
        return {};
    const auto single = [](double value) { return static_cast<float>(value); };
    return {single(amount * puff.thickness * puff.radius * scale / radius),
            single(centre.x()),
            single(centre.y()),
            single(tall * inverse),
            single(-2 * dx * dy * inverse),
            single(wide * inverse),
            single(half.x()),
            single(half.y())};
}

/// The puff as a frame sees it, whose time is `now` for the puff's shot. An open shutter smears it down the
/// wind.
Puff puffInView(const Puff& puff, double now, const FramePlan& plan)
{
    const double shutter = plan.view.exposure.shutter;
    if (shutter == 0)
        return puff.at(now, plan.shedding.air);
    const double from = std::max(now - shutter, puff.birth);
    const double seconds = std::min(now, puff.birth + Puff::seconds) - from;
    if (seconds <= 0)
        return {};
    Puff seen = puff.at(from + 0.35 * seconds, plan.shedding.air);
    const double before = std::hypot(seen.radius, seen.stretch.length());
    const Vec3 way = plan.shedding.air * (0.6 * seconds);
    seen.stretch = way + seen.stretch * (seen.stretch.dot(way) < 0 ? -1 : 1);
    seen.thickness *=
        seconds / shutter * std::min(1.0, before / std::hypot(seen.radius, seen.stretch.length()));
    return seen;
}

} // namespace

std::vector<const Smoke*> SmokeScreen::fetch(const std::vector<Piece>& pieces, WorkerPool& workers,
                                             const Progress& progress)
{
    std::map<Key, Smoke> older = std::exchange(m_smokes, {});
    std::vector<const Smoke*> smokes;
    std::vector<std::pair<const Piece*, Smoke*>> missing;
    for (const Piece& piece : pieces) {
        const Key key{piece.scheduled->preset, piece.launch, piece.part};
        m_smokes.insert(older.extract(key));
        const auto [entry, isNew] = m_smokes.try_emplace(key);
        if (isNew)
            missing.emplace_back(&piece, &entry->second);
        smokes.push_back(&entry->second);
    }
    workers.forEach(static_cast<int>(missing.size()), [&](int index) {
        const auto [piece, smoke] = missing[index];
        *smoke = smokeOf(*piece->scheduled->preset, piece->launch, piece->part, progress);
    });
    if (!progress.isCancelled())
        return smokes;
    m_smokes.clear();
    return {};
}

std::span<const SmokeSplat> SmokeScreen::splatsOf(const FramePlan& plan, bool whole, WorkerPool& workers,
                                                  const Progress& progress)
{
    std::vector<Piece> pieces = plan.smoking;
    if (!whole)
        std::erase_if(pieces, [&](const Piece& piece) {
            return !m_smokes.contains({piece.scheduled->preset, piece.launch, piece.part});
        });
    const std::vector<const Smoke*> smokes = fetch(pieces, workers, progress);
    const auto beadsOf = [&](const Smoke& smoke) {
        return static_cast<double>(smoke.beads.size()) * plan.beadShare;
    };
    std::vector<std::size_t> firsts{0};
    for (const Smoke* smoke : smokes)
        firsts.push_back(firsts.back() + smoke->lobes.size() + smoke->hazes.size() +
                         static_cast<std::size_t>(std::ceil(beadsOf(*smoke))));
    m_splats.resize(firsts.back());
    workers.forEach(static_cast<int>(smokes.size()), [&](int index) {
        const Smoke& smoke = *smokes[index];
        SmokeSplat* out = m_splats.data() + firsts[index];
        const auto add = [&](const Puff& puff, double share) -> SmokeSplat& {
            const Puff seen = puffInView(puff, plan.time - pieces[index].time, plan);
            *out = seen.thickness > 0 ? splatOf(seen, pieces[index].scheduled->ground, plan.view.camera,
                                                share * plan.shedding.smoke)
                                      : SmokeSplat();
            return *out++;
        };
        for (const Puff& lobe : smoke.lobes)
            add(lobe, 1);
        for (const Puff& haze : smoke.hazes)
            add(haze, 1).isHaze = true;
        // The last beads fade in as the share grows.
        const double beads = beadsOf(smoke);
        for (int bead = 0; bead < beads; ++bead)
            add(smoke.beads[bead], std::min(1.0, (beads - bead) / (1 + 0.2 * beads)));
    });
    std::erase_if(m_splats, [](const SmokeSplat& splat) { return splat.peak == 0; });
    return m_splats;
}

} // namespace kamuro
