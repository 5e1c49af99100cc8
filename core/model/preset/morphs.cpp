#include "core/model/preset/morphs.h"

#include "core/base/tr.h"

namespace kamuro {

bool isOfFlight(const FieldSpec& field)
{
    static const QStringList keys{"hidden",    "effect", "scatter",    "facing",  "spin",   "write",
                                  "animation", "burn",   "burnSpread", "fade",    "ribbon", "motion",
                                  "bloom",     "drag",   "gravity",    "inherit", "emit",   "wheel"};
    return keys.contains(field.key.section(u'.', 0, 0));
}

const Fields<Layer>& morphFields()
{
    static const auto fields = [] {
        Fields<Layer> table = layerFields();
        std::erase_if(table, isOfFlight);
        return table;
    }();
    return fields;
}

QString whatMorphsNeed()
{
    return Tr::tr("a layer with morphs must be no child, face the audience, fly freely, and have its stars "
                  "leave at once from one point");
}

Layer morphAfter(const Layer& figure)
{
    Layer morph = figure;
    morph.id = LayerId::fresh();
    morph.name.clear();
    morph.children.clear();
    morph.morphs.clear();
    morph.transition = figure.transition.value_or(Transition());
    return morph;
}

void shareFlight(const Layer& layer, Layer& morph)
{
    static const auto shared = [] {
        Fields<Layer> table = layerFields();
        std::erase_if(table, std::not_fn(isOfFlight));
        return table;
    }();
    for (const Field<Layer>& entry : shared)
        entry.set(morph, entry.get(layer));
    morph.depth = layer.depth;
    morph.inCake = layer.inCake;
    morph.driftTime = layer.driftTime;
}

} // namespace kamuro
