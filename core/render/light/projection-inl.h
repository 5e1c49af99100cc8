// Lanes of places as a camera sees them. Highway compiles this once for each SIMD target, hence the toggling
// guard.
#if defined(KAMURO_PROJECTION_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KAMURO_PROJECTION_INL_H
#undef KAMURO_PROJECTION_INL_H
#else
#define KAMURO_PROJECTION_INL_H
#endif

#include "core/base/simd/numbers-inl.h"
#include "core/render/look/view.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {

/// A projected place in each lane, in pixels.
struct Projected {
    Floats x, y;
    Floats scale; ///< Pixels a metre, for the size and the light of a star there.
    Floats shown; ///< A fade that falls to 0 close to the eye.
    Mask seen;
};

/// Camera::project() for places that are measured from one origin.
class Projection {
public:
    Projection(const View& view, Vec3 origin)
        : m_obstacles(view.obstacles), m_origin(origin), m_columns(view.camera.matrixFrom(origin)),
          m_focal(static_cast<float>(view.camera.focal)),
          m_nearest(static_cast<float>(view.camera.nearest())),
          m_largestScale(static_cast<float>(
              std::max(largestMagnification * view.camera.scale, 1080 * view.lens.size / closestViewMetres)))
    {
    }

    /// Makes project() interpolate the camera's motion over the span.
    void moveOver(const ViewSpan& span)
    {
        if (!span.end)
            return;
        m_moves = true;
        m_drifts = span.end->matrixFrom(m_origin);
        const auto perSecond = static_cast<float>(1 / (span.seconds.max - span.seconds.min));
        for (std::size_t column = 0; column < m_drifts.size(); ++column) {
            for (std::size_t axis = 0; axis < 3; ++axis)
                m_drifts[column][axis] = (m_drifts[column][axis] - m_columns[column][axis]) * perSecond;
        }
    }

    HWY_INLINE Projected project(Mask lit, const Triples& place) const
    {
        return finished(lit, place, times(m_columns, place));
    }

    /// Projects with the camera as it is `seconds` into the span.
    HWY_INLINE Projected project(Mask lit, const Triples& place, Floats seconds) const
    {
        return m_moves ? finished(lit, place, times(m_columns, place) + times(m_drifts, place) * seconds)
                       : project(lit, place);
    }

    /// The x and y extent in pixels of a short displacement `way` from `at`.
    HWY_INLINE Triples pixelsOf(const Triples& way, const Projected& at) const
    {
        const Triples moved = turned(m_columns, way);
        const Floats scale = at.scale / m_focal;
        return {(moved.x - at.x * moved.z) * scale, (moved.y - at.y * moved.z) * scale, all(0)};
    }

private:
    /// A nearby star's scale is capped at the larger of: the scale of a view `closestViewMetres` high, and
    /// `largestMagnification` times the camera's scale.
    static constexpr double closestViewMetres = 80;
    static constexpr double largestMagnification = 2;
    /// A star fades out over this many times the near clipping depth.
    static constexpr double fadingDepths = 8;

    static HWY_INLINE Triples spread(const std::array<float, 3>& column)
    {
        return {hn::Set(wide, column[0]), hn::Set(wide, column[1]), hn::Set(wide, column[2])};
    }

    static HWY_INLINE Triples turned(const Camera::Matrix& columns, const Triples& way)
    {
        return spread(columns[0]) * way.x + spread(columns[1]) * way.y + spread(columns[2]) * way.z;
    }

    static HWY_INLINE Triples times(const Camera::Matrix& columns, const Triples& place)
    {
        return spread(columns[3]) + spread(columns[0]) * place.x + spread(columns[1]) * place.y +
               spread(columns[2]) * place.z;
    }

    HWY_INLINE Projected finished(Mask lit, const Triples& place, const Triples& seen) const
    {
        const Floats nearest = hn::Set(wide, m_nearest);
        const Floats perDepth = 1 / hn::Max(seen.z, nearest);
        Projected at{seen.x * perDepth, seen.y * perDepth,
                     hn::Min(perDepth * hn::Set(wide, m_focal), hn::Set(wide, m_largestScale)),
                     atMost((seen.z - nearest) / (fadingDepths * m_nearest), 1),
                     hn::And(lit, seen.z > nearest)};
        if (!m_obstacles.empty())
            at.seen = hn::AndNot(hidden(at.seen, at.x, at.y, seen.z, place), at.seen);
        return at;
    }

    HWY_NOINLINE Mask hidden(Mask lit, Floats x, Floats y, Floats depth, const Triples& place) const
    {
        const auto reaches = [&](const ScreenBounds& reach) {
            const Mask across = hn::And(x > hn::Set(wide, reach.left), x < hn::Set(wide, reach.right));
            const Mask down = hn::And(y > hn::Set(wide, reach.top), y < hn::Set(wide, reach.bottom));
            return !hn::AllFalse(
                wide, hn::And(hn::And(across, down), hn::And(lit, depth > hn::Set(wide, reach.depth))));
        };
        Mask behind = hn::FirstN(wide, 0);
        for (const Obstacle& obstacle : m_obstacles) {
            if (!reaches(obstacle.bounds))
                continue;
            for (const Obstacle::Part& part : obstacle.parts) {
                if (reaches(part.bounds))
                    behind = hn::Or(behind, crosses(part, place));
            }
        }
        return behind;
    }

    /// Whether the line from the eye to a place meets the solid.
    HWY_INLINE Mask crosses(const Obstacle::Part& part, const Triples& place) const
    {
        Floats enters = all(0);
        Floats leaves = all(1);
        const auto narrow = [&](Vec3 axis, double eye) {
            const Floats perWay = 1 / (place.x * axis.x + place.y * axis.y + place.z * axis.z +
                                       (axis.dot(m_origin - part.centre) - eye));
            const Floats first = (-1 - eye) * perWay;
            const Floats second = (1 - eye) * perWay;
            enters = hn::Max(enters, hn::Min(first, second));
            leaves = hn::Min(leaves, hn::Max(first, second));
        };
        narrow(part.axes[0], part.eye.x);
        narrow(part.axes[1], part.eye.y);
        narrow(part.axes[2], part.eye.z);
        return enters < leaves;
    }

    std::span<const Obstacle> m_obstacles;
    Vec3 m_origin;
    Camera::Matrix m_columns;
    Camera::Matrix m_drifts{}; ///< The change of the matrix in a second.
    bool m_moves = false;
    float m_focal;
    float m_nearest;
    float m_largestScale;
};

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
