#pragma once

#include "core/base/box.h"
#include "core/model/show/show.h"

namespace kamuro {

/// Something that is to be in the picture for a time.
struct Subject {
    Box box;
    Range seconds;
    bool isFlat = false; ///< It is flat, and faces the audience.
};

/// What the director has to film.
struct TakeRequest {
    std::vector<Subject> subjects;
    Framing framing; ///< Shown while there are no subjects.
    Vec3 middle;     ///< The centre of the site. The camera stays in front of it.
    double ratio = 1;
    double foreground = 0; ///< The share of the picture that the scene wants below the ground line.
    bool calm = false;
    QList<Range> climaxes; ///< In these the camera closes in, and lets the outer stars leave the picture.
};

/// An interval that is filmed without a cut.
struct CameraTake {
    Range seconds;
    double cut = -HUGE_VAL; ///< The time of its opening cut, which may be before `seconds`.
    int number = 0;         ///< Selects the camera angle.
};

/// After a cut, the camera drifts back to the front within this time.
constexpr double settlingSeconds = 40;

CameraKeys keysOf(const CameraTake& take, const TakeRequest& request);

} // namespace kamuro
