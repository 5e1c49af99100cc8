#pragma once

#include "core/model/life_curve.h"
#include "core/model/outline.h"
#include "core/model/tube.h"

#include <QMap>
#include <QString>

#include <cmath>
#include <variant>

namespace kamuro {

/// A value that is computed from the calibre, or from another field, until the user sets it.
template <class T>
struct Auto {
    T value{};
    bool automatic = true;

    Auto& operator=(T chosen)
    {
        value = chosen;
        automatic = false;
        return *this;
    }
    const T& operator*() const { return value; }
    bool operator==(const Auto& other) const
    {
        return automatic == other.automatic && (automatic || value == other.value);
    }
};

/// The Value that resets an Auto field to its computed default.
struct Automatic {
    bool operator==(const Automatic&) const = default;
};

/// The value of each letter of a formula.
using Sliders = QMap<QString, double>;

/// Seconds, in ascending order.
using Times = QList<double>;

/// Edits keep times to the millisecond, so that files stay readable.
inline double toMilliseconds(double seconds)
{
    return std::round(seconds * 1000) / 1000;
}

/// What any field holds, on its way to or from a file or a panel. A choice is its index.
using Value = std::variant<Automatic, bool, int, double, QString, Rgb, ColorChanges, Palette, Outline,
                           Sliders, Tubes, Times, Vec3, LifeCurves, Keyframes>;

} // namespace kamuro
