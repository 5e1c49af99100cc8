#include "core/describe/phrase.h"

#include <algorithm>

namespace kamuro {

bool Phrase::isEmpty() const
{
    return !namesSomething() && traits.isEmpty() && times == 1 && !multiplier && !burn && !height &&
           !liftTime;
}

bool Phrase::isOnly(const char* effect) const
{
    return effects.size() == 1 && effects.first() == wordSpelled(QString::fromLatin1(effect));
}

bool Phrase::hasBody() const
{
    return !effects.isEmpty() && effectOf(form()).rank != word::Effect::Rank::Finish;
}

bool Phrase::isOnGround() const
{
    return !effects.isEmpty() && effectOf(form()).rank == word::Effect::Rank::Ground;
}

bool Phrase::needsColor() const
{
    constexpr double dimmestColoredStar = 0.9;
    return !effects.isEmpty() && colors.isEmpty() && std::ranges::all_of(effects, [](const Word* word) {
        const word::Effect& effect = effectOf(word);
        const Layer& stars = effect.preset->layers.front();
        const bool shines = stars.brightness >= dimmestColoredStar || stars.emission.duration > 0;
        return effect.color.isEmpty() && shines && !stars.sparks.shown() && stars.strobe == 0 &&
               stars.palette.isEmpty() && stars.changes.isEmpty();
    });
}

const Word* Phrase::form() const
{
    // Among effects of equal rank the last wins, as it is the noun.
    return *std::max_element(effects.rbegin(), effects.rend(), [](const Word* first, const Word* second) {
        return effectOf(first).rank < effectOf(second).rank;
    });
}

void Phrase::absorb(const Phrase& other)
{
    colors += other.colors;
    for (const Word* effect : other.effects) {
        if (!effects.contains(effect))
            effects.append(effect);
    }
    for (const auto& trait : other.traits) {
        if (!traits.contains(trait))
            traits.append(trait);
    }
    asShell = asShell || other.asShell;
    times = std::max(times, other.times);
    multiplier = other.multiplier ? other.multiplier : multiplier;
    burn = other.burn ? other.burn : burn;
    height = other.height ? other.height : height;
    liftTime = other.liftTime ? other.liftTime : liftTime;
}

const word::Effect& effectOf(const Word* effect)
{
    return std::get<word::Effect>(effect->meaning);
}

const word::Color& colorOf(const Word* color)
{
    return std::get<word::Color>(color->meaning);
}

} // namespace kamuro
