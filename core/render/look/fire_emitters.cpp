#include "core/render/look/fire_emitters.h"

namespace kamuro {
namespace {

using Mark = FireEmitter::Mark;
using Way = FireEmitter::Way;

// All numbers are for a heart of 130 m, and fluxes for a metre of its line.
constexpr Light peach{1, 0.42F, 0.13F};
constexpr Light paleGold{1, 0.53F, 0.24F};
constexpr Light gold{1, 0.36F, 0.1F};
constexpr Light copper{1, 0.22F, 0.04F};
constexpr Light whiteHeat{1, 0.82F, 0.58F};
/// In a silver figure, sparks are hardly warmer than its stars.
constexpr double silverTint = 0.72;
constexpr double spinCarrying = 0.9;
constexpr double tailMetres = 30;
constexpr double openingLight = 0.5;
/// A figure is nearly still so many seconds before it stands.
constexpr double standingLead = 0.25;
constexpr double wicksInPen = 5;
constexpr Range penSeconds{0.004, 0.15};

FireEmitter flyingFlames()
{
    return {.mark = Mark::Blob,
            .rate = 90,
            .flux = 7,
            .life = 0.85,
            .shortest = 0.45,
            .unevenness = 0.35,
            .spread = 4,
            .damping = 6,
            .inward = 22,
            .rise = -3,
            .swirl = 0.7,
            .swirlMetres = 9,
            .slowSpeed = 45,
            .radius = 1.05,
            .hot = peach,
            .hotTint = 0.42,
            .coldTint = 1};
}

FireEmitter grains()
{
    return {.rate = 330,
            .flux = 3.6,
            .life = 1.4,
            .shortest = 0.35,
            .unevenness = 0.75,
            .spread = 3.8,
            .damping = 5,
            .inward = 22,
            .rise = -3,
            .driftSpread = 0.15,
            .slowSpeed = 45,
            .hot = paleGold,
            .cold = gold,
            .hotTint = 0.45};
}

/// The few bright sparks that leave a tail.
FireEmitter strays()
{
    return {.mark = Mark::Streak,
            .rate = 7,
            .flux = 0.7,
            .life = 1.1,
            .shortest = 0.3,
            .unevenness = 0.9,
            .spread = 26,
            .damping = 3,
            .rise = -3,
            .streakSeconds = 0.035,
            .hot = paleGold,
            .cold = gold};
}

FireEmitter flyingRopes()
{
    return {.rate = 800,
            .flux = 9,
            .life = 1.4,
            .shortest = 0.4,
            .unevenness = 0.55,
            .spread = 5,
            .damping = 5,
            .inward = 24,
            .rise = -3,
            .driftSpread = 0.15,
            .slowSpeed = 45,
            .hot = paleGold,
            .cold = gold};
}

FireEmitter ropeHeads()
{
    FireEmitter heads = flyingFlames();
    heads.flux = 4.5;
    heads.life = 0.4;
    heads.hot = whiteHeat;
    return heads;
}

FireEmitter heldRopes()
{
    return {.rate = 480,
            .flux = 11,
            .life = 1.4,
            .shortest = 0.35,
            .unevenness = 0.6,
            .spread = 11,
            .damping = 6,
            .inward = 44,
            .driftSpread = 0.2,
            .way = Way::Inward,
            .reach = 60,
            .hot = paleGold,
            .cold = copper};
}

FireEmitter tongues()
{
    return {.mark = Mark::Blob,
            .rate = 110,
            .flux = 15,
            .life = 0.95,
            .shortest = 0.4,
            .unevenness = 0.15,
            .spread = 1.2,
            .damping = 2.6,
            .rise = 22,
            .driftSpread = 0.1,
            .swirl = 3,
            .swirlMetres = 11,
            .way = Way::Up,
            .reach = 14,
            .radius = 1.25,
            .hot = peach,
            .hotTint = 0.2,
            .coldTint = 1};
}

FireEmitter risingEmbers()
{
    return {.mark = Mark::Streak,
            .rate = 6,
            .flux = 1.5,
            .life = 1.35,
            .shortest = 0.4,
            .unevenness = 0.85,
            .spread = 16,
            .damping = 2.2,
            .rise = 24,
            .driftSpread = 0.5,
            .swirl = 4,
            .swirlMetres = 30,
            .streakSeconds = 0.05,
            .hot = paleGold,
            .cold = gold};
}

FireEmitter crumbs()
{
    return {.mark = Mark::Streak,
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
    return {.mark = Mark::Streak,
            .rate = 110,
            .flux = 11,
            .life = 0.26,
            .shortest = 0.5,
            .unevenness = 0.55,
            .spread = 135,
            .damping = 7,
            .carried = 0.9,
            .streakSeconds = 0.11,
            .forks = 3,
            .forkShare = 0.55,
            .forkMetres = 2.6,
            .hot = whiteHeat,
            .cold = gold};
}

/// The short sparks at the heart of a sparkler.
FireEmitter fizz()
{
    return {.rate = 260,
            .flux = 5,
            .life = 0.25,
            .unevenness = 0.6,
            .spread = 30,
            .damping = 8,
            .carried = 0.9,
            .hot = whiteHeat,
            .cold = gold};
}

FireEmitter rain()
{
    return {.rate = 130,
            .flux = 4,
            .life = 1.7,
            .shortest = 0.3,
            .unevenness = 0.85,
            .spread = 6,
            .damping = 3,
            .carried = 1,
            .rise = -24,
            .driftSpread = 0.2,
            .way = Way::Down,
            .reach = 30,
            .hot = paleGold,
            .cold = copper};
}

FireEmitter drops()
{
    return {.mark = Mark::Streak,
            .rate = 5,
            .flux = 12,
            .life = 2.2,
            .shortest = 0.45,
            .unevenness = 0.8,
            .spread = 9,
            .damping = 3,
            .carried = 1,
            .rise = -29,
            .driftSpread = 0.2,
            .way = Way::Down,
            .reach = 30,
            .streakSeconds = 0.75,
            .hot = paleGold,
            .cold = gold};
}

FireEmitter glitter()
{
    return {.rate = 150,
            .flux = 6.5,
            .life = 1.2,
            .shortest = 0.15,
            .unevenness = 0.9,
            .spread = 22,
            .damping = 4,
            .rise = -2.5,
            .driftSpread = 0.8,
            .hot = whiteHeat,
            .cold = paleGold,
            .hotTint = 0.5,
            .coldTint = 0.5};
}

FireEmitter glints()
{
    return {.mark = Mark::Glint,
            .rate = 36,
            .flux = 9,
            .life = 1.4,
            .shortest = 0.15,
            .unevenness = 0.95,
            .spread = 24,
            .damping = 4,
            .rise = -2.5,
            .driftSpread = 0.8,
            .radius = 2,
            .hot = whiteHeat,
            .cold = whiteHeat,
            .hotTint = 0.3,
            .coldTint = 0.3};
}

FireEmitter pops()
{
    return {.mark = Mark::Streak,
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
    return {.mark = Mark::Streak,
            .rate = 4500,
            .flux = 520,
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
    return {.mark = Mark::Blob,
            .rate = 6000,
            .flux = 420,
            .life = 0.006,
            .isOfPen = true,
            .radius = 4,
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
            emitter.hotTint = silverTint;
            emitter.coldTint = silverTint;
        }
        emitters.push_back(emitter);
    };
    // While it opens, the tails of a figure that is to stand would cross its lines.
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
    if (stands) {
        const Range held{fire.standsAt - standingLead, HUGE_VAL};
        add(tongues(), amounts.flames, held);
        add(risingEmbers(), amounts.embers, held);
        add(heldRopes(), amounts.ropes, held);
        add(fizz(), amounts.ropes, held);
    }
    add(crumbs(), amounts.embers);
    add(darts(), amounts.darts);
    add(fizz(), amounts.darts);
    add(rain(), amounts.drips);
    add(drops(), amounts.drips);
    add(glitter(), amounts.glints);
    add(glints(), amounts.glints);
    add(pops(), amounts.crackle);
    if (fire.litInSecond > 0) {
        const double seconds = std::clamp(wicksInPen / fire.litInSecond, penSeconds.min, penSeconds.max);
        // The pen has as much light however fast it writes.
        const double wicks = fire.litInSecond * seconds / 2;
        for (FireEmitter emitter : {penTip(), penSparks()}) {
            emitter.flux /= wicks;
            emitter.rate /= std::min(wicks, wicksInPen) * fire.density;
            add(emitter, 1, {0, seconds});
        }
    }
    return emitters;
}

} // namespace kamuro
