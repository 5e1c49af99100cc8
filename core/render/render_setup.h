#pragma once

#include "core/render/camera/camera.h"
#include "core/render/light/render_quality.h"

namespace kamuro {

constexpr Range shutterTimes{0.001, 30};

/// `Transparent` is the black scene, with alpha.
enum class Background : std::uint8_t { NightSky, Transparent };

/// All that a picture of the sky depends on, apart from the time.
struct RenderSetup {
    ShowRef show;
    QSize size;
    Background background = Background::NightSky;
    double shutter = 0; ///< Above 0, the picture is a photograph of this many seconds up to its time.
    RenderQuality quality;
    Viewpoint viewpoint;
    bool isLinear = false; ///< The picture is the light before the sensor, as floats.
    bool keepsTrails =
        false; ///< Changes to the show affect only other times, so the drawn trails can be kept.

    /// Through the show's own camera.
    static RenderSetup of(const ShowRef& show, QSize size, Background background = Background::NightSky)
    {
        return {show, size, background};
    }
    bool operator==(const RenderSetup&) const = default;
};

} // namespace kamuro
