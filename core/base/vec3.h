#pragma once

#include <cmath>
#include <numbers>

namespace kamuro {

constexpr double pi = std::numbers::pi;
constexpr double tau = 2 * pi;

constexpr double radians(double degrees)
{
    return degrees * pi / 180;
}

constexpr double degrees(double radians)
{
    return radians * 180 / pi;
}

/// A place or a velocity: x right, y up, z toward the audience.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    bool operator==(const Vec3&) const = default;
    Vec3 operator+(Vec3 other) const { return {x + other.x, y + other.y, z + other.z}; }
    Vec3 operator-(Vec3 other) const { return {x - other.x, y - other.y, z - other.z}; }
    Vec3 operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
    Vec3& operator+=(Vec3 other) { return *this = *this + other; }
    double dot(Vec3 other) const { return x * other.x + y * other.y + z * other.z; }
    double length() const { return std::sqrt(dot(*this)); }

    /// The same direction at length 1; zero stays zero.
    Vec3 unit() const
    {
        const double size = length();
        return size > 0 ? *this * (1 / size) : Vec3{};
    }
    Vec3 cross(Vec3 other) const
    {
        return {y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x};
    }
    /// Some direction at right angles to this one.
    Vec3 across() const { return cross(std::abs(unit().z) < 0.9 ? Vec3{0, 0, 1} : Vec3{1, 0, 0}).unit(); }
    /// Turned about x, in radians: the top leans away from the audience.
    Vec3 tilted(double angle) const
    {
        return {x, y * std::cos(angle) + z * std::sin(angle), z * std::cos(angle) - y * std::sin(angle)};
    }
    /// Turned about y, in radians: the front goes to the right.
    Vec3 turned(double angle) const
    {
        return {x * std::cos(angle) + z * std::sin(angle), y, z * std::cos(angle) - x * std::sin(angle)};
    }

    /// Turned about z, in radians: anticlockwise as the audience sees it.
    Vec3 rotated(double angle) const
    {
        return {x * std::cos(angle) - y * std::sin(angle), x * std::sin(angle) + y * std::cos(angle), z};
    }
};

} // namespace kamuro
