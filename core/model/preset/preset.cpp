#include "core/model/preset/preset.h"

#include "core/base/limits.h"
#include "core/model/preset/figure_defaults.h"
#include "core/model/preset/morphs.h"
#include "core/model/preset/recaliber.h"
#include "core/text/shown_name.h"

#include <algorithm>
#include <span>

namespace kamuro {
namespace {

Field<Preset> caliberField()
{
    Field<Preset> caliber =
        field("caliber", &Preset::caliber, kind::Number{calibers, Unit::Millimetres, 0, {20, 300}},
              QT_TRANSLATE_NOOP("Field", "Calibre"),
              QT_TRANSLATE_NOOP("Field", "The size of the shell; the whole design grows or shrinks with it"));
    // Setting the calibre scales the sizes. A file's calibre is read first, so its sizes stay as saved.
    caliber.setWith([](Preset& preset, const Value& value) { recaliber(preset, std::get<double>(value)); });
    return std::move(caliber).in(Section::Lift);
}

/// A custom cake starts with the tubes of the previous pattern.
void setPattern(Preset& preset, const Value& value)
{
    const auto chosen = static_cast<CakePattern>(std::get<int>(value));
    preset.cake.tubes = chosen == CakePattern::Custom ? preset.tubes() : Tubes{};
    preset.cake.pattern = chosen;
}

Preset designOf(Preset preset)
{
    preset.id = {};
    preset.name.clear();
    preset.pack.clear();
    preset.price = 0;
    forEachFigure(preset.layers, [](Layer& layer) { layer.id = {}; });
    return preset;
}

template <class Layers>
auto* layerWithId(Layers& layers, LayerId wanted)
{
    decltype(layers.data()) found = nullptr;
    forEachFigure(layers, [&](auto& layer) {
        if (layer.id == wanted)
            found = &layer;
    });
    return found;
}

void resolveLayers(std::vector<Layer>& layers, int depth, const Preset& preset)
{
    for (Layer& layer : layers) {
        layer.depth = depth;
        layer.inCake = preset.cake.isCake();
        resolveFields(layerFields(), layer, preset);
        layer.driftTime = driftTimeOf(layer, preset);
        for (Layer& morph : layer.morphs) {
            shareFlight(layer, morph);
            resolveFields(morphFields(), morph, preset);
        }
        resolveLayers(layer.children, depth + 1, preset);
    }
}

} // namespace

const Layer* Preset::layer(LayerId wanted) const
{
    return layerWithId(layers, wanted);
}

Layer* Preset::layer(LayerId wanted)
{
    return layerWithId(layers, wanted);
}

LayerId Preset::ownerOf(LayerId figure) const
{
    for (const Layer& top : layers) {
        if (std::ranges::count(top.morphs, figure, &Layer::id) > 0)
            return top.id;
    }
    return figure;
}

Tubes Preset::tubes() const
{
    int effects = 1;
    for (const Layer& top : layers)
        effects = std::max(effects, top.effect);
    return tubesOf(cake, effects);
}

const kind::Choice& categories()
{
    static const kind::Choice choice{{
        {Category::Other, "other", QT_TRANSLATE_NOOP("Field", "Other")},
        {Category::Spheres, "spheres", QT_TRANSLATE_NOOP("Field", "Peonies and chrysanthemums")},
        {Category::Hanging, "hanging", QT_TRANSLATE_NOOP("Field", "Willows, crowns and palms")},
        {Category::Shapes, "shapes", QT_TRANSLATE_NOOP("Field", "Shapes")},
        {Category::Held, "held", QT_TRANSLATE_NOOP("Field", "Held figures and solids")},
        {Category::Moving, "moving", QT_TRANSLATE_NOOP("Field", "Figures that move and morph")},
        {Category::Lively, "lively", QT_TRANSLATE_NOOP("Field", "Strobes, crackles and swarms")},
        {Category::Ground, "ground", QT_TRANSLATE_NOOP("Field", "Ground effects")},
        {Category::Cakes, "cakes", QT_TRANSLATE_NOOP("Field", "Cakes and candles")},
        {Category::Motion, "motion", QT_TRANSLATE_NOOP("Field", "Meteors and rays")},
    }};
    return choice;
}

const Fields<Preset>& presetFields()
{
    static const auto fields = [] {
        Fields<Preset> table{
            field("name", &Preset::name, kind::Text{limits::nameLength}, QT_TRANSLATE_NOOP("Field", "Name"),
                  QT_TRANSLATE_NOOP("Field", "What cues call the preset")),
            field("pack", &Preset::pack, kind::Text{limits::nameLength}, QT_TRANSLATE_NOOP("Field", "Pack"),
                  QT_TRANSLATE_NOOP("Field",
                                    "The pack that it came from, by which the library can be filtered")),
            field("category", &Preset::category, categories(), QT_TRANSLATE_NOOP("Field", "Category"),
                  QT_TRANSLATE_NOOP("Field", "Where the Presets dock files it"))
                .under(Section::Lift),
            caliberField(),
            field("bestMoment", &Preset::bestMoment,
                  kind::Number{bestMoments, Unit::Seconds, 2, {0, 8}, QT_TRANSLATE_NOOP("Field", "Auto")},
                  QT_TRANSLATE_NOOP("Field", "Best moment"),
                  QT_TRANSLATE_NOOP("Field", "How long after its cue's time the thumbnail shows the preset"))
                .under(Section::Lift),
            field("standIn", &Preset::standIn, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Stand-in"),
                  QT_TRANSLATE_NOOP("Field",
                                    "It stands for an effect of a cue sheet that could not be made out"))
                .under(Section::Lift)
                .when([](const Preset& preset) { return preset.standIn; }),
            field(
                "price", &Preset::price,
                kind::Number{{0, limits::price}, Unit::None, 2, {}, QT_TRANSLATE_NOOP("Field", "by calibre")},
                QT_TRANSLATE_NOOP("Field", "Price"),
                QT_TRANSLATE_NOOP(
                    "Field", "What one cue of it costs; at 0, the prices by calibre in the summary hold"))
                .under(Section::Lift),
            field("randomHue", &Preset::randomHue, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Random hue"),
                  QT_TRANSLATE_NOOP("Field",
                                    "Each shot turns all its colours by an amount that its seed picks"))
                .in(Section::Stars),
            field("flash", &Preset::flash, kind::Number{{0, 50}, Unit::Fraction, 0, {0, 4}},
                  QT_TRANSLATE_NOOP("Field", "Break flash"),
                  QT_TRANSLATE_NOOP("Field", "How bright the flash of the bursting charge is"),
                  [](const Preset& preset, const Preset&) { return preset.lift.hasFlight() ? 1.0 : 0.0; })
                .in(Section::Stars),
        };
        addRecord(table, "lift", &Preset::lift, liftFields());
        addRecord(table, "cake", &Preset::cake, cakeFields());
        const Preset sample;
        fieldOf(table, sample, sample.cake.pattern).setWith(setPattern);
        const std::size_t firstOfTail = table.size();
        auto tail = sparkFields(QT_TRANSLATE_NOOP("Field", "Rising tail"),
                                QT_TRANSLATE_NOOP("Field", "The sparks that the shell leaves on its way up"),
                                Section::Stars);
        for (Field<Sparks>& entry : tail)
            entry.advanced = true;
        fieldOf(tail, sample.tail, sample.tail.type).advanced = false;
        addRecord(table, "tail", &Preset::tail, tail);
        for (Field<Preset>& entry : std::span(table).subspan(firstOfTail))
            entry.applyOnlyWhen([](const Preset& preset) { return preset.lift.hasFlight(); });
        return table;
    }();
    return fields;
}

PresetRef resolveDefaults(Preset preset)
{
    resolveFields(presetFields(), preset, preset);
    resolveLayers(preset.layers, 0, preset);
    return std::make_shared<const ResolvedPreset>(ResolvedPreset(std::move(preset)));
}

PresetRef ResolvedPreset::adjusted(const std::function<void(Preset&)>& edit) const
{
    auto copy = std::make_shared<ResolvedPreset>(*this);
    edit(*copy);
    return copy;
}

PresetRef copyOf(Preset preset, const QString& name)
{
    preset.id = PresetId::fresh();
    preset.name = name;
    return resolveDefaults(std::move(preset));
}

bool isCopyOf(const Preset& copy, const Preset& original)
{
    const bool named = copy.name == original.name || (copy.name.startsWith(original.name + u' ') &&
                                                      copy.name.mid(original.name.size()).toInt() > 1);
    return named && designOf(copy) == designOf(original);
}

bool leavesWithShell(const Layer& layer, const Preset& preset)
{
    return layer.emission.origin == Origin::Tube && preset.lift.hasHeight();
}

bool hangs(const Preset& preset)
{
    return !preset.lift.hasTube() && !preset.layers.empty() && preset.layers.front().isCurtain();
}

bool followsBeats(const Preset& preset)
{
    bool follows = false;
    forEachLayer(preset.layers, [&](const Layer& layer) {
        follows = follows || (layer.animation.isOnBeats && layer.isAnimated());
    });
    return follows;
}

QString markedName(const Preset& preset)
{
    return (preset.standIn ? "≈ " : "") + shownName(preset.name);
}

Rgb signatureColor(const Preset& preset)
{
    std::optional<Rgb> firstSeen;
    forEachLayer(preset.layers, [&](const Layer& layer) {
        if (!firstSeen && !layer.hidden && layer.shines())
            firstSeen = signatureColor(layer);
    });
    return firstSeen.value_or(Rgb{});
}

} // namespace kamuro
