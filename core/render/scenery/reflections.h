#pragma once

#include "core/base/worker_pool.h"
#include "core/render/image/plane.h"
#include "core/render/scenery/worlds.h"

namespace kamuro {

/// The share of the light that water mirrors, where it is seen at so many radians below the horizon.
float mirroredShareAt(double depression);

/// What rough water shows of the lights over it, at the reduced size. Its facets lean every way, which draws
/// each light out into a column toward the viewer.
class Reflections {
public:
    explicit Reflections(QSize reducedSize);

    void mirrorLamps(std::span<const World* const> worlds, const Camera& camera);
    /// From the reduced light of the picture, which is taken to stand upright over the site.
    void mirrorFireworks(const Planes& light, const Camera& camera, Vec3 site, WorkerPool& workers);

    /// Both, after mirrorFireworks().
    const Planes& all() const { return m_all; }

private:
    void addColumn(const MirroredLight& light, const Camera& camera);
    void mirrorRow(int y, const Camera& camera, double siteMetres);
    int firstRow(const Camera& camera) const;

    Planes m_lamps;
    Planes m_all;
    Planes m_sums; ///< Of the fireworks' light, down each column.
};

} // namespace kamuro
