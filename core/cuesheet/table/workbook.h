#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"

#include <QList>

namespace kamuro {

/// One sheet of a workbook.
struct NamedSheet {
    QString name;
    QString text; ///< As CSV, with a line for each row.
};

/// The sheets of an .xlsx that are neither hidden nor empty; there is one at least. Errors do not name the
/// file.
Result<QList<NamedSheet>> sheetsOfWorkbook(const QByteArray& bytes, const Progress& progress);

} // namespace kamuro
