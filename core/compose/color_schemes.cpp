#include "core/compose/color_schemes.h"
#include "core/compose/preset_picker.h"

#include <algorithm>

namespace kamuro {
namespace {

/// Most pair a colour with gold or silver.
QList<ColorScheme> unshuffledSchemes(const ComposeOptions& options)
{
    constexpr Rgb red{0xff1030};
    constexpr Rgb green{0x10ff70};
    constexpr Rgb blue{0x3850ff};
    constexpr Rgb purple{0xd830ff};
    constexpr Rgb gold{0xffb860};
    constexpr Rgb silver{0xf0f4ff};
    switch (options.colorway) {
    case Colorway::GoldAndSilver:
        return {{silver, gold}, {gold, gold}, {silver, silver}};
    case Colorway::Warm:
        return {{red, gold}, {gold, gold}, {gold, red}};
    case Colorway::Cool:
        return {{blue, silver}, {green, silver}, {purple, silver}, {silver, silver}};
    case Colorway::RedWhiteBlue:
        return {{red, silver}, {blue, silver}, {red, blue}};
    case Colorway::Varied:
        return {{red, gold},    {green, silver}, {blue, gold},     {red, silver}, {purple, gold},
                {blue, silver}, {green, gold},   {purple, silver}, {gold, gold}};
    case Colorway::Own:
        break;
    }
    QList<ColorScheme> schemes;
    for (qsizetype lead = 0; lead < options.palette.size(); ++lead) {
        for (qsizetype second = 0; second < options.palette.size(); ++second) {
            if (second != lead || options.palette.size() == 1)
                schemes.append({options.palette[lead], options.palette[second], true});
        }
    }
    return schemes;
}

} // namespace

QList<ColorScheme> schemesOf(ComposeOptions options, const Palette& ofShow, Rng rng)
{
    if (options.colorway == Colorway::Varied && !ofShow.isEmpty()) {
        options.colorway = Colorway::Own;
        options.palette = ofShow;
    }
    QList<ColorScheme> left = unshuffledSchemes(options);
    if (left.isEmpty())
        return {};
    QList<ColorScheme> schemes{left.takeAt(options.seed % left.size())};
    // In a full sky, green and gold merge into a muddy yellow, so green closes a show only if nothing else
    // can.
    const auto greens = std::ranges::stable_partition(
        left, [](const ColorScheme& scheme) { return hueOf(scheme.lead) != Hue::Green; });
    const qsizetype closers = greens.begin() != left.begin() ? greens.begin() - left.begin() : left.size();
    const QList<ColorScheme> last =
        left.isEmpty() ? left : QList{left.takeAt((options.seed + closers / 2) % closers)};
    std::ranges::stable_sort(left, {}, [&](const ColorScheme& scheme) {
        return rng[scheme.lead.code][scheme.second.code].bits();
    });
    // Where possible, two schemes in a row have different lead colours.
    while (!left.isEmpty()) {
        const auto next = std::ranges::find_if(
            left, [&](const ColorScheme& scheme) { return scheme.lead != schemes.last().lead; });
        schemes.append(left.takeAt(next != left.end() ? next - left.begin() : 0));
    }
    return schemes + last;
}

} // namespace kamuro
