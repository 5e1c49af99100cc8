#include "core/cuesheet/table/workbook.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/cuesheet/table/cell_formats.h"
#include "core/reader/reader_process.h"

#include <QDataStream>
#include <QHash>
#include <QXmlStreamReader>

#include <QRegularExpression>
#include <map>

namespace kamuro {
namespace {

/// Goes to the next start of an element, at any depth. False at the end of `within`, or of the text.
bool toNextElement(QXmlStreamReader& xml, QStringView within = {})
{
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::StartElement) {
        if (xml.isEndElement() && xml.name() == within)
            return false;
    }
    return xml.isStartElement();
}

/// The value of the attribute with this name, in any namespace.
QString attributeOf(const QXmlStreamReader& xml, QStringView name)
{
    const QXmlStreamAttributes all = xml.attributes();
    const auto found = std::ranges::find(all, name, &QXmlStreamAttribute::name);
    return found != all.end() ? found->value().toString() : QString();
}

/// The value of a cell, or all runs of a text, without the formula and the phonetic guide.
QString valueIn(QXmlStreamReader& xml, QStringView element, bool* hasFormula = nullptr)
{
    QString value;
    while (toNextElement(xml, element)) {
        if (hasFormula != nullptr && xml.name() == u"f")
            *hasFormula = true;
        if (xml.name() == u"t" || xml.name() == u"v")
            value += xml.readElementText();
        else if (xml.name() == u"rPh")
            xml.skipCurrentElement();
    }
    return value.replace(QStringLiteral("_x000D_"), QString());
}

/// The column index of a cell reference: 0 for "A7".
qsizetype columnNumberOf(const QString& reference)
{
    constexpr int letters = 26;
    qsizetype number = 0;
    for (const QChar letter : reference.left(3))
        number = letter >= u'A' && letter <= u'Z' ? number * letters + letter.unicode() - u'A' + 1 : number;
    return number - 1;
}

QString csvCellOf(QString text)
{
    text = text.simplified();
    return text.contains(u',') || text.contains(u'"')
               ? u'"' + text.replace(u'"', QStringLiteral("\"\"")) + u'"'
               : text;
}

/// By row and column, both with gaps.
using Cells = std::map<int, std::map<qsizetype, QString>>;

QString csvOf(const Cells& cells, qsizetype lastColumn)
{
    QString text;
    for (int lastRow = 1; const auto& [row, own] : cells) {
        text += QString(std::max(0, row - lastRow), u'\n');
        lastRow = row;
        qsizetype commas = 0;
        for (const auto& [column, cell] : own) {
            text += QString(column - commas, u',') + cell;
            commas = column;
        }
        text += QString(lastColumn - commas, u',');
    }
    return text;
}

Error workbookTooLarge()
{
    return {Tr::tr("the workbook unpacks to too much; keep only the sheet with the cues")};
}

Error workbookDamaged()
{
    return {Tr::tr("it is taken for an Excel workbook, but is damaged; save it again")};
}

class WorkbookReader {
public:
    explicit WorkbookReader(const QByteArray& unpacked)
    {
        for (QDataStream parts(unpacked); !parts.atEnd() && parts.status() == QDataStream::Ok;) {
            QString name;
            parts >> name;
            parts >> m_parts[name.toLower()];
        }
        for (QXmlStreamReader xml(m_parts.value("xl/sharedstrings.xml")); toNextElement(xml);) {
            if (xml.name() == u"si")
                m_texts.append(valueIn(xml, u"si"));
        }
        readFormats();
    }

    Result<QList<NamedSheet>> sheets()
    {
        if (!m_parts.contains("xl/workbook.xml"))
            return Error{
                Tr::tr("it is named like an Excel workbook, but is none; save it as XLSX or “CSV UTF-8”")};
        QHash<QString, QString> targets;
        for (QXmlStreamReader xml(m_parts.value("xl/_rels/workbook.xml.rels")); toNextElement(xml);)
            targets.insert(attributeOf(xml, u"Id"),
                           "xl/worksheets/" + attributeOf(xml, u"Target").section(u'/', -1).toLower());
        QList<NamedSheet> sheets;
        for (QXmlStreamReader xml(m_parts.value("xl/workbook.xml")); toNextElement(xml);) {
            if (xml.name() != u"sheet" || attributeOf(xml, u"state").contains(u"hidden", Qt::CaseInsensitive))
                continue;
            const Result<QString> text = textOf(m_parts.take(targets.value(attributeOf(xml, u"id"))));
            if (!text)
                return text.error();
            if (!text->isEmpty())
                sheets.append({attributeOf(xml, u"name"), *text});
        }
        return sheets.isEmpty() ? Result<QList<NamedSheet>>(Error{Tr::tr("the workbook has no cells")})
                                : sheets;
    }

private:
    void readFormats()
    {
        QHash<int, QString> codes;
        for (QXmlStreamReader xml(m_parts.value("xl/styles.xml")); toNextElement(xml);) {
            if (xml.name() == u"numFmt")
                codes.insert(attributeOf(xml, u"numFmtId").toInt(), attributeOf(xml, u"formatCode"));
            if (xml.name() != u"cellXfs")
                continue;
            while (toNextElement(xml, u"cellXfs")) {
                if (const int id = attributeOf(xml, u"numFmtId").toInt(); xml.name() == u"xf")
                    m_formats.append(cellFormatOf(id, codes.value(id)));
            }
        }
    }

    /// `above` is the format of the last number in its column.
    QString cellIn(QXmlStreamReader& xml, CellFormat& above)
    {
        constexpr double hourInDays = 1.0 / 24;
        constexpr qsizetype mostTypedDigits = 8;
        const QString type = attributeOf(xml, u"t");
        const CellFormat format = m_formats.value(attributeOf(xml, u"s").toInt());
        bool hasFormula = false;
        QString value = valueIn(xml, u"c", &hasFormula);
        if (type == u"s")
            return m_texts.value(value.toInt());
        if (!type.isEmpty() && type != u"n")
            return value;
        if (value.isEmpty()) {
            m_lacksValues = m_lacksValues || hasFormula;
            return {};
        }
        // A time that has lost its format is a long fraction of a day.
        if (format.kind != CellFormat::Kind::Number || above.kind == CellFormat::Kind::Number ||
            value.toDouble() > hourInDays || value.size() <= mostTypedDigits)
            above = format;
        return cellText(value.toDouble(), above);
    }

    /// A cell that is merged over several rows counts in each of them.
    void mergeDown(Cells& cells, const QString& range)
    {
        const auto rowOf = [](QString reference) {
            return reference.remove(QRegularExpression("\\D")).toInt();
        };
        const qsizetype column = columnNumberOf(range);
        const auto top = cells.find(rowOf(range.section(u':', 0, 0)));
        if (top == cells.end() || !top->second.contains(column))
            return;
        for (auto row = std::next(top);
             m_room > 0 && row != cells.end() && row->first <= rowOf(range.section(u':', -1)); ++row) {
            row->second[column] = top->second[column];
            m_room -= top->second[column].size() + cellBytes;
        }
    }

    Result<QString> textOf(const QByteArray& part)
    {
        Cells cells;
        std::map<qsizetype, CellFormat> formats;
        qsizetype width = 0;
        int row = 0;
        qsizetype column = -1;
        QXmlStreamReader xml(part);
        while (m_room > 0 && row <= limits::sheetLines && toNextElement(xml)) {
            if (xml.name() == u"row") {
                row = std::max(row + 1, attributeOf(xml, u"r").toInt());
                column = -1;
            }
            if (xml.name() == u"mergeCell")
                mergeDown(cells, attributeOf(xml, u"ref"));
            if (xml.name() != u"c")
                continue;
            column = std::max(column + 1, columnNumberOf(attributeOf(xml, u"r")));
            if (const QString cell = csvCellOf(cellIn(xml, formats[column])); !cell.isEmpty()) {
                cells[row][column] = cell;
                m_room -= cell.size() + cellBytes;
                width = std::max(width, column);
            }
        }
        m_room -= width * std::ssize(cells) + row;
        if (m_room <= 0 || row > limits::sheetLines)
            return workbookTooLarge();
        if (xml.hasError() && !part.isEmpty())
            return workbookDamaged();
        if (m_lacksValues)
            return Error{Tr::tr("its formulas were saved without their values; open it in a spreadsheet "
                                "program and save it again")};
        return csvOf(cells, width);
    }

    /// The overhead that each cell adds to the size, besides its text.
    static constexpr qsizetype cellBytes = 16;

    bool m_lacksValues = false;
    QHash<QString, QByteArray> m_parts;
    QStringList m_texts;
    QList<CellFormat> m_formats;
    qint64 m_room = limits::fileBytes; ///< The characters that the sheets may still have.
};

} // namespace

Result<QList<NamedSheet>> sheetsOfWorkbook(const QByteArray& bytes, const Progress& progress)
{
    const Result<ReaderOutput> output =
        runReader({{"workbook"}, bytes, {}, limits::secondsToUnpack}, progress);
    if (!output)
        return output.error();
    if (output->status == reader::Status::TooLarge)
        return workbookTooLarge();
    if (output->status != reader::Status::Done)
        return workbookDamaged();
    return WorkbookReader(output->bytes).sheets();
}

} // namespace kamuro
