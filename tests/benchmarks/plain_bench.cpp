#include "core/format/built_in.h"
#include "core/model/show/names.h"
#include "tests/benchmarks/barrage.h"
#include "tests/benchmarks/plain_painter.h"
#include "tests/support/samples.h"

/// Kamuro beside a renderer that uses only QPainter.
namespace kamuro::bench {
namespace {

constexpr Range demoFinale{98, 118};

Contender plainOn(int particles, QSize size, int frames)
{
    return [plain = std::make_shared<PlainPainter>(size), particles, frames] {
        std::vector<double> times(frames);
        for (int frame = 0; frame < frames; ++frame)
            times[frame] = millisecondsOf([&] { plain->draw(particles, 1 + frame / 60.0); });
        return median(times);
    };
}

void finaleOverPlain(const QString& work, const RenderSetup& setup, Range seconds, const QString& suffix)
{
    const Contender plain = plainOn(6000, fullHd, 31);
    const double before = plain();
    std::vector<double> times = bestFrameTimes(setup, seconds);
    const double plainMs = std::min(before, plain());
    std::ranges::sort(times);
    printRow(work + " over plain's 6,000: the median frame" + suffix, median(times), plainMs);
    printRow("the same: the 99th percentile" + suffix, times[times.size() * 99 / 100], plainMs);
}

void besidePlain(const QString& work, const ShowRef& show, QSize size)
{
    Renderer counter;
    std::vector<double> counts;
    for (int frame = 0; frame < 120; frame += 4) {
        counter.render(RenderSetup::of(show, size), steadyTime + frame / 60.0);
        counts.push_back(counter.particles());
    }
    const Contender plain = plainOn(qRound(median(counts)), size, 3);
    Show smoking = *show;
    smoking.settings.smoke = ShowSettings().smoke;
    withEachVectorWidth([&](const QString& suffix) {
        race(work + ": plain over Kamuro" + suffix, plain, kamuroOn(show, size), 3);
        race("the same with smoke" + suffix, plain, kamuroOn(std::make_shared<const Show>(smoking), size), 1);
    });
}

PresetRef densePeony()
{
    Preset preset = *presetNamed(builtInPresets(), QStringLiteral("Red Peony"));
    preset.layers[0].stars = 4000;
    return resolveDefaults(preset);
}

} // namespace

void benchFinales()
{
    const ShowRef demo = std::make_shared<const Show>(demoShow());
    const ShowRef river = test::fixtureShow(QStringLiteral("river-pitch.kshow"));
    const ShowRef heavy = test::fixtureShow(QStringLiteral("heavy-finale.kshow"));
    withEachVectorWidth([&](const QString& suffix) {
        finaleOverPlain("the demo's finale", liveSetup(demo, fullHd), demoFinale, suffix);
        finaleOverPlain("the river's finale", liveSetup(river, fullHd), riverFinale, suffix);
        finaleOverPlain("the heavy finale", liveSetup(heavy, fullHd), {98, 106}, suffix);
        const auto medianOf = [](const RenderSetup& setup) {
            return [setup] {
                Renderer renderer;
                return median(frameTimes(renderer, setup, demoFinale.min,
                                         qRound(60 * (demoFinale.max - demoFinale.min))));
            };
        };
        race("the demo's finale at 3840×2160 over plain's 6,000" + suffix,
             medianOf(liveSetup(demo, 2 * fullHd)), plainOn(6000, fullHd, 31), 1);
        race("the demo's finale, exact, over plain's 6,000" + suffix, medianOf(RenderSetup::of(demo, fullHd)),
             plainOn(6000, fullHd, 31), 1);
    });
}

void benchPlain()
{
    const ShowSettings clear{.smoke = 0};
    besidePlain("1,000,000 particles", barrageOf(1'000'000, clear), fullHd);
    besidePlain("100,000 stars without sparks", barrageOf(densePeony(), 100'000, clear), fullHd);
    besidePlain("100,000 particles at 3840×2160", barrageOf(100'000, clear, 2 * fullHd), 2 * fullHd);
    besidePlain("an empty sky", std::make_shared<const Show>(Show{.settings = clear}), fullHd);
    besidePlain(
        "an empty sky over water",
        std::make_shared<const Show>(Show{.settings = {.smoke = 0, .scene = {.type = SceneType::Lake}}}),
        fullHd);
}

} // namespace kamuro::bench
