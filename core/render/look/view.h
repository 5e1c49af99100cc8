#pragma once

#include "core/render/camera/camera.h"
#include "core/render/camera/obstacles.h"

namespace kamuro {

/// How light that was given off earlier counts in a picture.
struct Exposure {
    float halfLife = 0.08F; ///< The half-life of the trails, in seconds.
    float shutter = 0; ///< If above 0, all light of this many seconds counts alike, and there are no trails.

    /// The weight of one second of light in a long exposure, where an instantaneous picture has weight 1.
    /// Past half a second it levels off, so lines keep their brightness as they grow longer.
    double shutterRate() const;
};

/// How a camera's lens is set for its picture.
struct Lens {
    explicit Lens(const Camera& camera);

    /// The weights of the separable blur kernel, from the centre outward.
    std::vector<float> blur() const;

    /// The picture's linear size, where 1920×1080 is 1. The blur in pixels is proportional to it.
    double size;
    /// The factor on the light. A photographer opens the lens for a wide view, and stops it down for a close
    /// one.
    double aperture;
    /// The factor on the radius of a star, most of which is glare.
    double glare;
    /// The standard deviation of the image of a point, in pixels.
    double sigma;
    /// The factor on the light of flames. It is lower in a small picture, which blurs them relatively more
    /// and so loses less of their light to clipping.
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

/// An interval in which the camera moves linearly. Light added to the trails is projected with the camera as
/// it was when the light was emitted.
struct ViewSpan {
    Range seconds; ///< Seconds of the show; unbounded for a stationary camera.
    View view;     ///< At the start.
    std::optional<Camera> end;
};

} // namespace kamuro
