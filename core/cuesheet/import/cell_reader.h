#pragma once

#include "core/cuesheet/import/sheet_times.h"

#include <QSet>

namespace kamuro {

/// Gives the values of one row after another, in seconds, metres and degrees, and keeps the warnings. A value
/// is nothing for an empty cell, and nothing with a warning for a bad one.
class CellReader {
public:
    CellReader(const CueSheet& sheet, const SheetTimes& times);

    void moveTo(const CueSheet::Row& row) { m_row = &row; }
    const CueSheet& sheet() const { return m_sheet; }
    const CueSheet::Row& row() const { return *m_row; }

    QString text(Column column) const { return m_sheet.cell(*m_row, column); }
    /// The unit that the column's heading states.
    SheetUnit unit(Column column) const;
    std::optional<double> seconds(Column column, Range range);
    std::optional<double> measure(Column column, Range range);
    std::optional<int> count(Column column, Range range);
    std::optional<double> caliber();
    /// `number` is what was read from the column's cell.
    std::optional<double> checked(Column column, std::optional<double> number, Range range);

    void warn(const QString& message);
    /// For a warning that would otherwise be repeated for many rows.
    void warnOnce(const QString& message);
    const QStringList& warnings() const { return m_warnings; }

private:
    const CueSheet& m_sheet;
    const SheetTimes& m_times;
    const CueSheet::Row* m_row = nullptr;
    std::map<Column, SheetUnit> m_units;
    QStringList m_warnings;
    QSet<QString> m_said;
};

} // namespace kamuro
