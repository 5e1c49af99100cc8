#pragma once

#include "core/render/scenery/backdrop.h"

namespace kamuro {

/// Keeps the backdrop of the last scene and camera, and the photo that it was painted from.
class BackdropCache {
public:
    /// Null after a cancel.
    const Backdrop* backdropOf(const Scene& scene, const Camera& camera, const Progress& progress);
    /// Has the next backdrop read the photo and the mask from their files again.
    void forgetPhoto() { m_photoIsStale = true; }

private:
    Scene m_scene;
    Camera m_camera;
    Photo m_photo;
    bool m_photoIsStale = false;
    std::unique_ptr<Backdrop> m_backdrop;
};

} // namespace kamuro
