#include "core/schedule/framing.h"
#include "core/sim/shell.h"
#include "tests/benchmarks/measures.h"
#include "tests/support/samples.h"

namespace kamuro::bench {

void benchMorphs()
{
    const auto morphOf = [](int stars) {
        return test::presetFrom(
            QString(
                R"("caliber": 200, "layers": [{"shape": {"type": "text", "text": "Will you marry me?"}, "stars": %1, "morphs": [{"shape": "heart"}]}])")
                .arg(stars));
    };
    const auto flying = [&](int stars) {
        return [preset = morphOf(stars)] {
            return millisecondsOf([&] { flyWithFire(*preset, launchOf({}, *preset, 0), Part::Burst); });
        };
    };
    race("matching and flying a morph of 5,000 stars over 500", flying(5000), flying(500));
    // This is what an edit does on the window's thread.
    const auto framing = [&](int stars) {
        return
            [preset = morphOf(stars)] { return millisecondsOf([&] { soloShow(resolveDefaults(*preset)); }); };
    };
    race("framing a morph of 5,000 stars over 500", framing(5000), framing(500));
}

} // namespace kamuro::bench
