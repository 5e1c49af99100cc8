#pragma once

#include "core/render/camera/camera.h"
#include "core/render/camera/obstacles.h"

namespace kamuro {

/// How light that was given off earlier counts in a picture.
struct Exposure {
    float halfLife = 0.08F; ///< That of the trails.
    float shutter = 0; ///< If above 0, all light of this many seconds counts alike, and there are no trails.

    /// What a second of light counts while the shutter is open, where a moment's picture counts 1. Past half
    /// a second the lens is no longer stopped down, so lines keep their brightness as they grow longer.
    double shutterRate() const;
};

/// How a camera's lens is set for its picture.
struct Lens {
    explicit Lens(const Camera& camera);

    /// How it spreads the light of a pixel along a row or a column: the weights from the middle outward.
    std::vector<float> blur() const;

    /// That of the picture, where 1920×1080 is 1. The lens is as sharp as it is in proportion to this.
    double size;
    /// The factor on the light. A photographer opens the lens for a wide view, and stops it down for a close
    /// one.
    double aperture;
    /// The factor on the radius of a star, most of which is glare.
    double glare;
    /// The standard deviation of the image of a point, in pixels.
    double sigma;
    /// The factor on the light of flames. A small picture spreads it wider than a large one, where most of it
    /// is lost to clipping, so it gets less.
    double flameGain;
    /// The same for sparks, which lose less.
    double sparkGain;
};

/// All that decides how the light of one frame is recorded.
struct View {
    explicit View(const Camera& ofCamera, Exposure ofExposure = {})
        : camera(ofCamera), lens(camera), exposure(ofExposure)
    {
    }

    Camera camera;
    Lens lens;
    Exposure exposure;
    std::vector<Obstacle> obstacles;
};

/// A stretch of time in which the camera moves evenly. The light that trails take up in it is projected from
/// where the camera is then.
struct ViewSpan {
    Range seconds; ///< Of the show. For a camera that stands still they have no ends.
    View view;     ///< At the start.
    std::optional<Camera> end;
};

} // namespace kamuro
