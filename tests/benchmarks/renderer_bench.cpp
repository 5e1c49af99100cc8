#include "core/format/built_in.h"
#include "core/model/show/names.h"
#include "tests/benchmarks/barrage.h"
#include "tests/benchmarks/measures.h"
#include "tests/benchmarks/plain_painter.h"

namespace kamuro::bench {
namespace {

/// The median frame of two seconds.
Contender kamuroOn(const ShowRef& show, QSize size = fullHd, int threads = QThread::idealThreadCount())
{
    return [setup = RenderSetup::of(show, size), renderer = std::make_shared<Renderer>(threads)] {
        return median(frameTimes(*renderer, setup, steadyTime, 120));
    };
}

void besidePlain(const QString& work, const ShowRef& show, QSize size)
{
    Renderer counter;
    std::vector<double> counts;
    for (int frame = 0; frame < 120; frame += 4) {
        counter.render(RenderSetup::of(show, size), steadyTime + frame / 60.0);
        counts.push_back(counter.particles());
    }
    PlainPainter plain(size);
    const auto plainRound = [&plain, particles = qRound(median(counts))] {
        std::vector<double> times(3);
        for (int frame = 0; frame < 3; ++frame)
            times[frame] = millisecondsOf([&] { plain.draw(particles, 1 + frame / 60.0); });
        return median(times);
    };
    race(work + ": plain over Kamuro", plainRound, kamuroOn(show, size));
}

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

PresetRef densePeony()
{
    Preset preset = *presetNamed(builtInPresets(), QStringLiteral("Red Peony"));
    preset.layers[0].stars = 4000;
    return resolveDefaults(preset);
}

} // namespace

void benchPlain()
{
    besidePlain("1,000,000 particles, 1920×1080", barrageOf(1'000'000), fullHd);
    besidePlain("100,000 particles, 1920×1080", barrageOf(100'000), fullHd);
    besidePlain("100,000 particles, 3840×2160", barrageOf(100'000, {}, 2 * fullHd), 2 * fullHd);
    besidePlain("an empty sky, 1920×1080", std::make_shared<const Show>(), fullHd);
    besidePlain("100,000 stars without sparks, 1920×1080", barrageOf(densePeony(), 100'000), fullHd);
}

void benchScaling()
{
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
