#include "tests/support/workbooks.h"

#include <QFile>

#include <map>
#include <zip.h>

namespace kamuro::test {

void writeWorkbook(const QString& path, const QList<std::pair<QByteArray, QByteArray>>& sheets)
{
    std::map<QByteArray, QByteArray> parts;
    QByteArray names;
    QByteArray links;
    for (const auto& [name, rows] : sheets) {
        const QByteArray id = "sheet" + QByteArray::number(std::ssize(parts));
        names += "<sheet name='" + name + "' r:id='" + id + "'/>";
        links += "<Relationship Id='" + id + "' Target='worksheets/" + id + ".xml'/>";
        parts["xl/worksheets/" + id + ".xml"] = "<worksheet><sheetData>" + rows + "</sheetData></worksheet>";
    }
    parts["xl/workbook.xml"] = "<workbook xmlns:r='r'><sheets>" + names + "</sheets></workbook>";
    parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
    parts["xl/styles.xml"] = "<styleSheet><numFmt numFmtId='164' formatCode='mm:ss.000'/><cellXfs><xf/><xf "
                             "numFmtId='21'/><xf numFmtId='164'/></cellXfs></styleSheet>";
    zip_t* archive = zip_open(QFile::encodeName(path), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : parts)
        zip_file_add(archive, name, zip_source_buffer(archive, bytes.constData(), bytes.size(), 0), 0);
    zip_close(archive);
}

QByteArray rowOf(const QByteArrayList& cells)
{
    QByteArray row = "<row>";
    for (const QByteArray& cell : cells)
        row += cell.startsWith('<') ? cell : QByteArray("<c t='inlineStr'><is><t>" + cell + "</t></is></c>");
    return row + "</row>";
}

} // namespace kamuro::test
