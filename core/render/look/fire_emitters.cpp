#include "core/render/look/fire_emitters.h"

namespace kamuro {
namespace {

using SplatKind = FireEmitter::SplatKind;
using Way = FireEmitter::Way;

// All numbers are for a heart of 130 m, and fluxes for a metre of its line.
constexpr Light peach{1, 0.5F, 0.16F};
constexpr Light paleGold{1, 0.52F, 0.27F};
constexpr Light gold{1, 0.36F, 0.13F};
constexpr Light copper{1, 0.24F, 0.08F};
constexpr Light whiteHeat{1, 0.8F, 0.6F};
/// In a silver figure, sparks are hardly warmer than its stars.
constexpr double silverTint = 0.6;
constexpr double ownTint = 0.88;
constexpr double spinCarrying = 0.9;
constexpr double tailMetres = 23;
constexpr double openingLight = 0.5;
/// A figure is nearly still this many seconds before its hold starts.
constexpr double standingLead = 0.25;
constexpr double fireStarsInPen = 5;
constexpr Range penSeconds{0.004, 0.15};

FireEmitter flyingFlames()
{
    return {.splatKind = SplatKind::Blob,
            .rate = 120,
            .flux = 7,
            .life = 1,
            .shortest = 0.35,
            .unevenness = 0.2,
            .spread = 4,
            .damping = 6,
            .inward = 19,
            .swirl = 0.8,
            .swirlMetres = 13,
            .slowSpeed = 45,
            .radius = 0.85,
            .hot = peach,
            .hotTint = 0.45,
            .coldTint = 1};
}

FireEmitter grains()
{
    return {.rate = 520,
            .flux = 3.4,
            .life = 1.9,
            .shortest = 0.3,
            .unevenness = 0.55,
            .spread = 3.2,
            .straying = 2.5,
            .damping = 4,
            .inward = 16,
            .driftSpread = 0.15,
            .swirl = 0.5,
            .swirlMetres = 13,
            .slowSpeed = 45,
            .hot = paleGold,
            .cold = gold,
            .hotTint = 0.4,
            .coldTint = 0.15};
}

/// The few bright sparks that leave a tail.
FireEmitter strays()
{
    return {.splatKind = SplatKind::Streak,
            .rate = 16,
            .flux = 2,
            .life = 1.1,
            .shortest = 0.2,
            .unevenness = 0.9,
            .spread = 38,
            .damping = 3.5,
            .carried = 0.7,
            .rise = -3,
            .streakSeconds = 0.035,
            .hot = paleGold,
            .cold = gold};
}

/// Threads of smoke, in the light of their stars.
FireEmitter flyingWisps()
{
    return {.splatKind = SplatKind::Blob,
            .rate = 34,
            .flux = 1.5,
            .life = 1.9,
            .shortest = 0.7,
            .unevenness = 0.25,
            .spread = 2,
            .inward = 16,
            .swirl = 1.5,
            .swirlMetres = 17,
            .slowSpeed = 45,
            .radius = 1.5,
            .hotTint = 1,
            .coldTint = 1};
}

FireEmitter risingWisps()
{
    return {.splatKind = SplatKind::Blob,
            .rate = 13,
            .flux = 1.5,
            .life = 1.9,
            .shortest = 0.5,
            .unevenness = 0.12,
            .spread = 3,
            .damping = 2,
            .rise = 15,
            .swirl = 3.6,
            .swirlMetres = 19,
            .radius = 3,
            .hotTint = 1,
            .coldTint = 1};
}

FireEmitter flyingRopes()
{
    return {.rate = 1000,
            .flux = 10.5,
            .life = 1.9,
            .shortest = 0.35,
            .unevenness = 0.62,
            .patchiness = 0.3,
            .spread = 4.6,
            .straying = 2.5,
            .damping = 3.5,
            .inward = 17,
            .driftSpread = 0.15,
            .swirl = 0.8,
            .swirlMetres = 11,
            .slowSpeed = 45,
            .takesColor = true,
            .hot = paleGold,
            .cold = gold};
}

FireEmitter ropeHeads()
{
    FireEmitter heads = flyingFlames();
    heads.flux = 6;
    heads.life = 0.5;
    heads.hot = whiteHeat;
    return heads;
}

FireEmitter heldRopes()
{
    return {.rate = 800,
            .flux = 9,
            .life = 1.7,
            .shortest = 0.3,
            .unevenness = 0.6,
            .patchiness = 0.8,
            .spread = 8,
            .straying = 2,
            .damping = 3.5,
            .inward = 52,
            .driftSpread = 0.2,
            .swirl = 1.1,
            .swirlMetres = 11,
            .way = Way::Inward,
            .reach = 75,
            .takesColor = true,
            .hot = paleGold,
            .cold = gold};
}

/// The sparks that flash among ropes and rain.
FireEmitter twinklesIn(FireEmitter sparks)
{
    sparks.splatKind = SplatKind::Glint;
    sparks.rate = 6;
    sparks.flux = 1.5;
    sparks.life = 1.4;
    sparks.unevenness = 0.3;
    sparks.spread *= 2;
    sparks.radius = 0.1;
    sparks.hot = whiteHeat;
    sparks.cold = whiteHeat;
    return sparks;
}

FireEmitter tongues()
{
    return {.splatKind = SplatKind::Blob,
            .rate = 150,
            .flux = 15,
            .life = 1.1,
            .shortest = 0.35,
            .unevenness = 0.12,
            .patchiness = 0.3,
            .spread = 3.4,
            .damping = 2.6,
            .rise = 21,
            .driftSpread = 0.1,
            .swirl = 2.6,
            .swirlMetres = 13,
            .way = Way::Up,
            .reach = 14,
            .radius = 1.4,
            .hot = peach,
            .hotTint = 0.3,
            .coldTint = 1};
}

FireEmitter risingEmbers()
{
    return {.splatKind = SplatKind::Streak,
            .rate = 12,
            .flux = 2,
            .life = 1.9,
            .shortest = 0.3,
            .unevenness = 0.8,
            .spread = 26,
            .straying = 0.5,
            .damping = 2.2,
            .rise = 24,
            .driftSpread = 0.6,
            .swirl = 5,
            .swirlMetres = 30,
            .streakSeconds = 0.045,
            .hot = paleGold,
            .cold = gold};
}

FireEmitter crumbs()
{
    return {.splatKind = SplatKind::Streak,
            .rate = 45,
            .flux = 6,
            .life = 1.3,
            .shortest = 0.3,
            .unevenness = 0.8,
            .dyingSeconds = 0.6,
            .spread = 13,
            .damping = 3,
            .rise = -6,
            .driftSpread = 0.6,
            .streakSeconds = 0.04,
            .hot = paleGold,
            .cold = copper};
}

FireEmitter darts()
{
    return {.splatKind = SplatKind::Streak,
            .rate = 300,
            .flux = 8.5,
            .life = 0.22,
            .shortest = 0.5,
            .unevenness = 0.45,
            .spread = 170,
            .straying = 0.25,
            .damping = 8,
            .carried = 0.9,
            .streakSeconds = 0.16,
            .forks = 3,
            .forkShare = 0.6,
            .forkMetres = 4.2,
            .stem = 1.6,
            .takesColor = true,
            .hot = whiteHeat,
            .cold = paleGold};
}

/// The short sparks at the centre of a sparkler.
FireEmitter fizz()
{
    return {.rate = 320,
            .flux = 3.6,
            .life = 0.25,
            .unevenness = 0.7,
            .spread = 24,
            .damping = 8,
            .carried = 0.9,
            .takesColor = true,
            .hot = whiteHeat,
            .cold = paleGold};
}

/// The sparks around a stationary star.
FireEmitter spatter()
{
    return {.rate = 130,
            .flux = 15,
            .life = 0.5,
            .shortest = 0.3,
            .unevenness = 0.85,
            .spread = 22,
            .straying = 0.6,
            .damping = 6,
            .hot = whiteHeat,
            .cold = gold,
            .hotTint = 0.3};
}

FireEmitter rain()
{
    return {.splatKind = SplatKind::Streak,
            .rate = 170,
            .flux = 8.5,
            .life = 2.1,
            .shortest = 0.25,
            .unevenness = 0.6,
            .patchiness = 0.4,
            .spread = 7,
            .straying = 1,
            .damping = 2,
            .carried = 1,
            .rise = -25,
            .driftSpread = 0.3,
            .way = Way::Down,
            .reach = 38,
            .streakSeconds = 0.025,
            .hot = paleGold,
            .cold = gold};
}

FireEmitter drops()
{
    return {.splatKind = SplatKind::Streak,
            .rate = 9,
            .flux = 9,
            .life = 2.2,
            .shortest = 0.5,
            .unevenness = 0.6,
            .patchiness = 0.4,
            .spread = 10,
            .straying = 0.8,
            .damping = 2,
            .carried = 1,
            .rise = -38,
            .driftSpread = 0.25,
            .way = Way::Down,
            .reach = 38,
            .streakSeconds = 0.8,
            .hot = paleGold,
            .cold = gold};
}

FireEmitter glitter()
{
    return {.rate = 300,
            .flux = 4.4,
            .life = 1.1,
            .shortest = 0.15,
            .unevenness = 0.75,
            .spread = 16,
            .straying = 0.6,
            .damping = 4,
            .rise = -2.5,
            .driftSpread = 0.8,
            .hot = whiteHeat,
            .cold = gold,
            .hotTint = 0.4,
            .coldTint = 0.1};
}

FireEmitter glints()
{
    return {.splatKind = SplatKind::Glint,
            .rate = 44,
            .flux = 9,
            .life = 1.5,
            .shortest = 0.12,
            .unevenness = 0.6,
            .spread = 22,
            .damping = 4,
            .rise = -2.5,
            .driftSpread = 0.8,
            .radius = 3,
            .hot = whiteHeat,
            .cold = whiteHeat,
            .hotTint = 0.3,
            .coldTint = 0.3};
}

FireEmitter pops()
{
    return {.splatKind = SplatKind::Streak,
            .rate = 2.2,
            .flux = 3.2,
            .life = 0.8,
            .shortest = 0.6,
            .unevenness = 0.35,
            .spread = 36,
            .damping = 5,
            .carried = 0.9,
            .rise = -2,
            .streakSeconds = 0.1,
            .forks = 12,
            .forkShare = 1,
            .forkMetres = 5.5,
            .stem = 0.05,
            .hot = whiteHeat,
            .cold = paleGold};
}

FireEmitter penSparks()
{
    return {.splatKind = SplatKind::Streak,
            .rate = 4500,
            .flux = 900,
            .life = 0.05,
            .shortest = 0.3,
            .unevenness = 0.5,
            .isOfPen = true,
            .spread = 1400,
            .damping = 42,
            .streakSeconds = 0.025,
            .forks = 3,
            .forkShare = 0.4,
            .forkMetres = 4,
            .hot = whiteHeat,
            .cold = gold};
}

FireEmitter penTip()
{
    return {.splatKind = SplatKind::Blob,
            .rate = 6000,
            .flux = 520,
            .life = 0.006,
            .isOfPen = true,
            .radius = 3,
            .hot = whiteHeat,
            .cold = whiteHeat};
}

} // namespace

std::vector<FireEmitter> fireEmittersOf(const FireLook& fire)
{
    const Fire& amounts = fire.amounts;
    const bool stands = std::isfinite(fire.standsAt);
    std::vector<FireEmitter> emitters;
    const auto add = [&](FireEmitter emitter, double amount, Range ages = {-HUGE_VAL, HUGE_VAL}) {
        if (amount <= 0)
            return;
        emitter.ages = ages;
        // The fire of a figure that spins turns with it.
        if (stands && std::isinf(ages.max) && emitter.dyingSeconds == 0)
            emitter.carried = std::max(emitter.carried, spinCarrying);
        emitter.flux *= amount * fire.flux;
        emitter.rate *= std::sqrt(amount) * fire.density;
        for (double* length :
             {&emitter.spread, &emitter.inward, &emitter.rise, &emitter.swirl, &emitter.swirlMetres,
              &emitter.slowSpeed, &emitter.reach, &emitter.radius, &emitter.forkMetres})
            *length *= fire.weight;
        if (amounts.metal == Metal::Silver) {
            emitter.hotTint = std::max(emitter.hotTint, silverTint);
            emitter.coldTint = std::max(emitter.coldTint, 0.7 * silverTint);
        }
        // The shades of an area would be lost among sparks of one colour.
        if (fire.isArea || (emitter.takesColor && amounts.metal == Metal::None)) {
            emitter.hotTint = std::max(emitter.hotTint, ownTint);
            emitter.coldTint = 1;
        }
        emitters.push_back(emitter);
    };
    // While a held figure opens, inward tails would cross its lines.
    const auto addFlying = [&](FireEmitter emitter, double amount) {
        emitter.inward *= stands ? 0 : 1;
        emitter.way = Way::Tail;
        emitter.reach = tailMetres;
        if (fire.litInSecond == 0)
            add(emitter, amount * (stands ? openingLight : 1), {-HUGE_VAL, fire.standsAt - standingLead});
    };
    addFlying(flyingFlames(), amounts.flames);
    addFlying(grains(), amounts.grains);
    addFlying(strays(), amounts.embers);
    addFlying(flyingRopes(), amounts.ropes);
    addFlying(ropeHeads(), amounts.ropes);
    addFlying(twinklesIn(flyingRopes()), amounts.ropes);
    addFlying(flyingWisps(), amounts.glow * (0.12 + 0.88 * amounts.flames));
    if (stands) {
        const Range held{fire.standsAt - standingLead, HUGE_VAL};
        add(tongues(), amounts.flames, held);
        add(risingEmbers(), amounts.embers, held);
        add(heldRopes(), amounts.ropes, held);
        add(spatter(), amounts.ropes + 0.4 * amounts.flames + 0.15 * amounts.drips, held);
        add(twinklesIn(heldRopes()), amounts.ropes, held);
        add(risingWisps(), amounts.glow * (0.35 + 0.65 * amounts.flames), held);
    }
    add(crumbs(), fire.crumbles ? amounts.embers : 0);
    add(darts(), amounts.darts);
    add(fizz(), amounts.darts);
    add(rain(), amounts.drips);
    add(drops(), amounts.drips);
    add(twinklesIn(rain()), amounts.drips);
    // A stationary line gets less glitter, because there it does not spread out behind the stars.
    add(glitter(), amounts.glints * (stands ? 0.4 : 1));
    add(glints(), amounts.glints);
    add(pops(), amounts.crackle);
    if (fire.litInSecond > 0) {
        const double seconds = std::clamp(fireStarsInPen / fire.litInSecond, penSeconds.min, penSeconds.max);
        // The pen, the bright point where a figure is being written, has the same light at any writing speed.
        const double fireStars = fire.litInSecond * seconds / 2;
        for (FireEmitter emitter : {penTip(), penSparks()}) {
            emitter.flux /= fireStars;
            emitter.rate /= std::min(fireStars, fireStarsInPen) * fire.density;
            add(emitter, 1, {0, seconds});
        }
    }
    return emitters;
}

} // namespace kamuro
