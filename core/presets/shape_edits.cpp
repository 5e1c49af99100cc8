#include "core/presets/shape_edits.h"

#include "core/base/tr.h"
#include "core/model/preset/figure_defaults.h"
#include "core/presets/preset_edits.h"
#include "core/shapes/spots.h"

namespace kamuro {
namespace {

/// A rose is drawn with its first petal to the right.
double uprightRotation(const Shape& shape)
{
    return shape.is<form::Rose>() ? 90 : 0;
}

} // namespace

Form newForm(std::size_t type)
{
    if (type == indexIn<Form, form::Rose>)
        return form::Rose{.width = 1.4};
    if (type == indexIn<Form, form::Text>)
        return form::Text{.bold = false, .centreLines = true};
    return alternativeAt<Form>(type);
}

bool needsInput(std::size_t type)
{
    return Shape{alternativeAt<Form>(type)}.is<form::Drawing, form::Picture, form::Model>();
}

Result<> setForm(Layer& layer, const Form& form)
{
    const Shape before = layer.shape;
    Shape& shape = layer.shape;
    shape.form = form;
    if (form.index() != before.form.index())
        shape.body = Body::Flat;
    if (auto result = checkFields(shapeFields(), shape); !result)
        return result;
    if (auto result = prepare(shape); !result)
        return result;

    // Stars that cover an area are many, wide and dim.
    if (shape.is<form::Picture>() && before.is<form::Picture>() &&
        layer.brightness == usualBrightness(before))
        layer.brightness = usualBrightness(shape);
    if (form.index() == before.form.index())
        return {};
    // "One colour" was chosen for the old shape, and would hide the new shape's colours.
    if (*layer.colorBy == ColorBy::Layer)
        layer.colorBy.automatic = true;
    if (shape.isFigure() && !before.isFigure()) {
        layer.scatter.automatic = true;
        layer.size.automatic = true;
    }
    if (shape.isOwn() || shape.isReadySolid() || (shape.isFigure() && !before.isFigure() && layer.depth == 0))
        layer.stars.automatic = true;
    if (*layer.hold == 0)
        layer.hold.automatic = true;
    if (shape.is<form::Text>())
        layer.diameter.automatic = true;
    if (shape.rotation == uprightRotation(before))
        shape.rotation = uprightRotation(shape);
    if (std::pair(shape.tilt, shape.turn) == usualOrientation(before))
        std::tie(shape.tilt, shape.turn) = usualOrientation(shape);
    return {};
}

} // namespace kamuro
