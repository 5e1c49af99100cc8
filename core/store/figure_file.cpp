#include "core/store/figure_file.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/model/figure_defaults.h"
#include "core/shapes/model_import.h"
#include "core/shapes/picture_import.h"
#include "core/sim/extent.h"
#include <QFileInfo>

namespace kamuro {

bool isFigureFile(const QString& path)
{
    return isPictureFile(path) || isModelFile(path);
}

Preset shellShowing(const Form& figure, const QString& path)
{
    const QFileInfo file(path);
    const QString stem = file.completeBaseName().simplified();
    Preset preset{.name = (stem.isEmpty() ? file.fileName() : stem).left(limits::nameLength),
                  .category = Category::Shapes,
                  .caliber = 200};
    preset.flash = 0.4;
    Layer& layer = preset.layers.emplace_back();
    layer.shape.form = figure;
    layer.brightness = usualBrightness(layer.shape);
    // What is black takes this colour. Beside other colours, white is the least misleading.
    const auto* picture = std::get_if<form::Picture>(&figure);
    const bool hasColors =
        picture != nullptr &&
        std::ranges::any_of(picture->outline, [](const Contour& line) { return line.color.has_value(); });
    layer.color = {hasColors ? 0xf0f4ffU : 0xffc070U};
    if (layer.shape.is<form::Model>()) {
        layer.shape.tilt = -15;
        layer.shape.turn = 30;
    }
    return preset;
}

Result<PresetRef> readFigureFile(const QString& path, const Progress& progress)
{
    const auto checked = [&](const Form& figure) {
        const Result<PresetRef> preset = checkedPreset(shellShowing(figure, path));
        return preset ? preset : Error{aboutFile(path, preset.error().message)};
    };
    if (isModelFile(path)) {
        const Result<form::Model> model = importModel(path, progress);
        return model ? checked(*model) : model.error();
    }
    const Result<TracedPicture> traced = importPicture(path, progress);
    return traced ? checked(traced->picture) : traced.error();
}

} // namespace kamuro
