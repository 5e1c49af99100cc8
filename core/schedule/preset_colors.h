#pragma once

#include "core/model/preset/preset.h"

namespace kamuro {

/// One of each colour that is seen in the preset, its main one first.
Palette mainColorsOf(const Preset& preset);
Palette mainColorsOf(const Layer& layer);
/// The colours of all its layers, in order, apart from those of their lines.
Palette layerColorsOf(Preset preset);
/// Which of the colours has the same word as this one; −1 if none has.
qsizetype indexOfShade(const Palette& colors, Rgb color);
/// Changes each colour of `from`, with its near shades, to that of `to` with the same index, wherever the
/// preset has it.
void recolor(Preset& preset, const Palette& from, const Palette& to);
inline void recolor(Preset& preset, Rgb from, Rgb to)
{
    recolor(preset, Palette{from}, Palette{to});
}
/// A name with its colour words changed likewise. The first new colour goes before a name that has no word
/// for any.
QString nameInColors(const QString& name, const Palette& from, const Palette& to);

} // namespace kamuro
