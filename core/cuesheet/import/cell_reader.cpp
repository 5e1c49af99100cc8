#include "core/cuesheet/import/cell_reader.h"

#include "core/base/tr.h"
#include "core/cuesheet/table/heading.h"
#include "core/model/preset/preset.h"

namespace kamuro {

CellReader::CellReader(const CueSheet& sheet, const SheetTimes& times) : m_sheet(sheet), m_times(times)
{
    for (const Column column : columnKinds()) {
        m_units[column] = unitInHeading(sheet.heading(column), quantityOf(column));
        if (m_units[column] == SheetUnit::Unknown)
            m_warnings.append(
                Tr::tr("the heading “%1” names no unit that is known, so it is read as if it had none")
                    .arg(sheet.heading(column)));
    }
}

SheetUnit CellReader::unit(Column column) const
{
    return m_units.at(column);
}

std::optional<double> CellReader::seconds(Column column, Range range)
{
    const QString cell = text(column);
    return cell.isEmpty() ? std::nullopt : checked(column, m_times.secondsIn(cell, column), range);
}

std::optional<double> CellReader::measure(Column column, Range range)
{
    const QString cell = text(column);
    return cell.isEmpty() ? std::nullopt
                          : checked(column, measureIn(cell, quantityOf(column), unit(column)), range);
}

std::optional<int> CellReader::count(Column column, Range range)
{
    const QString cell = text(column);
    const std::optional<double> number =
        cell.isEmpty() ? std::nullopt : checked(column, countIn(cell), range);
    return number ? std::optional(qRound(*number)) : std::nullopt;
}

std::optional<double> CellReader::caliber()
{
    const QString cell = text(Column::Caliber);
    return cell.isEmpty() ? std::nullopt
                          : checked(Column::Caliber, caliberIn(cell, unit(Column::Caliber)), calibers);
}

std::optional<double> CellReader::checked(Column column, std::optional<double> number, Range range)
{
    const Result<> result =
        number ? checkRange(*number, range) : Error{Tr::tr("“%1” cannot be read").arg(text(column))};
    if (result)
        return number;
    warn(Tr::tr("%1: %2, so it is not used").arg(titleOf(column), result.error().message));
    return {};
}

void CellReader::warn(const QString& message)
{
    m_warnings.append(aboutLine(m_row->line, message));
}

void CellReader::warnOnce(const QString& message)
{
    if (m_said.contains(message))
        return;
    m_said.insert(message);
    warn(message);
}

} // namespace kamuro
