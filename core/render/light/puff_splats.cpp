#include "core/render/light/puff_splats.h"

#include "core/render/image/tile.h"
#include <algorithm>

namespace kamuro {
namespace {

/// Its peak is 0 if it is not in the picture.
SmokeSplat splatOf(const Puff& puff, Vec3 origin, const Camera& camera, double amount)
{
    constexpr double thinnest = 1.1;
    const Vec3 place = origin + puff.place;
    // Smoke that the eye is in cannot be seen as a puff.
    const double depth = camera.depthOf(place);
    amount *= std::min(1.0, depth / (2 * (puff.radius + puff.stretch.length())) - 0.5);
    if (amount <= 0 || !camera.faces(place))
        return {};
    const double scale = camera.focal / depth / tile::reduction;
    const QPointF centre = camera.project(place) / tile::reduction;
    const double radius = std::max(puff.radius * scale, thinnest);
    const double dx = puff.stretch.dot(camera.right) * scale;
    const double dy = -puff.stretch.dot(camera.up) * scale;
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
    const double seconds = std::min(now, puff.birth + puff.life) - from;
    if (seconds <= 0)
        return {};
    Puff seen = puff.at(from + 0.35 * seconds, plan.shedding.air);
    const auto lengthOf = [&] { return std::hypot(seen.radius, seen.stretch.length()); };
    const double before = lengthOf();
    seen.stretch += (plan.shedding.air + puff.eddy) * (0.6 * seconds);
    seen.thickness *= seconds / shutter * std::min(1.0, before / lengthOf());
    return seen;
}

} // namespace

std::vector<SmokeSplat> puffSplatsOf(const FramePlan& plan, std::span<const SmokeInAir> smokes,
                                     WorkerPool& workers)
{
    std::vector<std::size_t> firsts{0};
    for (const auto& [piece, smoke] : smokes)
        firsts.push_back(firsts.back() + smoke->lobes.size() + smoke->hazes.size());
    std::vector<SmokeSplat> splats(firsts.back());
    workers.forEach(static_cast<int>(smokes.size()), [&](int index) {
        const Piece& piece = *smokes[index].piece;
        SmokeSplat* out = splats.data() + firsts[index];
        const auto add = [&](const std::vector<Puff>& puffs, bool isHaze) {
            for (const Puff& puff : puffs) {
                if (const Puff seen = puffInView(puff, plan.time - piece.time, plan); seen.thickness > 0)
                    *out = splatOf(seen, piece.scheduled->origin, plan.view.camera, plan.shedding.smoke);
                out->isHaze = isHaze;
                ++out;
            }
        };
        add(smokes[index].smoke->lobes, false);
        add(smokes[index].smoke->hazes, true);
    });
    std::erase_if(splats, [](const SmokeSplat& splat) { return splat.peak == 0; });
    return splats;
}

} // namespace kamuro
