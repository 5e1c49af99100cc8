#include "core/render/light/path_cells.h"

#include "core/render/look/star_look.h"

namespace kamuro {
namespace {

constexpr double mostCellsASecond = 8000;
/// A fast star whose trail has less than this light in a pixel has its splats further apart, up to
/// `faintTrailSigmas` lens sigmas.
constexpr double faintTrailLight = 0.6;
constexpr double faintTrailSigmas = 3.2;
constexpr double fastCellsASecond = 400;
/// Points fainter than `unseenLight` look the same as a line. So the old end of a trail, which only a seek
/// draws, needs just enough cells to keep each that faint. A leg that needs less than `faintestLeg` of a cell
/// is skipped.
constexpr double unseenLight = 0.0004;
constexpr double faintestLeg = 0.05;
constexpr double finelyDrawnHalfLives = 5;

/// For splats of this radius, in metres, at this speed in pixels a second.
double smoothCellsASecond(const PacketInView& source, double radius, double speed, const View& view)
{
    // Points that fall unevenly on the pixels ripple, unless they are very close or the lens evens them out.
    const double pointPixels = std::clamp(2.5 * view.lens.sigma - 0.65, 0.5, 1.6 * view.lens.sigma);
    const double pixels = std::max(pointPixels, 0.5 * radius * view.lens.glare * view.camera.scale);
    // A cell's light is sampled at its middle, so a light that changes fast needs more cells.
    const double fewest = source.cluster->look.strobe > 0 || source.packet->longestLife < 1 ? 60 : 40;
    return std::clamp(speed / pixels, fewest, mostCellsASecond);
}

double cameraSpeedIn(const ViewSpan& span, Vec3 origin)
{
    if (!span.end)
        return 0;
    const Camera& start = span.view.camera;
    const double turning = (span.end->forward - start.forward).length() * (origin - start.eye).length();
    const double zooming = std::abs(span.end->focal / start.focal - 1) * start.size.width() / 2 / start.scale;
    return (std::max((span.end->eye - start.eye).length(), turning) + zooming) /
           (span.seconds.max - span.seconds.min);
}

/// An estimate of the highest flux of any star of the packet.
double peakFluxOf(const PacketInView& source)
{
    const StarLook& own = source.cluster->look;
    const auto peakOf = [](const LifeCurve& curve) {
        return curve.isEmpty() ? 1.0 : std::ranges::max(curve, {}, &CurvePoint::value).value;
    };
    const double radius = own.radius * peakOf(own.sizeCurve);
    return source.packet->strongest * starFlux * own.brightness * radius * radius * peakOf(own.lightCurve) *
           (own.strobe > 0 ? look::strobeGain : 1);
}

} // namespace

int ribbonCellsOf(const PacketInView& source, const Leg& leg, const View& view)
{
    return static_cast<int>(
        std::ceil(leg.seconds * smoothCellsASecond(source, source.cluster->look.radius * look::flameRadius,
                                                   leg.topSpeed * view.camera.scale, view)));
}

TrailCells::TrailCells(const PacketInView& source, const ViewSpan& span, double gain)
    : m_source(source), m_view(span.view), m_cameraSpeed(cameraSpeedIn(span, source.origin)),
      m_lightASecond(peakFluxOf(source) * gain * m_view.camera.scale * m_view.camera.scale *
                     std::numbers::ln2 / m_view.exposure.halfLife)
{
}

int TrailCells::of(const Leg& leg) const
{
    const double speed = (leg.topSpeed + m_cameraSpeed) * m_view.camera.scale;
    double cellsASecond =
        smoothCellsASecond(m_source, m_source.cluster->look.radius * look::trailRadius, speed, m_view);
    if (m_view.exposure.shutter > 0)
        return static_cast<int>(std::ceil(leg.seconds * cellsASecond));
    if (cellsASecond > fastCellsASecond) {
        const double forItsLight = cellsASecond * std::sqrt(m_lightASecond / speed / faintTrailLight);
        cellsASecond = std::min(
            cellsASecond,
            std::max({forItsLight, speed / (faintTrailSigmas * m_view.lens.sigma), fastCellsASecond}));
    }
    const double halfLives =
        (m_source.now - m_source.packet->lastBirth - (leg.start + leg.seconds)) / m_view.exposure.halfLife;
    if (halfLives > finelyDrawnHalfLives)
        cellsASecond = std::min(cellsASecond, m_lightASecond * std::exp2(-halfLives) / unseenLight);
    return leg.seconds * cellsASecond < faintestLeg ? 0
                                                    : static_cast<int>(std::ceil(leg.seconds * cellsASecond));
}

} // namespace kamuro
