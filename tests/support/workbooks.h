#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

namespace kamuro::test {

/// Writes an .xlsx from the name and the XML of the rows of each sheet. A cell's style 1 is `h:mm:ss`, and
/// its style 2 is `mm:ss.000`.
void writeWorkbook(const QString& path, const QList<std::pair<QByteArray, QByteArray>>& sheets);
/// The XML of a row of texts. One that starts with `<` is the XML of a cell already.
QByteArray rowOf(const QByteArrayList& cells);

} // namespace kamuro::test
