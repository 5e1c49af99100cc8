#include "core/cuesheet/import/stated_effect.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/cuesheet/import/written_time.h"
#include "core/model/preset/recaliber.h"
#include "core/schedule/extent.h"
#include "core/text/shown_name.h"

#include <QRegularExpression>

#include <algorithm>

namespace kamuro {
namespace {

void stretchSpray(Preset& spray, double seconds)
{
    constexpr double longestSpray = 300;
    const double longer = seconds / spray.layers.front().emission.duration;
    for (Layer& layer : spray.layers) {
        if (layer.emission.duration == 0)
            continue;
        layer.emission.duration = std::min(layer.emission.duration * longer, longestSpray);
        layer.stars = static_cast<int>(std::clamp<double>(*layer.stars * longer, 1, limits::starsInLayer));
    }
}

} // namespace

bool saysChain(const QString& text)
{
    static const QRegularExpression chain(QStringLiteral(R"(\bchain(ed|s)?\b)"),
                                          QRegularExpression::CaseInsensitiveOption);
    return text.contains(chain);
}

bool isSpray(const Preset& preset)
{
    constexpr double shortestSpray = 0.5;
    return !preset.cake.isCake() && !preset.lift.hasHeight() &&
           preset.layers.front().emission.duration > shortestSpray;
}

void addGuess(Reading& reading, const QString& sentence)
{
    if (reading.guesses.contains(sentence))
        return;
    reading.guesses.append(sentence);
    reading.inWords += u' ' + sentence;
}

Result<Reading> cakeFilledWith(Preset shell, const Preset& box)
{
    const QString shown = shownName(shell.name);
    const auto shots = static_cast<int>(box.tubes().size());
    recaliber(shell, box.caliber);
    shell.cake = box.cake;
    if (shell.lift.hasFlight() && box.lift.hasFlight())
        shell.lift = box.lift;
    shell.category = Category::Cakes;
    shell.name = QStringLiteral("%1 Shot %2 Cake").arg(shots).arg(shell.name).left(limits::nameLength);
    const Result<PresetRef> checked = checkedPreset(shell);
    if (!checked)
        return checked.error();
    return Reading{
        .preset = *checked,
        .inWords =
            Tr::tr("The preset “%1” in each of the cake’s %2 tubes.").arg(shown, QString::number(shots)),
        .understood = true};
}

Result<Reading> adaptedPreset(Preset preset, const Hints& hints)
{
    if (hints.caliber && *hints.caliber != preset.caliber)
        recaliber(preset, *hints.caliber);
    if (hints.shots && preset.cake.isCake() && preset.cake.pattern != CakePattern::Custom)
        preset.cake.shots = *hints.shots;
    if (hints.seconds && isSpray(preset))
        stretchSpray(preset, *hints.seconds);
    const Result<PresetRef> checked = checkedPreset(preset);
    if (!checked)
        return checked.error();
    Reading reading{.preset = *checked,
                    .inWords = Tr::tr("The preset “%1”.").arg(shownName(preset.name)),
                    .understood = true};
    constexpr double noticeableFactor = 2;
    const double burn = extentOf(**checked).burn;
    if (hints.seconds && !preset.cake.isCake() && !isSpray(preset) &&
        std::max(*hints.seconds / burn, burn / *hints.seconds) > noticeableFactor)
        addGuess(reading, Tr::tr("It keeps its own burn, not the sheet’s %1 s.").arg(*hints.seconds));
    return reading;
}

void fitCakeLength(Reading& reading, const StatedEffect& stated)
{
    if (!reading.preset->cake.isCake() || (!stated.shotSpan && !stated.hints.seconds))
        return;
    Preset cake = *reading.preset;
    const double lift = cake.lift.hasFlight() ? stated.liftTime.value_or(*cake.lift.time) : 0;
    double span = stated.shotSpan ? *stated.shotSpan : toMicroseconds(*stated.hints.seconds - lift);
    if (span < 0) {
        addGuess(reading, Tr::tr("Its length is shorter than its lift, so all its shots leave at once."));
        span = 0;
    }
    span = std::min(span, limits::cakeSeconds);
    const double before = std::ranges::max(cake.tubes(), {}, &Tube::time).time;
    if (toMicroseconds(span - before) == 0)
        return;
    cake.cake.duration = span;
    for (Tube& tube : cake.cake.tubes)
        tube.time = before > 0 ? toMicroseconds(tube.time * span / before) : 0;
    if (const Result<PresetRef> checked = checkedPreset(cake))
        reading.preset = *checked;
}

} // namespace kamuro
