#include "core/render/scenery/backdrop_cache.h"

namespace kamuro {

const Backdrop* BackdropCache::backdropOf(const Scene& scene, const Camera& camera, const Progress& progress)
{
    if (m_photoIsStale || scene.type != m_scene.type || scene.photo != m_scene.photo ||
        scene.mask != m_scene.mask)
        m_photo = scene.type == SceneType::Photo ? readPhoto(scene) : Photo();
    if (!m_backdrop || m_photoIsStale || scene != m_scene || camera != m_camera) {
        m_backdrop.reset();
        m_backdrop = std::make_unique<Backdrop>(scene, m_photo, camera, progress);
        if (progress.isCancelled())
            m_backdrop.reset();
    }
    m_photoIsStale = false;
    m_scene = scene;
    m_camera = camera;
    return m_backdrop.get();
}

} // namespace kamuro
