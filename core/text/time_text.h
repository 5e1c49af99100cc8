#pragma once

#include <QString>

#include <optional>

namespace kamuro {

/// Minutes and seconds, such as 1:07.50, after any hours.
QString timeText(double seconds, int decimals);
/// A moment of a show, as it is written everywhere: 1:07.50.
inline QString momentText(double seconds)
{
    return timeText(seconds, 2);
}
/// A number with a point or a comma for its decimals.
std::optional<double> numberIn(const QString& text);
/// A time as people write it: 83.5, 83,5 s, 1:23.5 or 00:01:23.50.
std::optional<double> secondsIn(const QString& text);

} // namespace kamuro
