#pragma once

#include "core/document/document.h"

namespace kamuro {

/// The selected positions and structures. A structure is selected with all its positions.
class SiteSelection : public QObject {
    Q_OBJECT

public:
    /// Construct it before any view of the document, so that it receives each change first.
    explicit SiteSelection(Document& document);

    Document& document() const { return m_document; }

    const QSet<PositionId>& positions() const { return m_positions; }
    const QSet<StructureId>& structures() const { return m_structures; }
    /// Null unless one structure is selected, and nothing else.
    const Structure* structure() const;

    void selectPositions(const QSet<PositionId>& positions, const QSet<StructureId>& structures = {});
    void selectStructure(StructureId structure) { selectPositions({}, {structure}); }

signals:
    void changed();
    /// selectPositions() was called, even if it changed nothing.
    void picked();

private:
    void dropRemoved();

    Document& m_document;
    QSet<PositionId> m_positions;
    QSet<StructureId> m_structures;
};

} // namespace kamuro
