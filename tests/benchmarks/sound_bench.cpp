#include "tests/benchmarks/measures.h"
#include "tests/support/samples.h"
#include "tests/support/sounds.h"

namespace kamuro::bench {

void benchSound()
{
    constexpr Range busiest{150, 160};
    const SoundSetup river{test::fixtureShow(QStringLiteral("river-pitch.kshow"))};
    const auto mixing = [&](Range seconds) { return millisecondsOf([&] { test::mixOf(river, seconds); }); };
    printRow("the first 50 ms of sound in the river's finale over their length", mixing({154, 154.05}), 50);
    race(
        "mixing the river's finale over its length", [&] { return mixing(busiest); },
        [&] { return 1000 * (busiest.max - busiest.min); }, 3);
}

} // namespace kamuro::bench
