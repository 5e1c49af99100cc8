#pragma once

#include "core/describe/phrase.h"

/// The look of one phrase: its built-in preset, resized and recoloured.
namespace kamuro {

/// The parameters of a shot that do not come from its phrases. Millimetres, metres and seconds.
struct ShotParameters {
    double caliber = 75;
    bool lasting = false;  ///< It burns for long, and is no cake.
    bool asComets = false; ///< Where no effect is named, single stars rise from the ground.
    bool inCandle = false; ///< The same applies where the only effect named is "stars".
    std::optional<double> height;
    std::optional<double> liftTime;
};

/// One phrase as a preset of its own. It must have an effect.
Preset builtPhrase(Phrase phrase, const ShotParameters& order);
/// Copies the distinctive look of `lender`, such as its strobe or its crackle, to `layer`.
void copyLook(Layer& layer, const Layer& lender);
/// Gives a layer the colours of a phrase, and the trail that they imply.
void colorLayer(Layer& layer, const Phrase& phrase);
/// The trail that a phrase's colours imply.
SparkType trailOf(const Phrase& phrase);

} // namespace kamuro
