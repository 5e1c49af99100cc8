#pragma once

#include "core/base/result.h"
#include "core/cuesheet/table/columns.h"

namespace kamuro {

/// A cue sheet as a table of text, before its cells are interpreted.
struct CueSheet {
    /// The program that wrote it, if that changes what its cells mean. MarkerList is a sound or video editor.
    enum class Dialect : std::uint8_t { Plain, Kamuro, Finale, Cobra, MarkerList };

    struct Row {
        /// A Region is a named stretch of time. A Script starts a COBRA script, and has its name as its only
        /// cell. A Lamp drives DMX, and an Unwired event has neither a channel nor a cue.
        enum class Kind : std::uint8_t { Cue, Region, Script, Lamp, Unwired };

        int line = 0;
        QStringList cells;
        Kind kind = Kind::Cue;
    };

    QStringList header;
    QList<Column> columns; ///< One for each cell of the header.
    QList<Row> rows;
    Dialect dialect = Dialect::Plain;
    QStringList problems; ///< The lines that are not among the rows, each with the reason.

    /// The cell of the first such column; empty if there is none.
    QString cell(const Row& row, Column column) const;
    QString heading(Column column) const { return header.value(columns.indexOf(column)); }
    /// The module, then any slat, then the pin or the cue, joined by dashes.
    QString addressOf(const Row& row) const;
};

/// Finds the delimiter, the header and what the columns hold. Those that it does not know are Unused.
Result<CueSheet> sheetOf(const QString& text);
/// The message, prefixed with its line number.
QString aboutLine(qsizetype line, const QString& message);

} // namespace kamuro
