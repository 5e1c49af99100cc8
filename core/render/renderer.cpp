#include "core/render/renderer.h"

#include "core/render/frame_planner.h"
#include "core/render/light/light_painter.h"
#include "core/render/post_processor.h"
#include "core/render/scenery/backdrop.h"
#include "core/render/title_painter.h"

namespace kamuro {
namespace {

/// A longer step is drawn as a seek, because the 16-bit fade factor would be too imprecise.
constexpr double longestStepHalfLives = 4;
/// The progress reported when only post-processing is left.
constexpr double lightFraction = 0.95;
/// A camera that stands higher, in metres, has no trees in front of it.
constexpr double highestAudience = 25;

Backdrop::Setup sceneryOf(const RenderSetup& setup, const FramePlan& plan, FramePlanner& planner)
{
    const ShowSettings& settings = setup.show->settings;
    const bool isFixed = !planner.poseAt(plan.time);
    // A structure must be seen from the same place as the fireworks on it.
    const bool isLowered = isFixed && setup.show->structures.isEmpty();
    const Camera camera = isLowered ? plan.view.camera.lowered(settings.framing) : plan.view.camera;
    return {.scene = setup.background == Background::Transparent ? Scene::black() : settings.scene,
            .structures = setup.show->structures,
            .camera = camera,
            .site = plan.middle,
            .ratio = ratioOf(settings.aspect),
            .isFixed = isFixed,
            .hasForeground = isFixed || (planner.hasOneCameraKey() && camera.eye.y < highestAudience)};
}

/// To within a pixel.
bool hasSameShape(QSize first, QSize second)
{
    const qint64 skew = qint64{first.width()} * second.height() - qint64{second.width()} * first.height();
    return std::abs(skew) <= first.width() + second.width();
}

} // namespace

struct Renderer::Stages {
    explicit Stages(int threads) : workers(threads) {}

    WorkerPool workers;
    FramePlanner planner;
    SmokeCache smoke;
    Backdrop backdrop;
    TitlePainter titles;
    // These two have the size of the picture.
    std::unique_ptr<LightPainter> painter;
    std::unique_ptr<PostProcessor> post;
    /// The last picture without its titles, if nothing in it changes with time.
    QImage resting;

    /// Jobs that fly some upcoming shots and make their smoke, a few in each frame.
    std::vector<Job> preparationsOf(std::span<const ShotPart> upcoming, const FramePlan& plan,
                                    const Progress& progress)
    {
        constexpr std::size_t framesForAll = 16;
        const std::size_t most = 1 + upcoming.size() / framesForAll;
        std::vector<Job> jobs = planner.flights().prepare(upcoming, most, progress);
        if (plan.smoke > 0)
            std::ranges::move(smoke.prepare(upcoming, {plan.time, plan.smokeStride}, most, progress),
                              std::back_inserter(jobs));
        return jobs;
    }
};

Renderer::Renderer(int threads) : m_stages(std::make_unique<Stages>(threads)) {}

Renderer::~Renderer() = default;

bool Renderer::isJump(const RenderSetup& setup, double time) const
{
    RenderSetup last = m_setup;
    if (setup.keepsTrails)
        last.show = setup.show;
    // While it plays, the presenter's governor changes the quality and the resolution.
    if (time > m_time && setup.quality.isLive() && last.quality.isLive() &&
        hasSameShape(last.size, setup.size)) {
        last.quality = setup.quality;
        last.size = setup.size;
    }
    return m_cancelled || m_pass == Pass::Sketch || setup != last || setup.shutter > 0 || time < m_time ||
           time - m_time > longestStepHalfLives * setup.show->settings.trail;
}

void Renderer::resize(QSize size, double flameGain, bool keepsTrails)
{
    const std::unique_ptr<LightPainter> former = keepsTrails ? std::move(m_stages->painter) : nullptr;
    // The old memory goes before the new is taken.
    m_stages->painter.reset();
    m_stages->post.reset();
    m_stages->painter = std::make_unique<LightPainter>(size, m_stages->workers);
    m_stages->post = std::make_unique<PostProcessor>(size, m_stages->workers);
    if (former)
        m_stages->painter->field().resampleTrails(
            former->field(),
            {1.0 * m_setup.size.width() / size.width(), 1.0 * m_setup.size.height() / size.height()},
            flameGain / m_flameGain, m_stages->workers);
}

QImage Renderer::render(const RenderSetup& setup, double time, Pass pass, const Progress& progress)
{
    auto& [workers, planner, smoke, backdrop, titles, painter, post, resting] = *m_stages;
    const bool jumps = isJump(setup, time);
    m_pass = jumps ? pass : Pass::Whole;
    const FramePlan plan =
        planner.plan(setup, time, jumps ? std::nullopt : std::optional(m_time), m_pass == Pass::Sketch);
    if (setup.size != m_setup.size)
        resize(setup.size, plan.view.lens.flameGain, !jumps);
    const bool isSameSetup = setup == m_setup;
    m_setup = setup;
    m_time = time;
    m_flameGain = plan.view.lens.flameGain;

    m_pose = planner.poseAt(time);
    const Backdrop::Setup scenery = sceneryOf(setup, plan, planner);
    const bool isSameScenery = backdrop.follow(scenery, workers);
    const bool isAirEmpty = plan.shotParts.empty() && plan.smoking.empty();
    if (jumps || !isSameScenery || !isAirEmpty || !isSameSetup)
        resting = {};
    const std::vector<SmokeInAir> smokes = smoke.fetch(plan.smoking, {time - setup.shutter, plan.smokeStride},
                                                       m_pass == Pass::Whole, workers, progress.heldAt(0));
    const Progress light = progress.part(0, lightFraction);
    Lights lights;
    if (resting.isNull()) {
        painter->begin(plan);
        planner.flights().forEachGroup(plan.shotParts, workers, light, [&](const FlownGroup& group) {
            addLightSources(plan, group, m_stages->workers, lights);
            m_stages->painter->draw(plan, group, m_stages->post->reducedLight(),
                                    light.part(group.fraction.min, group.fraction.max));
        });
    }
    m_cancelled = !progress.report(lightFraction);
    if (m_cancelled)
        return {};

    // The next frames are simulated while this one's pixels are made.
    const std::vector<ShotPart> upcoming = jumps ? std::vector<ShotPart>() : planner.upcomingAt(time);
    const Progress meanwhile = progress.heldAt(lightFraction);
    const std::vector<Job> ahead = m_stages->preparationsOf(upcoming, plan, meanwhile);
    QImage picture = resting;
    if (resting.isNull())
        picture = post->process(setup, plan, painter->field(), {lights.sources, lights.glows, smokes},
                                backdrop, ahead);
    else
        workers.forEach(0, {}, ahead);
    if (isAirEmpty && painter->field().isDark() && !scenery.scene.hasWater())
        resting = picture;
    if (!setup.isLinear && setup.shutter == 0)
        titles.paint(picture, setup, time);
    return picture;
}

void Renderer::forgetPhoto()
{
    m_stages->backdrop.forgetPhoto();
}

std::chrono::nanoseconds Renderer::sharedTime() const
{
    return m_stages->workers.sharedTime();
}

int Renderer::particles() const
{
    return m_stages->painter ? m_stages->painter->particles() : 0;
}

double Renderer::trailLight() const
{
    return m_stages->painter ? m_stages->painter->field().trailLight() : 0;
}

} // namespace kamuro
