#include "core/sim/aim.h"

#include <array>

namespace kamuro {
namespace {

/// The velocity that would reach `place` if there were no gravity.
Vec3 weightlessAim(Vec3 place, const Forces& forces, double seconds)
{
    const Vec3 throughAir = place - forces.wind * seconds;
    const double distance = std::min(throughAir.length(), 12 / std::max(forces.drag, 1e-9));
    return forces.wind + throughAir.unit() * speedToCover(distance, forces.drag, seconds);
}

} // namespace

Vec3 aim(Vec3 target, const Forces& forces, double seconds, double tolerance)
{
    // The unknown is the place that the weightless formula is aimed at. The landing follows it
    // almost one to one, so Broyden's method can start from the identity and needs a flight a step.
    const auto missOf = [&](Vec3 mark) {
        return flyTo({{}, weightlessAim(mark, forces, seconds)}, forces, seconds).place - target;
    };
    std::array<Vec3, 3> inverse{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    const auto times = [&](Vec3 v) { return Vec3{inverse[0].dot(v), inverse[1].dot(v), inverse[2].dot(v)}; };

    Vec3 mark = target;
    Vec3 miss = missOf(mark);
    double boldness = 1;
    for (int attempt = 0; attempt < 30 && miss.length() > tolerance; ++attempt) {
        const Vec3 step = times(miss) * -boldness;
        const Vec3 newMiss = missOf(mark + step);
        const Vec3 expected = times(newMiss - miss);
        if (const double agreement = step.dot(expected); agreement > 0.01 * step.dot(step)) {
            const Vec3 row =
                (inverse[0] * step.x + inverse[1] * step.y + inverse[2] * step.z) * (1 / agreement);
            const Vec3 error = step - expected;
            inverse = {inverse[0] + row * error.x, inverse[1] + row * error.y, inverse[2] + row * error.z};
        }
        if (newMiss.length() < miss.length()) {
            mark += step;
            miss = newMiss;
            boldness = 1;
        } else {
            boldness /= 2;
        }
    }
    return weightlessAim(mark, forces, seconds);
}

Vec3 sphereDrift(double speed, Vec3 shellVelocity, const Forces& forces, double seconds)
{
    static constexpr std::array<Vec3, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    Vec3 sum;
    for (const Vec3& axis : axes) {
        for (const double signedSpeed : {speed, -speed})
            sum += flyTo({{}, shellVelocity + axis * signedSpeed}, forces, seconds).place;
    }
    return sum * (1.0 / 6);
}

} // namespace kamuro
