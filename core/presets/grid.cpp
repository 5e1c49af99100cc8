#include "core/presets/grid.h"

#include "core/model/preset/figure_defaults.h"
#include "core/presets/shape_edits.h"
#include "core/shapes/spots.h"
#include <algorithm>

namespace kamuro {
namespace {

/// A smaller figure is a dot, whose diameter does not determine the grid's scale.
constexpr double dotUnits = 0.003;

std::optional<double> ownMetres(const Layer& layer)
{
    const double size = layer.shape.isOnGrid() ? fittingOf(layer.shape).size : 0;
    return size > dotUnits ? std::optional(*layer.diameter / size) : std::nullopt;
}

std::vector<const Layer*> neighboursOf(const Layer& layer, const Preset& preset)
{
    std::vector<const Layer*> others;
    for (const Layer& other : preset.layers) {
        if (layer.depth == 0 && other.id != preset.ownerOf(layer.id) && preset.showsBeside(other, layer))
            others.push_back(&other);
    }
    return others;
}

double sharedMetres(const Layer& layer, const Preset& preset)
{
    double widest = 0;
    for (const Layer* other : neighboursOf(layer, preset)) {
        if (const std::optional<double> metres = ownMetres(*other))
            return *metres;
        widest = std::max(widest, other->span());
    }
    if (widest > 0)
        return widest / 2;
    return (layer.shape.is<form::Drawing>() ? typicalFor(layer, preset).diameter : *layer.diameter) / 2;
}

/// The diameter, in grid units, of the smallest burst around the grid's origin that contains the figure.
double reachOf(const Fitting& fitting)
{
    return fitting.size + 2 * fitting.centre.length();
}

} // namespace

Grid gridOf(const Layer& layer, const Preset& preset)
{
    const std::optional<double> own = ownMetres(layer);
    const double metres = own ? *own : sharedMetres(layer, preset);
    return {metres, layer.shape.isOnGrid()
                        ? layer.offset - layer.shape.oriented(fittingOf(layer.shape).centre) * metres
                        : Vec3()};
}

Result<> setFormOnGrid(Layer& layer, const Form& form, const Preset& preset)
{
    Grid grid = gridOf(layer, preset);
    const double reachBefore =
        layer.shape.isOnGrid() ? grid.metres * reachOf(fittingOf(layer.shape)) : *layer.diameter;
    if (Result<> result = setForm(layer, form); !result)
        return result;
    const Fitting fitting = fittingOf(layer.shape);
    // A formula may have any units. With nothing beside it, the grid zooms to keep the burst's size.
    if (layer.shape.is<form::Formula>() && neighboursOf(layer, preset).empty())
        grid.metres = reachBefore / reachOf(fitting);
    const auto tidy = [](double metres, Range range) {
        return std::clamp(std::round(metres * 1000) / 1000, range.min, range.max) + 0.0;
    };
    if (const double diameter = tidy(fitting.size * grid.metres, diameters); diameter != *layer.diameter)
        layer.diameter = diameter;
    const Vec3 offset = grid.origin + layer.shape.oriented(fitting.centre) * grid.metres;
    layer.offset = {tidy(offset.x, offsets), tidy(offset.y, offsets), tidy(offset.z, offsets)};
    return {};
}

} // namespace kamuro
