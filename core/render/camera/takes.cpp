#include "core/render/camera/takes.h"

#include "core/base/rng.h"
#include "core/base/smooth_step.h"
#include "core/render/camera/easing.h"
#include <QtMath>
#include <algorithm>

namespace kamuro {
namespace {

constexpr double sampleSeconds = 0.5;
constexpr double keySeconds = 1.5;
/// The last key of a take is this long before the cut.
constexpr double beforeCut = 0.25;

/// Degrees, for a 16:9 picture. A narrower picture gets a larger angle.
constexpr double usualFov = 30;
/// The share of the picture that the subjects may fill, each way.
constexpr double filled = 0.98;
constexpr double smallestPicture = 25;
constexpr double lowestEye = 3;
/// The mean speed at which an edge of the picture moves in or out when time allows, in picture heights a
/// second.
constexpr double edgeSpeed = 0.04;
constexpr double calmEdgeSpeed = 0.012;
/// Half-widths of filter windows, in samples. The camera does not zoom in for a lull shorter than the first.
constexpr int holding = 5;
constexpr int leading = 2;
constexpr int smoothing = 4;
constexpr int ramping = 20;

constexpr double swayDegrees = 9;
constexpr double swaySeconds = 83;
constexpr Range cutDegrees{14, 28};
/// In halves of the field of view, so that the horizon stays in the picture.
constexpr double usualPitch = 0.6;
constexpr double pitchFromTheAir = -0.3;
constexpr double chanceFromTheAir = 0.25;
constexpr double turningToFigure = 9;

using Samples = std::vector<double>;

/// The edges of a picture, in metres outward from the middle of the site, in the plane through it that faces
/// the camera.
struct Edges {
    enum Side : std::uint8_t { Right, Left, Top, Bottom };
    std::array<double, 4> at{-HUGE_VAL, -HUGE_VAL, -HUGE_VAL, -HUGE_VAL};
    double height = 0; ///< The height of the largest subject; 0 if there is none.
};

/// Crops the edges, where only the outermost stars and the foreground are.
void closeIn(Edges& edges)
{
    constexpr double sideShare = 0.19;
    constexpr double topShare = 0.21;
    constexpr double bottomShare = 0.07;
    const double width = edges.at[Edges::Right] + edges.at[Edges::Left];
    const double height = edges.at[Edges::Top] + edges.at[Edges::Bottom];
    edges.at[Edges::Right] -= sideShare * width;
    edges.at[Edges::Left] -= sideShare * width;
    edges.at[Edges::Top] -= topShare * height;
    edges.at[Edges::Bottom] -= bottomShare * height;
}

/// Folds the window around each sample into one value. The samples are mirrored at both ends, so that a take
/// starts and ends at rest.
template <class Fold>
Samples folded(const Samples& samples, int reach, double first, Fold fold)
{
    const int last = static_cast<int>(samples.size()) - 1;
    Samples out(samples.size(), first);
    for (int index = 0; index <= last; ++index) {
        for (int away = -reach; away <= reach; ++away)
            out[index] =
                fold(out[index], samples[std::max(0, last - std::abs(last - std::abs(index + away)))], away);
    }
    return out;
}

Samples highestWithin(const Samples& samples, int reach)
{
    return folded(samples, reach, -HUGE_VAL,
                  [](double most, double sample, int) { return std::max(most, sample); });
}

Samples smoothedOver(const Samples& samples, int reach)
{
    const double width = reach + 1;
    return folded(samples, reach, 0, [width](double sum, double sample, int away) {
        return sum + sample * (width - std::abs(away)) / (width * width);
    });
}

/// A smooth upper envelope of the samples, which ignores short dips.
Samples envelopeOf(const Samples& samples)
{
    const Samples held = folded(highestWithin(samples, holding + leading), holding, HUGE_VAL,
                                [](double least, double sample, int) { return std::min(least, sample); });
    return smoothedOver(held, smoothing);
}

class TakeFilmer {
public:
    TakeFilmer(const CameraTake& take, const TakeRequest& request)
        : m_take(take), m_request(request), m_first(qFloor(take.seconds.min / sampleSeconds)),
          m_count(qCeil(take.seconds.max / sampleSeconds) - m_first + 1),
          m_halfFov(std::atan(std::tan(radians(usualFov) / 2) *
                              std::sqrt(std::max(1.0, ratioOf(Aspect::Wide) / request.ratio)))),
          m_tall(filled * std::tan(m_halfFov)), m_wide(m_tall * request.ratio)
    {
        for (int sample = 0; sample < m_count; ++sample)
            m_bearings.push_back(bearingAt(timeOf(sample)));
    }

    CameraKeys keys() const
    {
        const CameraKeys path = pathThrough(wantedEdges());
        const auto keyAt = [&](double time) {
            CameraKey key{poseAt(path, time)};
            key.time = time;
            key.cut = time == m_take.cut;
            return key;
        };
        const double last = toMilliseconds(m_take.seconds.max - beforeCut);
        CameraKeys keys{keyAt(m_take.seconds.min)};
        for (int step = qCeil(m_take.seconds.min / keySeconds + 0.5); (step + 0.5) * keySeconds < last;
             ++step)
            keys.append(keyAt(step * keySeconds));
        keys.append(keyAt(last));
        return keys;
    }

private:
    double timeOf(int sample) const { return (m_first + sample) * sampleSeconds; }

    Bearing bearingAt(double time) const
    {
        const Rng rng(m_take.number);
        const double fresh = 1 - smoothStep((time - m_take.cut) / settlingSeconds);
        const double side = m_take.number % 2 == 0 ? 1 : -1;
        const double yaw = swayDegrees * std::sin(tau * time / swaySeconds) +
                           side * fresh * std::lerp(cutDegrees.min, cutDegrees.max, rng[0].unit());
        double figureGap = HUGE_VAL;
        for (const Subject& subject : m_request.subjects) {
            if (subject.isFlat)
                figureGap =
                    std::min(figureGap, std::max(subject.seconds.min - time, time - subject.seconds.max));
        }
        const double pitch =
            std::lerp(usualPitch, pitchFromTheAir, rng[1].unit() < chanceFromTheAir ? fresh : 0);
        return {radians(yaw) * smoothStep(figureGap / turningToFigure) * (m_request.calm ? 0.5 : 1),
                pitch * m_halfFov};
    }

    /// The camera's right, up and forward.
    std::array<Vec3, 3> axesAt(int sample) const
    {
        const Vec3 right = Vec3{1, 0, 0}.turned(m_bearings[sample].yaw);
        const Vec3 forward = m_bearings[sample].way();
        return {right, right.cross(forward), forward};
    }

    void include(Edges& edges, Box box, int sample) const
    {
        // A burst is round, and does not reach the corners of its box.
        constexpr double depthShare = 0.35;
        if (box.min.y < 0.1 * box.max.y)
            box.min.y = -0.7 * m_request.foreground * box.max.y;
        const auto [right, up, forward] = axesAt(sample);
        const std::array outward{right - forward * m_wide, right * -1 - forward * m_wide,
                                 up - forward * m_tall, up * -1 - forward * m_tall};
        const Vec3 half = box.size() * 0.5;
        for (std::size_t side = 0; side < outward.size(); ++side) {
            const Vec3 way = outward[side];
            const double reach =
                std::abs(way.x) * half.x + std::abs(way.y) * half.y + depthShare * std::abs(way.z) * half.z;
            edges.at[side] = std::max(edges.at[side], (box.middle() - m_request.middle).dot(way) + reach);
        }
        edges.height = std::max({edges.height, box.size().y, smallestPicture});
    }

    /// While the sky is dark, the edges are those of the next subjects, or else stay as they were.
    std::vector<Edges> wantedEdges() const
    {
        std::vector<Edges> lit(m_count);
        for (const Subject& subject : m_request.subjects) {
            if (subject.seconds.min >= m_take.seconds.max || subject.seconds.max <= m_take.seconds.min)
                continue;
            const int last = std::min(m_count - 1, qCeil(subject.seconds.max / sampleSeconds) - m_first);
            for (int sample = std::max(0, qFloor(subject.seconds.min / sampleSeconds) - m_first);
                 sample <= last; ++sample)
                include(lit[sample], subject.box, sample);
        }
        for (int sample = 0; sample < m_count; ++sample) {
            if (lit[sample].height > 0 && std::ranges::any_of(m_request.climaxes, [&](Range seconds) {
                    return seconds.holds(timeOf(sample));
                }))
                closeIn(lit[sample]);
        }
        std::vector<Edges> wanted = lit;
        for (int sample = 0; sample < m_count; ++sample) {
            for (const int way : {1, -1}) {
                for (int away = 1; away <= ramping && wanted[sample].height == 0; ++away)
                    wanted[sample] = lit[std::clamp(sample + way * away, 0, m_count - 1)];
            }
            const Framing& framing = m_request.framing;
            const Vec3 corner{framing.width / 2, framing.height / 2, 0};
            if (wanted[sample].height == 0)
                include(wanted[sample],
                        Box{corner * -1, corner}.moved(m_request.middle + Vec3{0, framing.y, 0}), sample);
        }
        return wanted;
    }

    Samples edgeThrough(const std::vector<Edges>& wanted, Edges::Side side) const
    {
        const double step = (m_request.calm ? calmEdgeSpeed : edgeSpeed) * sampleSeconds *
                            (side == Edges::Right || side == Edges::Left ? m_request.ratio : 1);
        Samples edge(m_count, -HUGE_VAL);
        for (int sample = 0; sample < m_count; ++sample) {
            const Edges& own = wanted[sample];
            const double height = std::max({own.height, own.at[Edges::Top] + own.at[Edges::Bottom],
                                            (own.at[Edges::Right] + own.at[Edges::Left]) / m_request.ratio});
            for (int other = std::max(0, sample - ramping); other < std::min(m_count, sample + ramping + 1);
                 ++other) {
                // Ease out of the smaller picture, where the same speed would look faster.
                const double way = std::max(0.0, own.at[side] - wanted[other].at[side]);
                const double samples = std::clamp<double>(way / (height * step), leading, ramping);
                const double left = std::max(0.0, 1 - std::abs(other - sample) / samples);
                edge[other] = std::max(edge[other], own.at[side] - way * (1 - left * left));
            }
        }
        return envelopeOf(edge);
    }

    /// A key for each sample.
    CameraKeys pathThrough(const std::vector<Edges>& wanted) const
    {
        const Samples right = edgeThrough(wanted, Edges::Right);
        const Samples left = edgeThrough(wanted, Edges::Left);
        const Samples top = edgeThrough(wanted, Edges::Top);
        const Samples bottom = edgeThrough(wanted, Edges::Bottom);
        Samples back(m_count);
        for (int sample = 0; sample < m_count; ++sample)
            back[sample] =
                std::max({(right[sample] + left[sample]) / (2 * m_wide),
                          (top[sample] + bottom[sample]) / (2 * m_tall), smallestPicture / (2 * m_tall)});
        back = smoothedOver(highestWithin(back, 1), leading + 1);

        // Spare height brings the ground into the picture first, and then more sky.
        Samples raised(m_count);
        for (int sample = 0; sample < m_count; ++sample) {
            const double half = m_tall * back[sample];
            raised[sample] = std::max(
                top[sample] - half, std::min(half * (1 - 1.6 * m_request.foreground), half - bottom[sample]));
        }
        raised = smoothedOver(raised, leading);

        CameraKeys path;
        for (int sample = 0; sample < m_count; ++sample) {
            const auto [across, up, forward] = axesAt(sample);
            const Vec3 target =
                m_request.middle + across * ((right[sample] - left[sample]) / 2) + up * raised[sample];
            Vec3 eye = target - forward * back[sample];
            eye.y = std::max(eye.y, lowestEye);
            path.append({{eye, target, 2 * degrees(m_halfFov)}, {}, timeOf(sample)});
        }
        return path;
    }

    const CameraTake& m_take;
    const TakeRequest& m_request;
    int m_first;
    int m_count;
    double m_halfFov;
    /// Half the height and half the width that may be filled, for each metre of distance.
    double m_tall;
    double m_wide;
    std::vector<Bearing> m_bearings;
};

} // namespace

CameraKeys keysOf(const CameraTake& take, const TakeRequest& request)
{
    return TakeFilmer(take, request).keys();
}

} // namespace kamuro
