#include "core/io/kamuro_file.h"
#include "core/model/dice.h"
#include "core/render/renderer.h"
#include "core/sim/framing.h"
#include "core/sim/shell.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

namespace kamuro::test {

class ExtremesTest : public QObject {
    Q_OBJECT

    /// Sets about half of the numbers to one end of their range, and every choice to any option.
    template <class Owner>
    static void shuffle(const Fields<Owner>& table, Owner& owner, Dice dice)
    {
        for (std::size_t index = 0; index < table.size(); ++index) {
            const Field<Owner>& entry = table[index];
            const double luck = dice[index].unit();
            const auto* choice = std::get_if<kind::Choice>(&entry.kind);
            const std::optional<kind::Number> number = numberOf(entry);
            if (!entry.exists(owner))
                continue;
            if (choice != nullptr) {
                entry.set(owner, static_cast<int>(luck * static_cast<double>(choice->options.size())));
            } else if (number && luck < 0.5) {
                const double end = luck < 0.25 ? number->range.min : number->range.max;
                entry.set(owner, std::holds_alternative<kind::Count>(entry.kind)
                                     ? Value(static_cast<int>(end))
                                     : Value(end));
            }
        }
    }

private slots:
    void anyValuesInRangeFlyDrawAndSurviveSaving()
    {
        int accepted = 0;
        Renderer renderer;
        for (int trial = 0; trial < 150; ++trial) {
            const Dice dice(trial);
            Preset wild{.name = "Wild", .layers = {Layer{}}};
            shuffle(presetFields(), wild, dice[0]);
            wild.cake.shots = std::min(wild.cake.shots, 4);
            if (trial % 3 == 0)
                wild.layers[0].children.emplace_back();
            forEachLayer(wild.layers, [&](Layer& layer) {
                shuffle(layerFields(), layer, dice[1][layer.children.size()]);
                layer.stars = 1 + trial % 7;
                layer.effect = 0;
            });
            const Result<PresetRef> preset = checkedPreset(wild);
            if (!preset)
                continue;
            ++accepted;
            Show show = soloShow(*preset);
            show.cues.editEach([&](Cue& cue) { shuffle(cueFields(), cue, dice[2]); });
            show.settings.wind = 30 * dice[3].signedUnit();
            show.settings.frame = fittedFrame(show);

            const auto reopened = parseKamuroText(showText(show));
            QVERIFY2(reopened, reopened ? "" : qPrintable(reopened.error().message));
            QVERIFY2(isCopyOf(*reopened->presets()[0], **preset), showText(show));
            for (const Bloom& bloom : bloomsOf(**preset, Schedule(show).first().launch))
                QVERIFY2(std::ranges::all_of(bloom.places,
                                             [](Vec3 place) { return std::isfinite(place.length()); }),
                         showText(show));
            const Scene scene = Scene::of(std::make_shared<const Show>(show), {97, 61});
            renderer.render(scene, show.cues[0].time + extentOf(**preset).burn * dice[4].unit());
            QVERIFY2(std::isfinite(renderer.trailLight()), showText(show));
        }
        QVERIFY(accepted > 100);
    }
};

const bool extremesTestAdded = addSuite<ExtremesTest>();

} // namespace kamuro::test

#include "extremes_test.moc"
