#include "core/compose/endless_show.h"
#include "core/format/built_in.h"
#include "core/render/renderer.h"
#include "tests/benchmarks/measures.h"
#include "tests/support/samples.h"

namespace kamuro::bench {

/// Composes an endless show second by second, over the lake. Every 20 s, six frames in a row are
/// timed, and an hour counts with its median frame.
void benchEndless()
{
    constexpr int hours = 12;
    constexpr int secondsApart = 20;
    constexpr int framesInRun = 6;
    EndlessShow endless(test::lakeShow(), {.presets = builtInPresets()});
    Renderer renderer;
    std::vector<double> hourlyMs;
    double longestActMs = 0;
    for (int hour = 0; hour < hours; ++hour) {
        std::vector<double> frameMs;
        for (int second = hour * 3600; second < (hour + 1) * 3600; ++second) {
            RenderSetup setup{.size = {1280, 720}, .keepsTrails = true};
            longestActMs = std::max(longestActMs, millisecondsOf([&] { setup.show = endless.at(second); }));
            if (second % secondsApart != 0)
                continue;
            renderer.render(setup, second);
            for (int frame = 1; frame <= framesInRun; ++frame)
                frameMs.push_back(millisecondsOf([&] { renderer.render(setup, second + frame / 60.0); }));
        }
        hourlyMs.push_back(median(frameMs));
        if (hour == 0 || hour == hours - 1)
            printMemory(QStringLiteral("an endless show after hour %1").arg(hour + 1), megabytes());
    }
    printRow("a frame of an endless show, 1280×720: hour 12 over hour 1", hourlyMs.back(), hourlyMs.front());
    printRow("composing its slowest act over a frame at 60 a second", longestActMs, 1000.0 / 60);
}

} // namespace kamuro::bench
