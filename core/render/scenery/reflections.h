#pragma once

#include "core/base/worker_pool.h"
#include "core/render/image/plane.h"
#include "core/render/scenery/worlds.h"

namespace kamuro {

/// The fraction of light that water reflects, seen at `depression` radians below the horizon.
float mirroredShareAt(double depression);

/// The reflections of lights in rough water, at the reduced size. The wave facets tilt in all directions,
/// which stretches each light into a column toward the viewer.
class Reflections {
public:
    explicit Reflections(QSize reducedSize);

    void mirrorLamps(std::span<const World* const> worlds, const Camera& camera);
    /// From the reduced light of the picture, which is taken to stand upright over the site.
    void mirrorFireworks(const Planes& light, const Camera& camera, Vec3 site, WorkerPool& workers);

    /// The reflections of lamps and fireworks; valid after mirrorFireworks().
    const Planes& all() const { return m_all; }

private:
    void addColumn(const MirroredLight& light, const Camera& camera);
    void mirrorRow(int y, const Camera& camera, double siteMetres);
    int firstRow(const Camera& camera) const;

    Planes m_lamps;
    Planes m_all;
    Planes m_sums; ///< Running sums of the fireworks' light down each column.
};

} // namespace kamuro
