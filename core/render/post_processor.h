#pragma once

#include "core/render/air/figure_glow.h"
#include "core/render/air/smoke_painter.h"
#include "core/render/light/frame_plan.h"
#include "core/render/light/light_field.h"
#include "core/render/post/glow.h"
#include "core/render/render_setup.h"
#include "core/render/scenery/backdrop.h"

namespace kamuro {

/// Turns linear light into the final picture, for pictures of one size: it adds the glow, the smoke and the
/// scenery, and applies the sensor's response.
class PostProcessor {
public:
    PostProcessor(QSize size, WorkerPool& workers);

    /// Where the reduced light goes before each picture.
    Planes& reducedLight() { return m_glow.source(); }
    /// What is in the air of a frame.
    struct Air {
        std::span<const LightSource> lights;
        std::span<const GlowSource> glows;
        std::span<const SmokeInAir> smokes;
    };

    /// The jobs `alongside` are done on the same threads as the pixels.
    QImage process(const RenderSetup& setup, const FramePlan& plan, const LightField& light, const Air& air,
                   Backdrop& backdrop, std::span<const Job> alongside);

private:
    void makeUnderlay(const RenderSetup& setup, const FramePlan& plan, Gains gains, const Air& air,
                      Backdrop& backdrop);
    /// Reuses a picture that is not shared. Fresh memory for each frame would cost a page fault for every
    /// 1,024 pixels.
    QImage& freePicture(QSize size, QImage::Format format);

    WorkerPool& m_workers;
    Glow m_glow;
    LightGrid m_lightGrid;
    Underlay m_underlay;
    FigureGlow m_figureGlow;
    SmokePainter m_smoke;
    std::vector<Light> m_exposed; ///< Only for linear pictures.
    std::array<QImage, 3> m_pictures;
    std::size_t m_nextPicture = 0;
};

} // namespace kamuro
