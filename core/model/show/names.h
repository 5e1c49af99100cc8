#pragma once

#include "core/model/show/show.h"

namespace kamuro {

/// Equal for names that a person would take for the same one: letter case, stray spaces and the
/// way an accent is encoded do not count.
QString nameKey(const QString& name);
/// The preset with that name, or null.
PresetRef presetNamed(const QList<PresetRef>& presets, const QString& name);
/// `wanted`, or else the first free name of "wanted 2", "wanted 3" and so on.
QString freeName(const QString& wanted, const QStringList& taken);
QStringList namesOf(const QList<PresetRef>& presets);
QStringList patternNames(const Show& show);
QStringList positionNames(const Show& show);

} // namespace kamuro
