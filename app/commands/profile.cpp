#include "app/commands/commands.h"
#include "app/commands/loaded_input.h"

#include <QElapsedTimer>

#include <algorithm>

namespace kamuro {
namespace {

double percentile(std::vector<double> values, double fraction)
{
    std::ranges::sort(values);
    const auto rank = static_cast<std::size_t>(std::ceil(fraction * static_cast<double>(values.size())));
    return std::round(values[std::max<std::size_t>(rank, 1) - 1] * 1000) / 1000;
}

template <class Work>
double millisecondsOf(Work work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

QJsonObject profileOf(const RenderSetup& setup, const FrameTimes& times)
{
    Renderer renderer;
    // The jump to the first frame is a seek, and seeks are timed separately.
    renderer.render(setup, times.from - 1 / times.rate);
    std::vector<double> frameMs;
    std::vector<double> particles;
    for (int frame = 0; frame < times.count(); ++frame) {
        frameMs.push_back(millisecondsOf([&] { renderer.render(setup, times.at(frame)); }));
        particles.push_back(renderer.particles());
    }
    const auto busiest = static_cast<int>(std::ranges::max_element(particles) - particles.begin());
    Renderer cold;
    cold.render(setup, optionSeconds.min);
    const double seekMs = millisecondsOf([&] { cold.render(setup, times.at(busiest)); });
    return {
        {"frames", times.count()},
        {"particles", QJsonObject{{"median", percentile(particles, 0.5)}, {"max", percentile(particles, 1)}}},
        {"frame_ms", QJsonObject{{"median", percentile(frameMs, 0.5)},
                                 {"p99", percentile(frameMs, 0.99)},
                                 {"max", percentile(frameMs, 1)}}},
        {"seek_ms", percentile({seekMs}, 1)},
    };
}

} // namespace

Exit runProfile(CommandLine& line)
{
    const TimeOptions options(line);
    const QSize size = line.size(CommandLine::Option::Size, {1920, 1080});
    const RenderQuality quality = line.quality(RenderQuality::live());
    const auto loaded = loadInput(line);
    if (const auto* exit = std::get_if<Exit>(&loaded))
        return *exit;
    const ShowRef& show = std::get<LoadedInput>(loaded).show;
    const ExportPlan plan{
        .soundSetup = {show}, .format = Format::Frames, .size = size, .times = options.of(*show)};
    if (const Result<> result = checkPlan(plan); !result)
        return fail(result.error());
    RenderSetup setup = plan.setup();
    setup.quality = quality;
    return printResult(profileOf(setup, plan.times));
}

} // namespace kamuro
