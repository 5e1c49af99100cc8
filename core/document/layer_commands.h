#pragma once

#include "core/document/preset_editor.h"

namespace kamuro {

/// Commands that add layers to the current preset and remove them. Each is one undo step, and selects what it
/// adds.

/// After the current layer.
void addLayers(PresetEditor& editor, const QString& label, const std::vector<Layer>& layers);
void addChildLayer(PresetEditor& editor);
/// Adds a figure of that type of shape after the current morph, or else after the layer's last. Returns false
/// if it was refused.
bool addMorph(PresetEditor& editor, std::size_t shapeType);
/// A morph is copied within its layer.
void duplicateLayers(PresetEditor& editor);
/// Whether a layer would be left.
bool canDeleteLayers(const PresetEditor& editor);
void deleteLayers(PresetEditor& editor);
/// Copies, with new ids, that addLayers() can add to any preset.
std::vector<Layer> copiesOfSelected(const PresetEditor& editor);

} // namespace kamuro
