#include "tests/benchmarks/barrage.h"

#include "core/base/rng.h"
#include "core/cues/cue_edits.h"
#include "core/format/built_in.h"
#include "core/model/show/names.h"
#include "tests/support/samples.h"

namespace kamuro::bench {
namespace {

ShowRef barrageAt(const PresetRef& preset, double shellsASecond, const ShowSettings& settings)
{
    Show show = emptyShow();
    show.settings = settings;
    show.presets = {preset};
    for (int shell = 0; shell < (steadyTime + 8) * shellsASecond; ++shell) {
        Shot cue{.preset = preset->id,
                 .position = show.positions[shell * 2 % show.positions.size()].id,
                 .time = shell / shellsASecond,
                 .angle = 8 * Rng(shell)[0].signedUnit(),
                 .seed = shell};
        cue.height = 95 + 120 * Rng(shell)[1].unit();
        show.cues.put(cue);
    }
    return std::make_shared<const Show>(show);
}

} // namespace

ShowRef barrageOf(const PresetRef& preset, int particles, const ShowSettings& settings, QSize size)
{
    Renderer renderer;
    for (double rate = 0.3;;) {
        const RenderSetup setup = RenderSetup::of(barrageAt(preset, rate, settings), size);
        std::vector<double> counts;
        for (int frame = 0; frame < 120; frame += 4) {
            renderer.render(setup, steadyTime + frame / 60.0);
            counts.push_back(renderer.particles());
        }
        if (median(counts) >= 1.01 * particles)
            return setup.show;
        rate *= std::max(1.02, particles / median(counts));
    }
}

ShowRef barrageOf(int particles, const ShowSettings& settings, QSize size)
{
    return barrageOf(presetNamed(builtInPresets(), QStringLiteral("Gold Chrysanthemum")), particles, settings,
                     size);
}

std::vector<double> frameTimes(Renderer& renderer, const RenderSetup& setup, double from, int frames)
{
    std::vector<double> times(frames);
    for (int frame = -10; frame < frames; ++frame) {
        times[std::max(frame, 0)] = millisecondsOf([&] { renderer.render(setup, from + frame / 60.0); });
    }
    return times;
}

std::vector<double> bestFrameTimes(const RenderSetup& setup, Range seconds)
{
    const int frames = qRound(60 * (seconds.max - seconds.min));
    std::vector<double> best(frames, HUGE_VAL);
    for (int run = 0; run < 3; ++run) {
        Renderer renderer;
        std::ranges::transform(frameTimes(renderer, setup, seconds.min, frames), best, best.begin(),
                               [](double first, double second) { return std::min(first, second); });
    }
    return best;
}

Contender kamuroOn(const ShowRef& show, QSize size, int threads)
{
    return [setup = RenderSetup::of(show, size), renderer = std::make_shared<Renderer>(threads)] {
        return median(frameTimes(*renderer, setup, steadyTime, 120));
    };
}

RenderSetup liveSetup(const ShowRef& show, QSize size)
{
    return {.show = show, .size = size, .quality = RenderQuality::live()};
}

RenderSetup lakeSetup()
{
    return liveSetup(std::make_shared<const Show>(test::lakeShow()), fullHd);
}

Contender finaleFrame(int threads)
{
    return [threads] {
        Renderer renderer(threads);
        return median(frameTimes(renderer, lakeSetup(), finale.min, finaleFrames));
    };
}

} // namespace kamuro::bench
