#pragma once

#include "core/model/show/show.h"

/// Edits of the presets that a show holds.
namespace kamuro {

/// The show with this preset in place of the one with its id, or else added under a free name.
Result<Show> withPreset(Show show, Preset preset);
/// The show's own preset if it has this one or an identical copy; otherwise a copy that can be added.
PresetRef counterpartIn(const Show& show, const PresetRef& preset);

/// One sphere, with everything else automatic.
Preset plainShell(const QString& name);
/// What "New preset" starts from.
inline Preset newShell()
{
    return plainShell(QT_TRANSLATE_NOOP("Name", "New shell"));
}

} // namespace kamuro
