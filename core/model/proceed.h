#pragma once

#include <functional>

namespace kamuro {

/// Hears how much of a long job is done, from 0 to 1, and cancels it by giving false.
using Proceed = std::function<bool(double)>;

inline bool always(double /*done*/)
{
    return true;
}

/// Reports the whole of a smaller job as the stretch from `from` to `to` of a larger one.
inline Proceed partOf(const Proceed& whole, double from, double to)
{
    return [=](double done) { return whole(from + (to - from) * done); };
}

} // namespace kamuro
