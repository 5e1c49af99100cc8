#include "core/model/preset.h"

#include "core/model/caliber.h"
#include "core/model/limits.h"

#include <algorithm>
#include <cmath>

namespace kamuro {
namespace {

Fields<Lift> liftFields()
{
    return {
        field("height", &Lift::height, kind::Number{burstHeights, Unit::Metres, 0, {10, 400}},
              QT_TRANSLATE_NOOP("Field", "Burst height"),
              QT_TRANSLATE_NOOP("Field", "How high the shell breaks when it is fired straight up"),
              [](const Lift&, const Preset& preset) { return typicalShell(preset.caliber).height; })
            .in(Section::Physics),
        field("time", &Lift::time, kind::Number{{0.1, 20}, Unit::Seconds, 2, {0.5, 8}},
              QT_TRANSLATE_NOOP("Field", "Lift time"), QT_TRANSLATE_NOOP("Field", "From launch to the break"),
              [](const Lift& lift, const Preset& preset) {
                  const Typical typical = typicalShell(preset.caliber);
                  return typical.liftTime * std::sqrt(*lift.height / typical.height);
              })
            .in(Section::Physics),
        field("delay", &Lift::delay, kind::Number{{0, 60}, Unit::Seconds, 2, {0, 5}},
              QT_TRANSLATE_NOOP("Field", "Fuse delay"), QT_TRANSLATE_NOOP("Field", "From ignition to launch"))
            .under(Section::Physics),
    };
}

Preset designOf(Preset preset)
{
    preset.id = {};
    preset.name.clear();
    for (Layer& layer : preset.layers)
        layer.id = {};
    return preset;
}

template <class Layers>
auto* layerWithId(Layers& layers, LayerId wanted)
{
    const auto found = std::ranges::find(layers, wanted, &Layer::id);
    return found == layers.end() ? nullptr : &*found;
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

const Fields<Preset>& presetFields()
{
    static const auto fields = [] {
        Fields<Preset> table{
            field("name", &Preset::name, kind::Text{limits::nameLength}, QT_TRANSLATE_NOOP("Field", "Name"),
                  QT_TRANSLATE_NOOP("Field", "What cues call the preset")),
            field("caliber", &Preset::caliber, kind::Number{{10, 600}, Unit::Millimetres, 0, {20, 300}},
                  QT_TRANSLATE_NOOP("Field", "Calibre"),
                  QT_TRANSLATE_NOOP("Field", "The size of the shell, which every automatic value follows"))
                .in(Section::Physics),
            field("randomHue", &Preset::randomHue, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Random hue"),
                  QT_TRANSLATE_NOOP("Field",
                                    "Each shot turns all its colours by an amount that its seed picks"))
                .in(Section::Stars),
            field("flash", &Preset::flash, kind::Number{{0, 50}, Unit::Share, 0, {0, 4}},
                  QT_TRANSLATE_NOOP("Field", "Break flash"),
                  QT_TRANSLATE_NOOP("Field", "How bright the flash of the bursting charge is"))
                .in(Section::Stars),
        };
        addRecord(table, "lift", &Preset::lift, liftFields());
        auto tail = sparkFields(QT_TRANSLATE_NOOP("Field", "Rising tail"),
                                QT_TRANSLATE_NOOP("Field", "The sparks that the shell leaves on its way up"),
                                Section::Stars);
        for (Field<Sparks>& entry : tail)
            entry.advanced = entry.key != u"type";
        addRecord(table, "tail", &Preset::tail, tail);
        return table;
    }();
    return fields;
}

PresetRef share(Preset preset)
{
    settleFields(presetFields(), preset, preset);
    for (Layer& layer : preset.layers)
        settleFields(layerFields(), layer, preset);
    return std::make_shared<const Preset>(std::move(preset));
}

PresetRef copyOf(Preset preset, const QString& name)
{
    preset.id = PresetId::fresh();
    preset.name = name;
    return share(std::move(preset));
}

bool isCopyOf(const Preset& copy, const Preset& original)
{
    const bool named = copy.name == original.name || (copy.name.startsWith(original.name + u' ') &&
                                                      copy.name.mid(original.name.size()).toInt() > 1);
    return named && designOf(copy) == designOf(original);
}

Rgb signatureColor(const Preset& preset)
{
    return preset.layers.isEmpty() ? Rgb{} : preset.layers.first().color;
}

} // namespace kamuro
