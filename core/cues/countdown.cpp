#include "core/cues/countdown.h"

#include "core/base/tr.h"
#include "core/cues/cue_edits.h"
#include "core/model/preset/morphs.h"
#include "core/presets/preset_edits.h"
#include "core/presets/shape_edits.h"

namespace kamuro {
namespace {

constexpr int firstDigit = 10;

Preset digitShell(int digit, const Layer& like)
{
    const auto* typed = std::get_if<form::Text>(&like.shape.form);
    form::Text text = typed != nullptr ? *typed : std::get<form::Text>(newForm(indexIn<Form, form::Text>));
    text.text = QString::number(digit);

    // Each digit opens fast and is gone before the next one breaks in its place.
    Preset preset = plainShell(QString(QT_TRANSLATE_NOOP("Name", "Countdown %1")).arg(digit));
    preset.category = Category::Shapes;
    preset.flash = 0.3;
    Layer& layer = preset.layers.front();
    layer.shape.form = text;
    layer.color = like.color;
    layer.fire = like.fire;
    layer.diameter = digit == 10 ? 160 : 125;
    layer.stars = (digit == 10 ? 170 : 110) * (text.filled ? 2 : 1);
    layer.hold = 0;
    layer.burn = 0.98;
    layer.burnSpread = 0.02;
    layer.bloom = 0.5;
    layer.drag = 0.055;
    return preset;
}

Preset morphingShell(const Layer& like)
{
    constexpr double travelSeconds = 0.4;
    Preset preset = digitShell(firstDigit, like);
    preset.name = QT_TRANSLATE_NOOP("Name", "Countdown");
    preset.category = Category::Moving;
    Layer& layer = preset.layers.front();
    // Each digit takes a second to form and to stand.
    layer.bloom = travelSeconds;
    layer.hold = 1 - travelSeconds;
    layer.burn = 2 * travelSeconds;
    for (int digit = firstDigit - 1; digit >= 1; --digit) {
        const Layer next = digitShell(digit, like).layers.front();
        Layer morph = morphAfter(layer);
        morph.shape = next.shape;
        morph.diameter = next.diameter;
        morph.stars = next.stars;
        morph.transition = Transition{.duration = travelSeconds};
        layer.morphs.push_back(morph);
    }
    return preset;
}

} // namespace

Result<Show> withCountdown(Show show, const Layer& like, double end, CountdownStyle style)
{
    if (end < firstDigit)
        return Error{
            Tr::tr("A countdown takes 10 seconds. Put the playhead where it should end, at 0:10 or later.")};
    const bool isOneFigure = style == CountdownStyle::OneFigure;
    for (int digit = firstDigit; digit >= (isOneFigure ? firstDigit : 1); --digit) {
        const Preset preset = isOneFigure ? morphingShell(like) : digitShell(digit, like);
        Result<Show> next = withPreset(show, preset);
        if (!next)
            return next;
        show = *next;
        show.cues.put(newShot(preset.id, middlePosition(show), end - digit));
    }
    show.markers.append({.name = QT_TRANSLATE_NOOP("Name", "Zero"), .time = end});
    return show;
}

} // namespace kamuro
