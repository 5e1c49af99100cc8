#pragma once

#include "core/io/describe/describe.h"

#include <QHash>
#include <QSet>

namespace kamuro {

/// One distinct text of a sheet's effect column, and what was made of it.
struct SheetEffect {
    QString text;
    Reading reading; ///< Of the first row that has it. For a preset's name, only its preset.
    int cues = 0;
    int line = 0;
};

/// What someone has said that a text means: a description, or a preset's name. Keys are nameKey()s.
using Meanings = QHash<QString, QString>;

/// Turns the effects of a sheet into presets with distinct names, each made once.
class SheetEffects {
public:
    /// `known` are the presets that a name may mean; of two with one name, the first.
    SheetEffects(const QList<PresetRef>& known, Meanings meanings);

    PresetRef presetFor(const QString& text, const Hints& hints, int line);

    const QList<PresetRef>& presets() const { return m_presets; }
    const QList<SheetEffect>& effects() const { return m_effects; }
    /// For each effect that was not read in full.
    QStringList warnings() const;

private:
    Reading read(const QString& text, const Hints& hints, int line);
    QString distinctName(const QString& wanted, double caliber);

    QHash<QString, PresetRef> m_known;
    Meanings m_meanings;
    QHash<QString, PresetRef> m_made;
    QHash<QString, qsizetype> m_effectOf;
    QHash<QString, int> m_names;
    QList<PresetRef> m_presets;
    QList<SheetEffect> m_effects;
    QStringList m_refusals;
};

} // namespace kamuro
