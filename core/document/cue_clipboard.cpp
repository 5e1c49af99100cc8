#include "core/document/cue_clipboard.h"

#include "core/document/cue_commands.h"

namespace kamuro {

void CueClipboard::copyCues()
{
    if (m_selection.cues().isEmpty())
        return;
    m_wasCut = false;
    m_copiedFrom = m_selection.working().show();
    m_copied = m_selection.selectedCues();
    emit changed();
}

void CueClipboard::cutCues()
{
    m_selection.document().cancelDrag();
    copyCues();
    deleteCues(m_selection);
    m_wasCut = true;
}

void CueClipboard::pasteCues(double time)
{
    if (!canPaste())
        return;
    QList<Cue> cues = copiesOf(m_copied);
    // Cues that were cut are being moved, so they keep an address that no other cue has by now.
    if (m_wasCut) {
        QSet<QString> taken;
        for (const Shot& shot : shotsIn(m_selection.working().show().cues))
            taken.insert(shot.address);
        for (qsizetype index = 0; index < cues.size(); ++index) {
            if (const Shot* cut = m_copied.at(index).shot(); cut != nullptr && !taken.contains(cut->address))
                cues[index].shot()->address = cut->address;
        }
    }
    const double later = time - std::ranges::min(cues, {}, &Cue::time).time();
    placeCues(m_selection, tr("Paste"),
              withCuesAdopted(m_selection.working().show(), m_copiedFrom, shifted(cues, later)));
}

} // namespace kamuro
