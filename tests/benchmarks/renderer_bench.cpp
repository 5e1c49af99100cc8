#include "core/format/built_in.h"
#include "core/model/show/names.h"
#include "tests/benchmarks/barrage.h"
#include "tests/benchmarks/measures.h"
#include "tests/support/samples.h"

namespace kamuro::bench {
namespace {

/// The camera passes through the place where the other stands, so that both have the same things in view.
void movingCamera()
{
    const auto filmed = [](const Pose& pose, double sway) {
        Show show = exampleShow(QStringLiteral("6-harbour.kshow"));
        show.settings.camera.keys.clear();
        for (int key = 0; key < 3; ++key)
            show.settings.camera.keys.append({{pose.eye + Vec3{sway * (key - 1)}, pose.target, pose.fov},
                                              CameraKeyId::fresh(),
                                              40.0 + 9 * key});
        // A pose that is only looked from is drawn as the fixed camera is, without following it through time.
        RenderSetup setup = liveSetup(std::make_shared<const Show>(show), fullHd);
        if (sway == 0)
            setup.viewpoint.pose = pose;
        return [setup] {
            Renderer renderer;
            return median(frameTimes(renderer, setup, 48, 120));
        };
    };
    const Pose low{{0, 14, 790}, {15, 120, 0}, 29};
    const Pose high{{-330, 300, 600}, {10, 95, -60}, 36};
    race("a moving camera over a still one, in the city", filmed(low, 90), filmed(low, 0), 4);
    race("the same from the air", filmed(high, 90), filmed(high, 0), 4);
}

ShowRef paddedTo(const ShowRef& show, int cues)
{
    Show longer = *show;
    while (longer.cues.size() < cues)
        longer.cues.put(
            Shot{.preset = show->presets[0]->id, .time = 60 + static_cast<double>(longer.cues.size()) / 3});
    return std::make_shared<const Show>(longer);
}

} // namespace

void benchScaling()
{
    for (const auto& [name, show, from] :
         {std::tuple("demo", std::make_shared<const Show>(demoShow()), 104.0),
          {"river", test::fixtureShow(QStringLiteral("river-pitch.kshow")), 153.0}}) {
        Renderer renderer(1);
        const RenderSetup setup = liveSetup(show, fullHd);
        renderer.render(setup, from - 0.2);
        const std::chrono::nanoseconds before = renderer.sharedTime();
        const double all = millisecondsOf([&] { frameTimes(renderer, setup, from, 240); });
        const double shared =
            std::chrono::duration<double, std::milli>(renderer.sharedTime() - before).count();
        printRow(QStringLiteral("the %1's finale on one thread: the work that no other could share over all")
                     .arg(name),
                 all - shared, all);
    }
    const ShowRef usual = barrageOf(100'000);
    const ShowRef dense = barrageOf(500'000);
    race("a frame of a 10,000-cue show over the same with its live cues", kamuroOn(paddedTo(usual, 10'000)),
         kamuroOn(usual));
    race("one thread over two, the lake show's finale", finaleFrame(1), finaleFrame(2), 3);
    race("one thread over two, 500,000 particles", kamuroOn(dense, fullHd, 1), kamuroOn(dense, fullHd, 2));
}

void benchScenes()
{
    movingCamera();
    const ShowSettings richest{.wind = 3,
                               .scene = {.type = SceneType::Lake, .stars = 1, .moon = 1, .dusk = 0.5}};
    race("the lake with moon, stars and smoke over plain black, 100,000 particles",
         kamuroOn(barrageOf(100'000, richest)),
         kamuroOn(barrageOf(100'000, {.smoke = 0, .wind = 3, .scene = {.type = SceneType::Black}})));
}

} // namespace kamuro::bench
