#include "core/describe/describe.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/describe/arrangement.h"
#include "core/describe/cake_builder.h"
#include "core/describe/open_quantities.h"
#include "core/describe/wording.h"
#include "core/schedule/extent.h"

#include "core/describe/cake_pattern.h"
#include <algorithm>

namespace kamuro {
namespace {

using Device = word::Grammar;

/// A shorter prefire is a delay before launch.
constexpr double shortestLiftPrefire = 0.5;
/// An effect that emits for longer than this is a spray.
constexpr double longestPuff = 0.5;

bool namesAnEffect(const Sentence& whole)
{
    return std::ranges::any_of(whole.phrases, [](const Phrase& phrase) {
        const bool isAnyBreak =
            phrase.isOnly("breaks") && phrase.colors.isEmpty() && phrase.part == Phrase::Part::Stars;
        return phrase.namesSomething() && !isAnyBreak;
    });
}

bool isCakeDescribed(const Phrasing& phrasing, const Sentence& whole)
{
    constexpr double narrowestDisplayShell = 50;
    const Numbers& quantities = phrasing.quantities;
    if (phrasing.saysCake())
        return true;
    if (quantities.shots || phrasing.says(Device::Single))
        return false;
    // A weight in grams implies a cake, unless the effect is a display shell or a fountain.
    if (quantities.grams && quantities.caliber.value_or(0) < narrowestDisplayShell && !phrasing.saysSpray())
        return true;
    return quantities.seconds > longestShell &&
           builtShot(whole, {.lasting = true}).layers.front().emission.duration < longestPuff;
}

double usualCakeCaliber(const Phrasing& phrasing, const Hints& hints)
{
    const Numbers& quantities = phrasing.quantities;
    if (quantities.grams)
        return quantities.grams <= 250 ? 25 : 30;
    if (phrasing.says(Device::Candle))
        return 20;
    // The fewer tubes a cake has, the wider they are.
    return hints.backyard || quantities.shots.value_or(100) > 50 ? 30 : quantities.shots > 16 ? 38 : 50;
}

double caliberFor(const Phrasing& phrasing, const Sentence& whole, const Hints& hints, bool isCake)
{
    constexpr double backyardShell = 45;
    constexpr double groundEffect = 50;
    constexpr double displayShell = 75;
    if (const std::optional<double> stated =
            phrasing.quantities.caliber ? phrasing.quantities.caliber : hints.caliber)
        return *stated;
    const bool hasOwnTubes = isCake && !phrasing.says(Device::Chain);
    if (phrasing.says(Device::Mortar) || (hints.backyard && !hasOwnTubes))
        return backyardShell;
    if (hasOwnTubes)
        return usualCakeCaliber(phrasing, hints);
    return !builtShot(whole, {}).lift.hasHeight() ? groundEffect : displayShell;
}

ShotParameters orderFor(const Phrasing& phrasing, const Hints& hints, double caliber, bool isCake)
{
    constexpr int mostShellsInCake = 100;
    constexpr double longestVolley = 0.2;
    const Numbers& quantities = phrasing.quantities;
    const bool isUntimed = isCake && !phrasing.says(Device::Chain) && !phrasing.says(Device::Mortar) &&
                           quantities.seconds.value_or(0) < longestVolley;
    return {.caliber = caliber,
            .lasting = !isCake && quantities.seconds > longestShell,
            .asComets = hints.onGround || phrasing.says(Device::Candle) || phrasing.says(Device::Rising) ||
                        quantities.shots > mostShellsInCake || isUntimed,
            .inCandle = phrasing.says(Device::Candle),
            .height = quantities.height,
            .liftTime = quantities.prefire >= shortestLiftPrefire ? quantities.prefire : std::nullopt};
}

/// Makes all that starts at the break last longer or shorter, so that the first layer lasts this long.
void stretchShot(Preset& shot, double seconds)
{
    const Layer& first = shot.layers.front();
    const bool sprays = first.emission.duration > longestPuff;
    const double longer = seconds / (sprays ? first.emission.duration : *first.burn);
    for (Layer& layer : shot.layers) {
        if (sprays) {
            layer.emission.duration *= longer;
            layer.stars =
                static_cast<int>(std::clamp<double>(*layer.stars * longer, 1, limits::starsInLayer));
        } else if (!leavesWithShell(layer, shot)) {
            layer.burn = std::clamp(*layer.burn * longer, burnTimes.min, burnTimes.max);
            layer.bloom =
                std::clamp(std::min(*layer.bloom, 0.9 * *layer.burn), bloomTimes.min, bloomTimes.max);
        }
    }
}

Preset singleShotOf(Phrasing& phrasing, const Sentence& whole, const ShotParameters& order)
{
    const Numbers& quantities = phrasing.quantities;
    Preset shot = builtShot(whole, order);
    if (quantities.seconds > 0.0 &&
        std::ranges::none_of(whole.phrases, [](const Phrase& phrase) { return phrase.burn.has_value(); }))
        stretchShot(shot, *quantities.seconds);
    // Degrees are the width of a spray. One shell or comet has nothing to fan out.
    Layer& first = shot.layers.front();
    auto* cone = std::get_if<form::Cone>(&first.shape.form);
    if (quantities.fan && cone != nullptr && *first.stars > 1)
        cone->angle = *quantities.fan;
    else if (quantities.fan)
        phrasing.remarks.ignored.append(phrasing.open.fan);
    if (quantities.rows > 1)
        phrasing.remarks.ignored.append(QString::number(*quantities.rows));
    return shot;
}

/// Checks the preset, and reduces its star counts if it is near the limit, as a large cake may be.
Result<PresetRef> finished(Preset preset)
{
    Result<> result = checkFields(presetFields(), preset);
    forEachLayer(preset.layers,
                 [&](const Layer& layer) { result = result ? checkFields(layerFields(), layer) : result; });
    if (!result)
        return result.error();
    for (int attempt = 0;
         attempt < 12 && extentOf(*resolveDefaults(preset)).stars > 0.6 * limits::starsInPreset; ++attempt)
        forEachLayer(preset.layers, [](Layer& layer) { layer.stars = std::max(1, *layer.stars * 3 / 4); });
    return checkedPreset(std::move(preset));
}

} // namespace

Result<Reading> describe(const QString& text, const Hints& hints)
{
    if (text.size() > limits::formulaLength)
        return Error{Tr::tr("the text is longer than the limit of %1 characters").arg(limits::formulaLength)};
    Phrasing phrasing = phrasingOf(text, hints.shots > 1, hints.caliber.has_value());
    resolveOpenQuantities(phrasing, hints, text);
    const Numbers& quantities = phrasing.quantities;
    const Sentence whole = joinedSentences(phrasing.sentences);
    const bool isCake = isCakeDescribed(phrasing, whole);
    const double caliber = caliberFor(phrasing, whole, hints, isCake);
    if (const Result<> result = checkRange(caliber, calibers, Unit::Millimetres); !result)
        return Error{fieldText("Calibre") + ": " + result.error().message};

    const ShotParameters order = orderFor(phrasing, hints, caliber, isCake);
    Result<Preset> preset = isCake ? builtCake(phrasing, order) : singleShotOf(phrasing, whole, order);
    if (!preset)
        return preset.error();
    if (isCake && isFannedByGuess(phrasing))
        phrasing.remarks.guesses.append(
            Tr::tr("The tubes of each row are taken to fire together, in a narrow fan."));
    const bool understood = namesAnEffect(whole);
    preset->id = PresetId::fresh();
    preset->name = text.trimmed().isEmpty() ? QT_TRANSLATE_NOOP("Name", "No description")
                                            : text.simplified().left(limits::nameLength);
    preset->standIn = !understood;
    preset->lift.delay += quantities.delay.value_or(0);
    if (quantities.prefire && *quantities.prefire < shortestLiftPrefire)
        preset->lift.delay += *quantities.prefire;
    const Result<PresetRef> checked = finished(std::move(*preset));
    if (!checked)
        return checked.error();

    QStringList guesses = phrasing.remarks.guesses;
    guesses.removeDuplicates();
    const QStringList sentences = QStringList{readingInWords(**checked, phrasing, understood)} + guesses;
    return Reading{.preset = *checked,
                   .inWords = sentences.join(u' '),
                   .ignored = phrasing.remarks.ignored,
                   .understood = understood,
                   .guesses = guesses};
}

} // namespace kamuro
