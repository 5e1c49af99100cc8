#pragma once

#include "core/render/camera/camera.h"
#include "core/render/camera/director.h"

namespace kamuro {

/// Where a show's camera is at any time, in whichever mode. That is a function of the show and the time
/// alone.
class CameraPath {
public:
    /// The schedule must last, unchanged, until the next call. The picture has this size.
    void follow(const Schedule& schedule, QSize size, const Viewpoint& viewpoint = {});

    /// Nothing for the fixed camera.
    std::optional<Pose> poseAt(double time);
    Camera cameraAt(double time);
    bool moves() const;
    /// Whether it has one pose of the show's own all the time.
    bool hasOneKey() const
    {
        return moves() && m_settings.cameraMode() == CameraMode::Keys && m_keys.size() == 1;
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
    Range m_directed; ///< The seconds for which those are the director's.
};

/// For one look. To follow a show through time, keep a CameraPath.
Camera viewAt(const Show& show, QSize size, double time);
/// The director's work on the whole show, as keys to edit. After a cancel they are of no use.
CameraKeys directedKeys(const Show& show, const Progress& progress = {});

} // namespace kamuro
