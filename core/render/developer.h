#pragma once

#include "core/render/develop/glow.h"
#include "core/render/light/frame_plan.h"
#include "core/render/light/light_field.h"
#include "core/render/render_setup.h"
#include "core/render/scenery/backdrop.h"

namespace kamuro {

/// Makes a picture of linear light, for pictures of one size: it adds the glow, the smoke and the scenery,
/// and records them as a camera does.
class Developer {
public:
    Developer(QSize size, WorkerPool& workers);

    /// Where the reduced light goes before each picture.
    Planes& reducedLight() { return m_glow.source(); }
    QImage develop(const RenderSetup& setup, const FramePlan& plan, const LightField& light,
                   std::span<const SmokeSplat> smoke, Backdrop& backdrop);

private:
    const Underlay& makeUnderlay(const RenderSetup& setup, const FramePlan& plan,
                                 std::span<const SmokeSplat> smoke, Backdrop& backdrop);
    /// A picture that nobody else holds any more. Fresh memory for each frame would cost a page fault
    /// for every 1,024 pixels.
    QImage& freePicture(QSize size, QImage::Format format);

    WorkerPool& m_workers;
    Glow m_glow;
    std::array<QImage, 3> m_pictures;
    std::size_t m_nextPicture = 0;
};

} // namespace kamuro
