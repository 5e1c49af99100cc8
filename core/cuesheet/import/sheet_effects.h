#pragma once

#include "core/cuesheet/import/stated_effect.h"

#include <QHash>

namespace kamuro {

/// One distinct text of a sheet's effect column, and what was made of it.
struct SheetEffect {
    QString text;
    Reading reading; ///< From the first row with this text. For a preset's name, only the preset is set.
    int cues = 0;
    int line = 0;
};

/// The description or preset name that the user has chosen for each text. Keys are nameKey()s.
using Meanings = QHash<QString, QString>;

/// Turns the effects of a sheet into presets with distinct names, each made once.
class SheetEffects {
public:
    /// `known` are the presets that a name may mean; of two with one name, the first.
    SheetEffects(const QList<PresetRef>& known, Meanings meanings);

    /// The preset for an effect's text. Adds `cues` to the count of that effect.
    PresetRef presetFor(const QString& text, const StatedEffect& stated, int line, int cues);
    /// Whether the text is a preset's name, or names an effect or a colour.
    bool namesEffect(const QString& text);
    /// Whether it is the name of a known preset, and has words that a description would ignore.
    bool namesOwnDesign(const QString& text);

    const QList<PresetRef>& presets() const { return m_presets; }
    const QList<SheetEffect>& effects() const { return m_effects; }
    /// For each effect that was not read in full, and for each guess.
    QStringList warnings() const;

private:
    const Reading& wordsRead(const QString& text);
    Result<Reading> readNamed(const QString& text, const QString& meant, const Hints& hints) const;
    Reading readDescribed(const QString& meant, const Hints& hints, int line);
    Reading read(const QString& text, StatedEffect stated, int line);
    QString distinctName(const QString& wanted, double caliber);

    QHash<QString, PresetRef> m_known;
    Meanings m_meanings;
    QHash<QString, Reading> m_wordsRead;
    QHash<QString, PresetRef> m_made;
    QHash<QString, qsizetype> m_effectOf;
    QHash<QString, int> m_names;
    QList<PresetRef> m_presets;
    QList<SheetEffect> m_effects;
    QStringList m_refusals;
};

} // namespace kamuro
