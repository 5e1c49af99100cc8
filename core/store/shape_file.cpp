#include "core/store/shape_file.h"

#include "core/base/file_types.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/model/preset/figure_defaults.h"
#include "core/schedule/extent.h"
#include "core/shapes/import/model_import.h"
#include "core/shapes/import/picture_import.h"
#include <QFileInfo>

namespace kamuro {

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
    const auto* model = std::get_if<form::Model>(&figure);
    layer.color = {hasColors(picture != nullptr ? picture->outline : model->surface) ? 0xf0f4ffU : 0xffc070U};
    if (model != nullptr && !model->isDrawn()) {
        layer.shape.tilt = -wireframeTilt;
        layer.shape.turn = wireframeTurn;
    }
    return preset;
}

Result<KamuroFile> readShapeFile(const QString& path, const Progress& progress)
{
    const auto fileOf = [&](const Form& figure, const QStringList& warnings) -> Result<KamuroFile> {
        const Result<PresetRef> preset = checkedPreset(shellShowing(figure, path));
        if (!preset)
            return Error{aboutFile(path, preset.error().message)};
        return KamuroFile{QList{*preset}, warnings};
    };
    if (fileTypeOf(path).kind == FileKind::Model) {
        const Result<ImportedModel> imported = importModel(path, progress);
        return imported ? fileOf(imported->model, {}) : imported.error();
    }
    const Result<TracedPicture> traced = importPicture(path, progress);
    return traced ? fileOf(traced->picture, traced->warnings) : traced.error();
}

} // namespace kamuro
