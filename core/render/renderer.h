#pragma once

#include "core/base/progress.h"
#include "core/render/render_setup.h"

#include <QImage>
#include <QThread>

#include <chrono>
#include <memory>

namespace kamuro {

/// Draws the sky: it plans a frame, paints its linear light and post-processes it. The picture depends only
/// on the setup and the time; state kept from the previous frame only saves work. Use one renderer from one
/// thread at a time.
class Renderer {
public:
    /// After a jump, a sketch leaves out what takes the longest: uncached smoke, the faint ends of the
    /// trails, and the shots of a very full sky beyond about 100,000 stars.
    enum class Pass : std::uint8_t { Whole, Sketch };

    explicit Renderer(int threads = QThread::idealThreadCount());
    ~Renderer();
    Q_DISABLE_COPY_MOVE(Renderer)

    /// The picture is RGB32, or ARGB32_Premultiplied for a transparent background, or RGBA32FPx4 for linear
    /// light. It is null after a cancel.
    QImage render(const RenderSetup& setup, double time, Pass pass = Pass::Whole,
                  const Progress& progress = {});
    /// Whether that picture must be drawn from scratch, without the last picture's trails.
    bool isJump(const RenderSetup& setup, double time) const;
    /// Makes the next picture reload the photo and the mask from their files.
    void forgetPhoto();

    /// The time of the last picture.
    double time() const { return m_time; }
    /// The camera's pose in the last picture; nullopt for the fixed camera.
    const std::optional<Pose>& pose() const { return m_pose; }
    /// The stars and sparks drawn in the last picture.
    int particles() const;
    /// The linear light in the trails of the last picture.
    double trailLight() const;
    /// The time that has gone into work which the threads share, since the renderer was made.
    std::chrono::nanoseconds sharedTime() const;

private:
    struct Stages;

    /// Makes the stages that have the size of the picture anew.
    void resize(QSize size, double flameGain, bool keepsTrails);

    std::unique_ptr<Stages> m_stages;
    RenderSetup m_setup;
    double m_time = 0;
    double m_flameGain = 1; ///< That of the last picture's lens.
    std::optional<Pose> m_pose;
    Pass m_pass = Pass::Whole;
    bool m_cancelled = false; ///< The last picture was left half drawn.
};

} // namespace kamuro
