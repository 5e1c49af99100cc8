#include "core/document/site_selection.h"

#include "core/site/site_edits.h"

namespace kamuro {

SiteSelection::SiteSelection(Document& document) : m_document(document)
{
    onChange(document, ShowPart::Site, this, [this] { dropRemoved(); });
}

const Structure* SiteSelection::structure() const
{
    const StructureId only = m_structures.size() == 1 ? *m_structures.begin() : StructureId();
    return only && positionsOn(m_document.show(), only).contains(m_positions)
               ? m_document.show().structure(only)
               : nullptr;
}

void SiteSelection::selectPositions(const QSet<PositionId>& positions, const QSet<StructureId>& structures)
{
    m_positions = positions;
    m_structures = structures;
    for (const StructureId structure : std::as_const(m_structures))
        m_positions += positionsOn(m_document.show(), structure);
    emit changed();
    emit picked();
}

void SiteSelection::dropRemoved()
{
    const Show& show = m_document.show();
    QSet<PositionId> left;
    for (const Position& position : show.positions)
        left.insert(position.id);
    const qsizetype removed = m_structures.removeIf([&](StructureId id) {
        return show.structure(id) == nullptr;
    }) + m_positions.removeIf([&](PositionId id) { return !left.contains(id); });
    if (removed > 0)
        emit changed();
}

} // namespace kamuro
