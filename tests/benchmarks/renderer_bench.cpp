// Times the renderer beside plain QPainter, in one run. docs/performance.md gives the method.
#include "core/edit/cue_edits.h"
#include "core/io/built_in.h"
#include "core/model/dice.h"
#include "core/model/names.h"
#include "core/render/renderer.h"
#include "tests/benchmarks/measures.h"
#include "tests/benchmarks/plain_painter.h"

#include <algorithm>
#include <cstdio>

namespace kamuro::bench {
namespace {

constexpr QSize frameSize{1920, 1080};
constexpr int wantedParticles = 100'000;
constexpr double firstFrame = 12;
constexpr int rounds = 8;
constexpr int framesInRound = 120;
constexpr int plainFramesInRound = 3;

/// A steady barrage over the whole frame, so that each timed frame has bursts of every age.
ShowRef barrage(const PresetRef& preset, double shellsASecond)
{
    Show show = emptyShow();
    show.presets = {preset};
    for (int shell = 0; shell < 20 * shellsASecond; ++shell) {
        Cue cue{.preset = preset->id,
                .position = show.positions[shell * 2 % show.positions.size()].id,
                .time = shell / shellsASecond,
                .angle = 8 * Dice(shell)[0].signedUnit(),
                .seed = shell};
        cue.height = 95 + 120 * Dice(shell)[1].unit();
        show.cues.put(cue);
    }
    return std::make_shared<const Show>(show);
}

/// The thinnest such barrage whose median frame has the wanted particles.
Scene sceneOf(const PresetRef& preset)
{
    Renderer renderer;
    for (double rate = 1;;) {
        Scene scene = Scene::of(barrage(preset, rate), frameSize);
        std::vector<double> particles;
        for (int frame = 0; frame < framesInRound; frame += 4) {
            renderer.render(scene, firstFrame + frame / 60.0);
            particles.push_back(renderer.particles());
        }
        if (median(particles) >= 1.01 * wantedParticles)
            return scene;
        rate *= std::max(1.02, wantedParticles / median(particles));
    }
}

void compare(const char* name, const PresetRef& preset)
{
    const Scene scene = sceneOf(preset);
    Renderer renderer;
    PlainPainter plain(frameSize);
    std::vector<double> ownRounds;
    std::vector<double> plainRounds;
    std::vector<double> particles;
    // The two take turns at the same work, and each keeps its best round: what slows a round is
    // the rest of the machine.
    for (int round = 0; round < rounds; ++round) {
        std::vector<double> ownMs(framesInRound);
        std::vector<double> plainMs(plainFramesInRound);
        renderer.render(scene, firstFrame - 1.0 / 60);
        for (int frame = 0; frame < framesInRound; ++frame) {
            ownMs[frame] = millisecondsOf([&] {
                renderer.render(scene, firstFrame + frame / 60.0);
                renderer.lookAhead();
            });
            particles.push_back(renderer.particles());
        }
        const int count = qRound(median(particles));
        for (int frame = 0; frame < plainFramesInRound; ++frame)
            plainMs[frame] = millisecondsOf([&] { plain.draw(count, 1 + frame / 60.0); });
        ownRounds.push_back(median(ownMs));
        plainRounds.push_back(median(plainMs));
    }
    const double own = std::ranges::min(ownRounds);
    const double theirs = std::ranges::min(plainRounds);
    std::printf("| %s | %.0f | %.1f | %.0f | %.1f | %.1f |\n", name, median(particles), own, theirs,
                theirs / own, median(plainRounds) / median(ownRounds));
}

PresetRef densePeony()
{
    Preset preset = *presetNamed(builtInPresets(), QStringLiteral("Red Peony"));
    preset.layers[0].stars = 4000;
    return share(preset);
}

} // namespace

void benchRenderer()
{
    std::printf("| scene | live particles | Kamuro, ms | plain, ms | times as fast | by median rounds "
                "|\n|---|---|---|---|---|---|\n");
    compare("chrysanthemums: stars and their sparks",
            presetNamed(builtInPresets(), QStringLiteral("Gold Chrysanthemum")));
    compare("dense peonies: stars only", densePeony());
    std::printf("\nPeak memory of the process: %.0f MB\n", peakMegabytes());
}

} // namespace kamuro::bench
