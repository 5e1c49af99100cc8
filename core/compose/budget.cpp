#include "core/compose/budget.h"

#include "core/cues/cue_edits.h"
#include "core/model/preset/effect_kind.h"
#include "core/schedule/schedule.h"
#include "core/text/shown_name.h"

#include <algorithm>

namespace kamuro {
namespace {

/// Shares of the limits on shells and on money.
struct Spending {
    double shells = 0;
    double money = 0;

    double most() const { return std::max(shells, money); }
};

Result<Spending> spendingOf(const Preset& preset, const Show& show, const ComposeOptions& options)
{
    const std::optional<double> price =
        options.budget > 0 ? priceOfCue(show.prices, preset, preset.tubes().size()) : 0;
    if (!price)
        return Error{Tr::tr("“%1” has no price, so a budget cannot be kept. Give the largest calibre a price "
                            "in the summary.")
                         .arg(shownName(preset.name))};
    return Spending{options.mostShells > 0 && kindOf(preset) == EffectKind::Shell ? 1.0 / options.mostShells
                                                                                  : 0,
                    options.budget > 0 ? *price / options.budget : 0};
}

Result<Spending> spendingOf(const Show& show, const ComposeOptions& options)
{
    Spending sum;
    const Schedule schedule(show);
    for (const PresetRef& preset : show.presets) {
        const int uses = schedule.usesOf(preset->id);
        const Result<Spending> each = uses > 0 ? spendingOf(*preset, show, options) : Spending();
        if (!each)
            return each;
        sum = {sum.shells + uses * each->shells, sum.money + uses * each->money};
    }
    return sum;
}

} // namespace

Result<double> excessOf(const Show& show, const ComposeOptions& options)
{
    const Result<Spending> spending = spendingOf(show, options);
    return spending ? Result(spending->most()) : spending.error();
}

Result<Show> withinBudget(Show show, const ComposeOptions& options)
{
    // For the rounding of sums.
    constexpr double whole = 1 + 1e-9;
    Result<Spending> spending = spendingOf(show, options);
    if (!spending || spending->most() <= whole)
        return spending ? Result(show) : spending.error();
    const Range seconds = options.range.value_or(Range{0, HUGE_VAL});
    CueResolver resolver(show);
    QList<Shot> shots;
    for (const Cue& cue : show.cues.toList()) {
        if (!cue.visit([](const auto& own) { return own.composed; }) || !seconds.holds(cue.time()) ||
            !show.fires(cue))
            continue;
        show.cues.remove(cue.id());
        shots += shotsIn(copiesOf(asCues(resolver.firedBy(cue))));
    }
    QMap<double, int> together;
    for (const Shot& shot : std::as_const(shots))
        ++together[shot.time];
    constexpr int wallShots = 10;
    double lastWall = -1;
    for (const auto& [time, count] : together.asKeyValueRange())
        lastWall = count >= wallShots ? time : lastWall;
    std::ranges::stable_sort(shots, {}, [&](const Shot& shot) {
        return std::pair(shot.time == lastWall, Rng(shot.seed)[qRound64(1000 * shot.time)].bits());
    });
    for (const Shot& shot : std::as_const(shots)) {
        const Spending own = *spendingOf(*show.preset(shot.preset), show, options);
        if ((spending->shells > whole && own.shells > 0) || (spending->money > whole && own.money > 0))
            spending = Spending{spending->shells - own.shells, spending->money - own.money};
        else
            show.cues.put(shot);
    }
    if (spending->most() > whole)
        return Error{Tr::tr("The cues that are kept are over the limit already.")};
    return show;
}

} // namespace kamuro
