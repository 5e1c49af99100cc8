#pragma once

#include "core/format/pack.h"
#include "core/model/preset/preset.h"

#include <QWidget>

namespace kamuro {

/// Draws the contact sheet, and asks what else the pack of these presets is to say. Nothing for Cancel.
std::optional<Pack> askPack(QWidget* parent, const QList<PresetRef>& presets);
/// Shows a pack, and returns those of its presets that are to be imported. None for Cancel.
QList<PresetRef> askWhichToImport(QWidget* parent, const Pack& pack, const QList<PresetRef>& presets);

} // namespace kamuro
