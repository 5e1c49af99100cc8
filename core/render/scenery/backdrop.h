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
    /// The inputs of the backdrop.
    struct Setup {
        Scene scene;
        QList<Structure> structures;
        Camera camera;
        Vec3 site;           ///< The middle of the fireworks.
        double ratio = 0;    ///< The show's aspect ratio.
        bool isFixed = true; ///< The camera is the fixed one, so scenery in front of the site is left out.

        bool hasForeground = false; ///< The camera stands still among the audience.

        bool operator==(const Setup&) const = default;
    };
    /// When a picture is taken.
    struct Moment {
        double time = 0;
        double shutter = 0;
    };

    /// Returns true if nothing has changed.
    bool follow(const Setup& setup, WorkerPool& workers);
    /// Makes the next follow() reload the photo and the mask from their files.
    void forgetPhoto() { m_photoIsStale = true; }
    /// The light that fireworks of this flux cast on a white surface on the site.
    static Light siteLightOf(Light flux);
    /// Sets the fireworks' light for one frame: their reduced image and their total flux.
    void light(const Planes& reduced, Light flux, Moment moment, WorkerPool& workers);
    /// Passes each tile of a row to `take`, with null where there is only sky. Several threads may call this
    /// at once.
    void paintRow(int row, const std::function<void(int tile, const SceneTile* scene)>& take);

    bool hasAir() const { return m_setup.scene.hasAir(); }
    /// The night's ambient light on smoke.
    Light ambient() const { return m_ambient; }
    /// For each row.
    std::span<const Light> sky() const { return m_sky; }
    const Plane& haze() const { return *m_haze; }
    std::span<const StarPixel> starsIn(int tile) const { return m_stars[tile]; }

private:
    void build(const Setup& next);
    void lookAtSky();
    /// Above the horizon, or above where a plain sky or that of a photo ends.
    double elevationOfRow(int y) const;
    void paintHazeBand(int tileRow);
    void project(std::size_t share);
    void sortIntoTiles(int row);
    void paintObjects(SceneTile& scene, int tile) const;
    void paintBehind(SceneTile& scene, int tile, const GroundBand& band, bool bandCatches) const;

    Setup m_setup;
    bool m_photoIsStale = true;
    // These depend on the scene.
    World m_world;
    std::vector<World> m_structures;
    Photo m_photo;
    // These depend on the camera.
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
    /// Cached tiles; empty until the camera has stood still for a frame. A tile that includes ground holds
    /// only its scene objects, because the ground is repainted for each frame.
    std::vector<std::unique_ptr<SceneTile>> m_kept;
    std::optional<Reflections> m_reflections;
    std::vector<float> m_glitter;
    int m_horizon = 0;    ///< The first row of ground.
    double m_skyline = 0; ///< The row at which a plain sky or that of a photo ends.
    Ground m_ground;
};

} // namespace kamuro
