#include "core/document/layer_commands.h"

#include "core/presets/layer_edits.h"

#include <algorithm>

namespace kamuro {
namespace {

void addAndSelect(PresetEditor& editor, const QString& label, const std::vector<Layer>& added,
                  const std::function<void(Preset&)>& add)
{
    const bool isAdded = editor.editPreset(label, [&](Preset& preset) {
        add(preset);
        return success();
    });
    if (!isAdded || added.empty())
        return;
    QList<LayerId> ids;
    for (const Layer& layer : added)
        ids.append(layer.id);
    editor.chooseLayer(ids.first(), ids);
}

} // namespace

void addLayers(PresetEditor& editor, const QString& label, const std::vector<Layer>& layers)
{
    addAndSelect(editor, label, layers, [&](Preset& preset) {
        LayerId before = editor.wholeLayer().id;
        for (const Layer& layer : layers) {
            insertAfter(preset, before, layer);
            before = layer.id;
        }
    });
}

void addChildLayer(PresetEditor& editor)
{
    const Layer child = childFor(editor.layer());
    addAndSelect(editor, Tr::tr("Add child layer"), {child},
                 [&](Preset& preset) { preset.layer(editor.wholeLayer().id)->children.push_back(child); });
}

bool addMorph(PresetEditor& editor, std::size_t shapeType)
{
    const Layer& current = editor.layer();
    const Layer& before = current.morphs.empty() ? current : current.morphs.back();
    const Result<Layer> morph = morphFollowing(before, shapeType);
    const QString label = Tr::tr("Add morph");
    if (!morph)
        return editor.document().apply(label, morph.error());
    addAndSelect(editor, label, {*morph}, [&](Preset& preset) {
        if (before.isMorph())
            insertAfter(preset, before.id, *morph);
        else
            preset.layer(before.id)->morphs.push_back(*morph);
    });
    return editor.layer().id == morph->id;
}

void duplicateLayers(PresetEditor& editor)
{
    const QList<LayerId> originals = editor.selectedLayers();
    std::vector<Layer> twins;
    for (const LayerId id : originals)
        twins.push_back(twinOf(*editor.preset()->layer(id)));
    addAndSelect(editor, Tr::tr("Duplicate layer"), twins, [&](Preset& preset) {
        for (qsizetype index = 0; index < originals.size(); ++index)
            insertAfter(preset, originals[index], twins[index]);
    });
}

bool canDeleteLayers(const PresetEditor& editor)
{
    const QList<LayerId> selected = editor.selectedLayers();
    return std::ranges::any_of(editor.preset()->layers,
                               [&](const Layer& top) { return !selected.contains(top.id); });
}

void deleteLayers(PresetEditor& editor)
{
    const LayerId owner = editor.wholeLayer().id;
    editor.editPreset(Tr::tr("Delete layer"), [&](Preset& preset) {
        for (const LayerId id : editor.selectedLayers())
            removeLayer(preset, id);
        return success();
    });
    if (editor.preset()->layer(owner) != nullptr)
        editor.chooseLayer(owner);
}

std::vector<Layer> copiesOfSelected(const PresetEditor& editor)
{
    return copiesOf(*editor.preset(), editor.selectedLayers());
}

} // namespace kamuro
