#pragma once

#include "core/base/rng.h"
#include "core/model/show/scene.h"
#include "core/sound/stereo.h"

#include <variant>

namespace kamuro {

constexpr double speedOfSound = 343;

/// The pressure pulse of a charge, with its echoes and its tail.
struct Bang {
    enum class Kind : std::uint8_t { Lift, Burst, Pop };

    Kind kind = Kind::Burst;
    double caliber = 100;
    double violence = 0;  ///< From 0, for an ordinary break, to 1 for a salute.
    double elevation = 0; ///< The sine of its angle above the horizon, for the listener.
    Echoes echoes = Echoes::Field;
};

/// Sharp clicks at random moments.
struct Crackle {
    double clicksPerSecond = 0;
    bool swells = false; ///< They thicken and thin again, and are not steady.
};

/// Fluttering noise, which is strongest about a frequency.
struct Hiss {
    double hertz = 0;
};

struct Whistle {};

/// One sound of one shot, placed in the show.
struct Voice {
    std::variant<Bang, Crackle, Hiss, Whistle> sound;
    double start = 0;
    double seconds = 0; ///< For how long it is made. It rings on for ringSecondsOf().
    double gain = 1;
    double pan = 0;      ///< From −1, left, to 1.
    double distance = 0; ///< The metres to the listener.
    Rng rng{0};
};

/// The gains of the two channels, with the same power at any pan.
inline Stereo panned(double gain, double pan)
{
    const double turn = (pan + 1) * pi / 4;
    return {static_cast<float>(gain * std::cos(turn)), static_cast<float>(gain * std::sin(turn))};
}

} // namespace kamuro
