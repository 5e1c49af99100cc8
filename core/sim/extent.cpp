#include "core/sim/extent.h"

#include "core/model/limits.h"
#include "core/model/tr.h"
#include "core/sim/flight.h"

#include <algorithm>

namespace kamuro {

Extent extentOf(const Preset& preset)
{
    Extent extent{.seconds = std::max(Flash::seconds, preset.tail.afterglow())};
    for (const Layer& layer : preset.layers) {
        extent.stars += *layer.stars;
        extent.burn = std::max(extent.burn, layer.longestBurn());
        extent.seconds = std::max(extent.seconds, layer.longestBurn() + layer.sparks.afterglow());
    }
    return extent;
}

Failure checkPreset(const Preset& preset)
{
    if (preset.name.trimmed().isEmpty())
        return Error{Tr::tr("a preset needs a name")};
    if (preset.layers.isEmpty())
        return Error{Tr::tr("“%1” has no layers").arg(preset.name)};
    if (preset.layers.size() > limits::layersInPreset)
        return Error{Tr::tr("“%1” has more layers than the limit of %2")
                         .arg(preset.name, QString::number(limits::layersInPreset))};
    if (const qint64 stars = extentOf(preset).stars; stars > limits::starsInPreset) {
        return Error{Tr::tr("“%1” has %2 stars, past the limit of %3 in one preset")
                         .arg(preset.name, QString::number(stars), QString::number(limits::starsInPreset))};
    }
    return {};
}

} // namespace kamuro
