#pragma once

#include "core/model/preset/preset.h"

namespace kamuro {

/// The distinct visible colours of the preset, the main one first.
Palette mainColorsOf(const Preset& preset);
Palette mainColorsOf(const Layer& layer);
/// The colours of all its layers, in order, apart from those of their lines.
Palette layerColorsOf(Preset preset);
/// The index of the entry with the same colour name as `color`, or −1.
qsizetype indexOfShade(const Palette& colors, Rgb color);
/// Replaces each colour of `from`, and similar shades, with the matching entry of `to` throughout the preset.
void recolor(Preset& preset, const Palette& from, const Palette& to);
inline void recolor(Preset& preset, Rgb from, Rgb to)
{
    recolor(preset, Palette{from}, Palette{to});
}
/// The name with its colour words replaced in the same way. If it names none of the colours, the first new
/// colour is put in front.
QString nameInColors(const QString& name, const Palette& from, const Palette& to);

} // namespace kamuro
