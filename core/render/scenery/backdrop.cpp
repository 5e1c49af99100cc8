#include "core/render/scenery/backdrop.h"

#include "core/render/image/noise.h"
#include "core/render/look/view.h"
#include "core/render/scenery/foreground.h"
#include <ranges>

namespace kamuro {
namespace {

/// The flux of a typical shell, and the light that it casts on the site. That light grows less than linearly
/// with the flux.
constexpr float usualFlux = 3500;
constexpr float usualSiteLight = 0.045F;
/// A city's haze begins this many metres behind the fireworks, to separate it from them visually.
constexpr double clearBehindSite = 250;
constexpr double cityMistMetres = 2200;
/// Street lamps come into view between these slopes of the line of sight.
constexpr Range streetSlopes{0.035, 0.11};

std::vector<float> glitterOf(const Camera& camera)
{
    constexpr double glintPixels = 11;
    const double step = tile::reduction / (glintPixels * std::max(Lens(camera).size, 0.7));
    std::vector<float> noise(2UL * camera.size.width() + 8192);
    for (std::size_t index = 0; index < noise.size(); ++index)
        noise[index] = static_cast<float>(smoothNoise(static_cast<double>(index) * step, 0, 62));
    return noise;
}

bool hasRidgeIn(const RidgeView& view, QPoint corner)
{
    const auto columns = [&](const std::vector<float>& rows) {
        return std::span(rows).subspan(corner.x(), tile::width);
    };
    const auto bottom = static_cast<float>(corner.y() + tile::height);
    return std::max(columns(view.feet).front(), columns(view.feet).back()) + 2 >
               static_cast<float>(corner.y()) &&
           view.highestCrest < bottom &&
           std::ranges::any_of(columns(view.crests), [&](float crest) { return crest < bottom; });
}

} // namespace

void Backdrop::build(const Setup& next)
{
    const Scene& scene = next.scene;
    const Scene& before = m_setup.scene;
    const bool isOtherScene = m_sky.empty() || scene.type != before.type;
    if (isOtherScene)
        m_world = worldOf(scene.type);
    if (isOtherScene || next.structures != m_setup.structures) {
        m_structures.clear();
        for (const Structure& structure : next.structures) {
            if (scene.hasAir())
                m_structures.push_back(worldOf(structure, scene.hasWater()));
        }
    }
    const bool isOtherPhoto = m_photoIsStale || isOtherScene || scene.photo != before.photo ||
                              scene.mask != before.mask || scene.paintedMask != before.paintedMask;
    if (isOtherPhoto)
        m_photo = scene.isPhoto() ? readPhoto(scene) : Photo();
    if (isOtherPhoto || scene.brightness != before.brightness || scene.crop != before.crop ||
        next.camera.size != m_setup.camera.size || next.camera.outline != m_setup.camera.outline)
        m_laidPhoto = m_photo.picture.isNull()
                          ? QImage()
                          : laidOut(m_photo, next.camera.size, next.camera.outline, scene);
    m_photoIsStale = false;

    if (next.camera.size != m_setup.camera.size) {
        m_grid = tile::Grid::covering(next.camera.size);
        m_haze.emplace(m_grid.reducedSize());
        m_reflections.reset();
        m_glitter = glitterOf(next.camera);
        m_stars.resize(m_grid.count());
        m_tiles.resize(m_grid.count());
    }
    if (scene.hasWater() && !m_reflections)
        m_reflections.emplace(m_grid.reducedSize());
}

bool Backdrop::follow(const Setup& setup, WorkerPool& workers)
{
    if (setup == m_setup && !m_photoIsStale) {
        m_kept.resize(m_grid.count());
        return true;
    }
    m_kept.clear();
    build(setup);
    m_setup = setup;
    const Camera& camera = m_setup.camera;
    const Scene& scene = m_setup.scene;
    const NightSky sky(scene);
    const int height = camera.size.height();
    m_ambient = !hasAir()              ? Light()
                : m_laidPhoto.isNull() ? sky.ambient() * 0.7F + sky.at(0.035) * 0.3F
                                       : lightOf({0x0c0d12});
    m_horizon = scene.hasLand() ? static_cast<int>(std::clamp<double>(std::round(camera.rowAt(0)), 0, height))
                                : height;
    m_skyline = camera.rowAt(scene.hasLand() ? 0 : -std::atan(camera.eye.y / (1.5 * camera.distance)));
    m_ground = {.camera = &camera,
                .night = {sky.ambient(), sky.at(0.012) * 0.9F, m_setup.site},
                .hasWater = scene.hasWater(),
                .hasStreets = scene.hasCityLights(),
                .pictureSize = Lens(camera).size};

    if (scene.hasCityLights()) {
        m_ground.night.clearMetres = (camera.eye - m_setup.site).length() + clearBehindSite;
        m_ground.night.mistMetres = cityMistMetres;
    }

    std::vector<Job> jobs{[this] { lookAtSky(); }};
    for (std::size_t share = 0; share < m_decals.size(); ++share)
        jobs.emplace_back([this, share] { project(share); });
    jobs.emplace_back([&] {
        m_ridges.clear();
        for (const Ridge& ridge : m_world.ridges)
            m_ridges.emplace_back(ridge, camera, m_ground.night);
    });
    jobs.emplace_back([&] {
        std::vector<const World*> worlds{&m_world};
        for (const World& structure : m_structures)
            worlds.push_back(&structure);
        if (scene.hasWater())
            m_reflections->mirrorLamps(worlds, camera);
    });
    workers.forEach(m_grid.rows, [this](int row) { paintHazeBand(row); }, jobs);
    workers.forEach(m_grid.rows, [this](int row) { sortIntoTiles(m_grid.rows - 1 - row); });
    return false;
}

void Backdrop::lookAtSky()
{
    const Camera& camera = m_setup.camera;
    const Scene& scene = m_setup.scene;
    const NightSky sky(scene);
    const int height = camera.size.height();

    m_sky.assign(height, {});
    m_mirroredSky.resize(height);
    for (int y = 0; y < height && hasAir(); ++y) {
        const double elevation = elevationOfRow(y);
        m_sky[y] = elevation >= 0 || scene.hasLand() ? sky.at(std::max(elevation, 0.0)) : lightOf({0x030306});
        if (y >= m_horizon && scene.hasWater())
            m_mirroredSky[y] =
                (sky.at(0.025 - elevation) + sky.ambient() * 0.5F) * (1.6F * mirroredShareAt(-elevation));
    }

    for (std::vector<StarPixel>& stars : m_stars)
        stars.clear();
    if (hasAir() && m_laidPhoto.isNull())
        placeNightStars(m_stars, scene, camera);
}

double Backdrop::elevationOfRow(int y) const
{
    const Camera& camera = m_setup.camera;
    return camera.elevationAt(y + 0.5) - (m_setup.scene.hasLand() ? 0 : camera.elevationAt(m_skyline));
}

void Backdrop::paintHazeBand(int tileRow)
{
    constexpr int rows = tile::height / tile::reduction;
    const double strength = !hasAir() ? 0 : m_setup.scene.hasLand() ? 1 : m_laidPhoto.isNull() ? 0.6 : 0.8;
    for (int y = tileRow * rows; y < (tileRow + 1) * rows; ++y) {
        const int row = std::min(y * tile::reduction + tile::reduction / 2, m_setup.camera.size.height() - 1);
        paintHaze({m_haze->row(y), static_cast<std::size_t>(m_haze->width())}, m_setup.camera, row,
                  elevationOfRow(row), strength);
    }
}

void Backdrop::project(std::size_t share)
{
    const Camera& camera = m_setup.camera;
    std::vector<Decal>& decals = m_decals[share];
    decals.clear();
    const auto partOf = [&]<class Item>(const std::vector<Item>& items) {
        return std::span(items.begin() + items.size() * share / m_decals.size(),
                         items.begin() + items.size() * (share + 1) / m_decals.size());
    };
    const auto addAll = [&](DecalMaker& maker, const World& world) {
        for (const SceneObject& each : partOf(world.objects))
            std::visit([&](const auto& own) { maker.add(own); }, each);
    };
    if (share == 0 && hasAir() && m_laidPhoto.isNull())
        addMoon(decals, camera, m_setup.scene.moon,
                m_setup.ratio > 0 ? m_setup.ratio : ratioOf(Aspect::Wide));

    if (share == 1 && m_setup.hasForeground && m_setup.scene.hasLand() &&
        (!m_setup.isFixed || m_horizon < camera.size.height()))
        addForeground(decals, camera, m_setup.scene.hasWater(), m_ground.night.ambient);
    DecalMaker scenery(camera, m_ground.night,
                       m_setup.isFixed ? DecalMaker::Role::SceneryBehind : DecalMaker::Role::Scenery, decals);
    addAll(scenery, m_world);
    const double lampsWithin = camera.eye.y / streetSlopes.min;
    for (const object::Lamp& lamp : partOf(m_world.streetLamps)) {
        const Vec3 way = lamp.place - camera.eye;
        if (way.dot(way) < lampsWithin * lampsWithin)
            scenery.add(lamp,
                        static_cast<float>(std::min(1.0, (camera.eye.y / way.length() - streetSlopes.min) /
                                                             (streetSlopes.max - streetSlopes.min))));
    }
    DecalMaker structures(camera, m_ground.night, DecalMaker::Role::Structure, decals);
    for (const World& structure : m_structures)
        addAll(structures, structure);
}

void Backdrop::sortIntoTiles(int row)
{
    std::vector<std::pair<float, const Decal*>> inRow;
    for (const std::vector<Decal>& decals : m_decals) {
        for (const Decal& each : decals) {
            if (each.box.top() < (row + 1) * tile::height && each.box.bottom() >= row * tile::height)
                inRow.emplace_back(each.distance, &each);
        }
    }
    std::ranges::stable_sort(inRow, {}, &std::pair<float, const Decal*>::first);
    const auto tiles =
        std::span(m_tiles).subspan(static_cast<std::size_t>(row) * m_grid.columns, m_grid.columns);
    for (std::vector<const Decal*>& own : tiles)
        own.clear();
    for (const auto& [distance, each] : inRow) {
        for (int column = each->box.left() / tile::width; column <= each->box.right() / tile::width; ++column)
            tiles[column].push_back(each);
    }
}

Light Backdrop::siteLightOf(Light flux)
{
    const float shells = std::max({flux.red, flux.green, flux.blue}) / usualFlux;
    return flux * (usualSiteLight / usualFlux / std::pow(1 + shells, 0.6F));
}

void Backdrop::light(const Planes& reduced, Light flux, Moment moment, WorkerPool& workers)
{
    m_ground.siteLight = siteLightOf(flux);
    m_ground.time = moment.time;
    m_ground.crispness = 1 / (1 + 1.2 * moment.shutter);
    m_ground.mirroredSky = m_mirroredSky;
    m_ground.glitter = m_glitter;
    if (!m_ground.hasWater)
        return;
    m_reflections->mirrorFireworks(reduced, m_setup.camera, m_setup.site, workers);
    m_ground.mirrored = &m_reflections->all();
}

void Backdrop::paintObjects(SceneTile& scene, int tile) const
{
    const QPoint corner = m_grid.corner(tile);
    const std::vector<const Decal*>& decals = m_tiles[tile];
    clearTile(scene);
    auto next = decals.begin();
    for (; next != decals.end() && !std::isinf((*next)->distance); ++next)
        paintDecal(scene, corner, **next);
    for (const RidgeView& view : m_ridges | std::views::reverse) {
        if (hasRidgeIn(view, corner))
            paintRidge(scene, corner, view);
    }
    // Only the moon is behind the ridges.
    for (; next != decals.end(); ++next)
        paintDecal(scene, corner, **next);
}

void Backdrop::paintBehind(SceneTile& scene, int tile, const GroundBand& band, bool bandCatches) const
{
    if (m_laidPhoto.isNull())
        paintSkyAndGround(scene, m_grid.corner(tile), m_sky, m_horizon, band, bandCatches);
    else
        paintPhoto(scene, m_grid.corner(tile), m_laidPhoto, m_skyline);
}

void Backdrop::paintRow(int row, const std::function<void(int tile, const SceneTile* scene)>& take)
{
    thread_local const auto scene = std::make_unique<SceneTile>();
    thread_local std::optional<GroundBand> band;
    const QSize bandSize(m_grid.reducedSize().width(), tile::height);
    if (!band || band->front().size() != bandSize)
        band = {Plane(bandSize), Plane(bandSize), Plane(bandSize), Plane(bandSize)};
    const Rows ground{std::max(row * tile::height, m_horizon),
                      std::min((row + 1) * tile::height, m_setup.camera.size.height())};
    const bool bandCatches = shadeGround(m_ground, ground, *band);

    for (int index = row * m_grid.columns; index < (row + 1) * m_grid.columns; ++index) {
        const QPoint corner = m_grid.corner(index);
        const auto hasRidge = [&](const RidgeView& view) { return hasRidgeIn(view, corner); };
        const bool hasObjects = !m_tiles[index].empty() || std::ranges::any_of(m_ridges, hasRidge);
        const bool isEmpty = m_laidPhoto.isNull() && !hasObjects;
        const bool hasGround = ground.first < ground.end;
        const SceneTile* painted = scene.get();
        if (isEmpty && !hasGround) {
            painted = nullptr;
        } else if (isEmpty && ground.first == corner.y() && !bandCatches) {
            paintBareGround(*scene, corner, *band);
        } else if (!hasObjects || m_kept.empty()) {
            paintObjects(*scene, index);
            paintBehind(*scene, index, *band, bandCatches);
        } else {
            std::unique_ptr<SceneTile>& kept = m_kept[index];
            if (!kept) {
                kept = std::make_unique<SceneTile>();
                paintObjects(*kept, index);
                if (!hasGround)
                    paintBehind(*kept, index, *band, bandCatches);
            }
            if (hasGround) {
                *scene = *kept;
                paintBehind(*scene, index, *band, bandCatches);
            } else {
                painted = kept.get();
            }
        }
        take(index, painted);
    }
}

} // namespace kamuro
