#include "core/sim/stage.h"

#include "core/base/smooth_step.h"
#include "core/model/preset/morphs.h"
#include "core/shapes/spots.h"
#include "core/sim/burst.h"

#include <numeric>

namespace kamuro {
namespace {

/// Fades a figure's light and sparks in while it arrives, and out while it departs.
void crossFade(Stage& stage)
{
    Layer& layer = stage.layer;
    LifeCurve fading;
    if (layer.isMorph())
        fading = {{0, 0}, {*layer.bloom / layer.life(), 1}};
    if (stage.departs())
        fading += {{1 - stage.departureSeconds / layer.life(), 1}, {1, 0}};
    layer.curves.brightness = productOf(layer.curves.brightness, fading);
    layer.curves.sparks = productOf(layer.curves.sparks, fading);
}

FigurePlaces placesOf(const Stage& stage, const Firing& firing, Rng rng)
{
    const Layer& layer = stage.layer;
    FigurePlaces figure{{}, stage.leaned(layer.offset, firing), *layer.diameter};
    for (const Spot& spot : spotsOf(layer.shape, *layer.stars, rng))
        figure.places.push_back(figure.middle + stage.leaned(spot.place, firing) * *layer.diameter);
    return figure;
}

void addRoutes(std::vector<Stage>& stages, const Firing& firing, Rng rng)
{
    FigurePlaces from = placesOf(stages.front(), firing, rng);
    std::vector<int> numbers(from.places.size());
    std::iota(numbers.begin(), numbers.end(), 0);
    auto unused = static_cast<int>(numbers.size());
    for (std::size_t index = 1; index < stages.size(); ++index) {
        Stage& stage = stages[index];
        FigurePlaces to = placesOf(stage, firing, rng);
        stage.arrival = std::make_shared<Routes>(from, to, stage.layer.transition.value_or(Transition()),
                                                 firing.progress);
        stages[index - 1].departure = stage.arrival;
        for (int star = 0; star < std::ssize(to.places); ++star) {
            const std::optional<int> source = stage.arrival->sourceOf(star);
            stage.starNumbers.push_back(source ? numbers[*source] : unused++);
        }
        numbers = stage.starNumbers;
        from = std::move(to);
    }
}

/// The offset of a layer's figure at a time since the first bloom time.
Vec3 offsetAt(const std::vector<Stage>& stages, double seconds)
{
    Vec3 offset = stages.front().layer.offset;
    for (const Stage& stage : std::span(stages).subspan(1))
        offset += (stage.layer.offset - offset) *
                  smoothStep(1 + (seconds - stage.sinceFirstBloom) / *stage.layer.bloom);
    return offset;
}

} // namespace

Vec3 Stage::leaned(Vec3 way, const Firing& firing) const
{
    return layer.depth == 0 && !lanceworkHeight ? way.rotated(firing.lean).tilted(-firing.pitch) : way;
}

std::vector<Stage> figuresOf(const Layer& layer)
{
    std::vector<Stage> stages{{layer}};
    if (layer.morphs.empty())
        return stages;
    stages.front().layer.morphs.clear();
    double seconds = *layer.hold;
    for (Layer morph : layer.morphs) {
        const double duration = morph.transition.value_or(Transition()).duration;
        stages.back().departureSeconds = duration;
        shareFlight(layer, morph);
        morph.emission.delay += *layer.bloom + seconds;
        morph.bloom = duration;
        stages.push_back({morph, 0, seconds + duration});
        seconds += duration + *morph.hold;
    }
    for (Stage& stage : stages) {
        Layer& figure = stage.layer;
        // Only the last figure falls and dies, and takes as long over it as the layer would.
        figure.burn = *figure.bloom + (stage.departs() ? 0 : layer.burnTime() - *layer.bloom);
        const double share = stage.departs() ? 0 : layer.burnTime() / *figure.burn;
        figure.burnSpread = std::min(layer.burnSpread * share, 1 - *figure.bloom / *figure.burn);
        figure.fade = *layer.fade * share;
        figure.hold = *figure.hold + stage.departureSeconds;
        figure.scatter = 0;
        crossFade(stage);
    }
    return stages;
}

std::vector<Stage> stagesOf(const Layer& layer, const Firing& firing, double time, Rng rng)
{
    std::vector<Stage> stages = figuresOf(layer);
    for (Stage& stage : stages)
        stage.lanceworkHeight =
            layer.depth == 0 && layer.isHeldFigure() ? firing.lanceworkHeight : std::nullopt;
    if (stages.size() > 1)
        addRoutes(stages, firing, rng);
    if (layer.heldSeconds() == 0 || (layer.spin == 0 && !layer.isAnimated()))
        return stages;

    // An animation on the beats starts on the one that is nearest to the bloom time.
    const double beat = firing.beatPhase + (time + layer.emission.delay + *layer.bloom) / firing.beatSeconds;
    const auto postures = std::make_shared<Postures>(
        layer, Postures::Beats{beat - std::round(beat), firing.beatSeconds},
        [&](double seconds) { return stages.front().leaned(offsetAt(stages, seconds), firing); });
    for (Stage& stage : stages)
        stage.postures = postures;
    return stages;
}

} // namespace kamuro
