#pragma once

#include "core/render/camera/camera.h"
#include "core/render/camera/director.h"

namespace kamuro {

/// The show's camera at any time, in any camera mode. It depends only on the show and the time.
class CameraPath {
public:
    /// The schedule must stay alive and unchanged until the next call. `size` is the picture's.
    void follow(const Schedule& schedule, QSize size, const Viewpoint& viewpoint = {});

    /// Returns nullopt for the fixed camera.
    std::optional<Pose> poseAt(double time);
    Camera cameraAt(double time);
    bool moves() const;
    /// Whether the show's camera has a single key, and so a constant pose.
    bool hasOneKey() const
    {
        return moves() && m_settings.cameraMode() == CameraMode::Keys && m_keys.size() == 1 &&
               std::ranges::none_of(m_settings.camera.views,
                                    [](const NamedView& view) { return view.to > view.from; });
    }
    /// The last cut that is not after `time`, or minus infinity if there is none from `since` on.
    double lastCut(double since, double time);

private:
    const CameraKeys& keysDuring(Range seconds);

    ShowSettings m_settings;
    QSize m_size;
    Viewpoint m_viewpoint;
    Director m_director;
    CameraKeys m_keys;
    Range m_directed; ///< The seconds for which `m_keys` holds the director's keys.
};

/// The camera at a single time. For many times, keep a CameraPath.
Camera viewAt(const Show& show, QSize size, double time);
/// The director's camera for the whole show, as editable keys. The result is invalid after a cancel.
CameraKeys directedKeys(const Show& show, const Progress& progress = {});

} // namespace kamuro
