#include "core/format/built_in.h"
#include "core/presets/figure_styles.h"
#include "core/schedule/framing.h"
#include "tests/benchmarks/barrage.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace kamuro::bench {
namespace {

void evenness(const std::vector<double>& times)
{
    constexpr int around = 15;
    std::vector<std::array<double, 3>> jolts;
    for (int frame = around; frame < finaleFrames - around; ++frame) {
        const double usual = median({times.begin() + frame - around, times.begin() + frame + around + 1});
        jolts.push_back({times[frame] / usual, times[frame], usual});
    }
    std::ranges::sort(jolts);
    const auto& [ratio, own, usual] = jolts[jolts.size() * 99 / 100];
    printRow("the lake show's finale: the 99th-percentile frame over those around it", own, usual);
}

void closeUp(const QString& work, const RenderSetup& setup, double wideMs)
{
    std::vector<double> times = bestFrameTimes(setup, finale);
    std::ranges::sort(times);
    printRow(work + ": the 99th-percentile frame over a frame", times[times.size() * 99 / 100], wideMs);
}

/// In from the front, through the middle of the bursts, and out along their row.
RenderSetup amongTheStars()
{
    Show show = *lakeSetup().show;
    show.settings.camera.keys = {
        {{{30, 130, 150}, {0, 160, 0}, 60}, CameraKeyId::fresh(), finale.min},
        {{{-30, 160, 40}, {20, 165, -20}, 60}, CameraKeyId::fresh(), finale.min + 10},
        {{{-130, 170, 10}, {0, 160, 0}, 60}, CameraKeyId::fresh(), finale.max}};
    return liveSetup(std::make_shared<const Show>(show), fullHd);
}

void qualities()
{
    constexpr double busiest = 113;
    const RenderSetup live = lakeSetup();
    const RenderSetup exact = RenderSetup::of(live.show, live.size);
    Renderer renderer;
    const Contender liveFrame = [&] { return median(frameTimes(renderer, live, busiest, 30)); };
    race(
        "an exact frame of the lake show's busiest second over a live one",
        [&] { return median(frameTimes(renderer, exact, busiest, 30)); }, liveFrame);
    race(
        "the sketch of a cold jump there over a live frame",
        [&] {
            Renderer cold;
            cold.render(live, -100);
            return millisecondsOf([&] { cold.render(live, busiest, Renderer::Pass::Sketch); });
        },
        liveFrame);
}

/// As `kamuro profile` has it, for the four seconds with the most particles.
void coldJump()
{
    const QString lake = QStringLiteral(KAMURO_SOURCE) + "/tests/fixtures/lake.kshow";
    test::Program program;
    double seekMs = HUGE_VAL;
    double frameMs = HUGE_VAL;
    for (int round = 0; round < 6; ++round) {
        if (program.run({"profile", lake, "--from", "111", "--to", "115", "--fps", "60"}) != 0)
            qFatal("%s", qUtf8Printable(program.messages()));
        const QJsonDocument profile = QJsonDocument::fromJson(program.output());
        seekMs = std::min(seekMs, profile["seek_ms"].toDouble());
        frameMs = std::min(frameMs, profile["frame_ms"]["median"].toDouble());
    }
    printRow("a jump into the lake show's busiest four seconds over their median frame", seekMs, frameMs);
}

} // namespace

void benchLake()
{
    qualities();
    const std::vector<double> wide = bestFrameTimes(lakeSetup(), finale);
    printRow("a frame of the lake show's finale over one at 60 a second", median(wide), 1000.0 / 60);
    evenness(wide);
    closeUp("the finale from among its stars", amongTheStars(), median(wide));
    RenderSetup zoomed = lakeSetup();
    zoomed.viewpoint.zoom = 3;
    closeUp("the finale at a zoom of 3", zoomed, median(wide));

    coldJump();
}

void benchFigures()
{
    const auto heldFrame = [](const PresetRef& preset) {
        return [setup = liveSetup(std::make_shared<const Show>(soloShow(preset)), fullHd)] {
            Renderer renderer;
            return median(frameTimes(renderer, setup, 3, 60));
        };
    };
    Preset name = *test::presetFrom(
        R"("caliber": 150, "layers": [{"shape": {"type": "text", "text": "Alexandra & Maximilian", "bold": false, "centreLines": true}}])");
    for (const PresetRef& style : builtInStyles()) {
        name.layers.front().fire = fireOf(*style);
        race("a held name in the style " + style->name + " over a frame", heldFrame(resolveDefaults(name)),
             finaleFrame(), 2);
    }
    const PresetRef flag = test::presetFrom(
        R"("caliber": 150, "layers": [{"stars": 5000, "brightness": 0.1, "shape": {"type": "picture", "filled": true, "outline": [)"
        R"({"points": "-3,-2 0,-2 0,2 -3,2 -3,-2", "color": "red"}, {"points": "0,-2 3,-2 3,2 0,2 0,-2", "color": "white"}]}}])");
    race("a filled flag of 5,000 stars over a frame", heldFrame(flag), finaleFrame(), 2);
}

void benchStills()
{
    const auto stillOf = [](const RenderSetup& setup, double time) {
        return [=] { return millisecondsOf([&] { Renderer().render(setup, time); }); };
    };
    RenderSetup photograph = lakeSetup();
    photograph.shutter = 5;
    race("a 5-second exposure of the finale over a frame", stillOf(photograph, 114), finaleFrame(), 2);
    const Contender spinning =
        stillOf(liveSetup(test::fixtureShow(QStringLiteral("spinning-200.kshow")), fullHd), 8.5);
    race("a still of 120,000 spinning stars over a frame", spinning, finaleFrame(), 2);
}

} // namespace kamuro::bench
