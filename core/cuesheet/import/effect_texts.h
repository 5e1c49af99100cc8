#pragma once

#include "core/cuesheet/import/cell_reader.h"
#include "core/cuesheet/import/sheet_effects.h"

namespace kamuro {

/// Puts the description of each row's effect together from its cells.
class EffectTexts {
public:
    EffectTexts(CellReader& cells, SheetEffects& effects);

    /// The row's Effect cell, or its OtherEffect cell if the first is empty or only that names an effect.
    QString written();
    /// The description of one of the row's devices. It has the colour, and no part number or position.
    QString described(const QString& written, qsizetype devices);
    /// Whether some row's OtherEffect cell differed from its Effect cell, and no such cell was used.
    bool passedOverOtherNames() const { return m_passedOver && !m_tookOther; }

private:
    struct ChainRows {
        int count = 0;
        int read = 0;
    };

    QString shellOfChain(const QString& text, qsizetype devices);
    QString colored(const QString& text);

    CellReader& m_cells;
    SheetEffects& m_effects;
    QHash<QString, ChainRows> m_chains;
    bool m_passedOver = false;
    bool m_tookOther = false;
};

} // namespace kamuro
