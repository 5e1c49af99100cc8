#pragma once

#include "core/render/scenery/night_sky.h"
#include "core/render/scenery/photo.h"
#include "core/render/scenery/reflections.h"
#include "core/render/scenery/scenery_kernels.h"

namespace kamuro {

/// All of a picture that is not fireworks. It builds the world of a scene once, projects it when the camera
/// has moved, and paints it tile by tile. It keeps what it has painted while the camera stands still.
class Backdrop {
public:
    /// What it depends on.
    struct Setup {
        Scene scene;
        QList<Structure> structures;
        Camera camera;
        Vec3 site;           ///< The middle of the fireworks.
        double ratio = 0;    ///< That of the show's aspect.
        bool isFixed = true; ///< It is the fixed camera, in front of which nothing may stand.

        bool hasForeground = false; ///< The camera stands still among the audience.

        bool operator==(const Setup&) const = default;
    };
    /// When a picture is taken.
    struct Moment {
        double time = 0;
        double shutter = 0;
    };

    void follow(const Setup& setup, WorkerPool& workers);
    /// Has the next follow() read the photo and the mask from their files again.
    void forgetPhoto() { m_photoIsStale = true; }
    /// What fireworks of this flux give on a white surface on the site.
    static Light siteLightOf(Light flux);
    /// Takes the fireworks of one frame: their reduced light, and the flux of all of it.
    void light(const Planes& reduced, Light flux, Moment moment, WorkerPool& workers);
    /// Hands each tile of a row to `take`, with null where there is only sky. Several threads may do so at
    /// once.
    void paintRow(int row, const std::function<void(int tile, const SceneTile* scene)>& take);

    bool hasAir() const { return m_setup.scene.hasAir(); }
    /// The night's own light on smoke.
    Light ambient() const { return m_ambient; }
    /// For each row.
    std::span<const Light> sky() const { return m_sky; }
    const Plane& haze() const { return *m_haze; }
    std::span<const StarPixel> starsIn(int tile) const { return m_stars[tile]; }

private:
    void build(const Setup& next);
    void lookAtSky();
    void project(std::size_t share);
    void sortIntoTiles(int row);
    void paintObjects(SceneTile& scene, int tile) const;
    void paintBehind(SceneTile& scene, int tile, const GroundBand& band, bool bandCatches) const;

    Setup m_setup;
    bool m_photoIsStale = true;
    // These follow the scene.
    World m_world;
    std::vector<World> m_structures;
    Photo m_photo;
    // These follow the camera.
    tile::Grid m_grid;
    QImage m_laidPhoto;
    Light m_ambient;
    std::vector<Light> m_sky;
    std::vector<Light> m_mirroredSky;
    std::optional<Plane> m_haze;
    std::vector<std::vector<StarPixel>> m_stars;
    std::vector<RidgeView> m_ridges;
    std::array<std::vector<Decal>, 4> m_decals; ///< Each is made by one job.
    std::vector<std::vector<const Decal*>> m_tiles;
    /// Empty until the camera has stood still for a frame. Those that reach the ground lack what is behind
    /// their objects.
    std::vector<std::unique_ptr<SceneTile>> m_kept;
    std::optional<Reflections> m_reflections;
    std::vector<float> m_glitter;
    int m_horizon = 0;    ///< The first row of ground.
    double m_skyline = 0; ///< The row at which a plain sky or that of a photo ends.
    Ground m_ground;
};

} // namespace kamuro
