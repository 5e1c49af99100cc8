#include "core/cuesheet/table/csv.h"

#include <QRegularExpression>

#include <csv.h>

namespace kamuro {
namespace {

struct ParsedRecords {
    QStringList cells;
    int recordCount = 0;
};

std::optional<QStringList> parsed(const QString& text, char delimiter, unsigned char options,
                                  unsigned char quote)
{
    const QByteArray bytes = text.toUtf8() + '\n';
    csv_parser parser{};
    csv_init(&parser, options);
    csv_set_delim(&parser, delimiter);
    csv_set_quote(&parser, quote);
    // libcsv's default trims tabs too, which may be the delimiter.
    csv_set_space_func(&parser, [](unsigned char byte) { return byte == ' ' ? 1 : 0; });
    ParsedRecords record;
    const std::size_t bytesParsed = csv_parse(
        &parser, bytes.data(), bytes.size(),
        [](void* cell, std::size_t size, void* userData) {
            static_cast<ParsedRecords*>(userData)->cells.append(
                QString::fromUtf8(static_cast<char*>(cell), static_cast<qsizetype>(size)).trimmed());
        },
        [](int, void* userData) { ++static_cast<ParsedRecords*>(userData)->recordCount; }, &record);
    csv_free(&parser);
    const bool isOneCompleteRecord =
        std::cmp_equal(bytesParsed, bytes.size()) && (record.recordCount == 1 || text.trimmed().isEmpty());
    return isOneCompleteRecord ? std::optional(record.cells) : std::nullopt;
}

} // namespace

std::optional<QStringList> cellsOf(const QString& record, char delimiter, bool strict)
{
    return parsed(record, delimiter, strict ? CSV_STRICT : 0, CSV_QUOTE);
}

QStringList cellsIgnoringQuotes(const QString& record, char delimiter)
{
    // Quoting is turned off by choosing a quote character that never occurs in UTF-8.
    constexpr unsigned char noQuote = 0xff;
    constexpr unsigned char noOptions = 0;
    QStringList cells = parsed(record, delimiter, noOptions, noQuote).value_or(QStringList());
    for (QString& cell : cells) {
        if (cell.size() > 1 && cell.startsWith(u'"') && cell.endsWith(u'"'))
            cell = cell.mid(1).chopped(1).replace(QStringLiteral("\"\""), QStringLiteral("\""));
    }
    return cells;
}

QString textCell(const QString& text)
{
    static const QRegularExpression startsLikeFormula(QStringLiteral(R"(^\s*[=+\-@'])"));
    static const QRegularExpression looksLikeNumberOrDate(
        QStringLiteral(R"(^[\d\s.,:/eE%-]*\d[\d\s.,:/eE%-]*$)"));
    // A leading apostrophe makes a spreadsheet treat the cell as text. It is dropped on reading, so a
    // text that starts with one needs a second.
    const bool needsApostrophe = text.contains(startsLikeFormula) || text.contains(looksLikeNumberOrDate);
    const QByteArray bytes = ((needsApostrophe ? "'" : "") + text).toUtf8();
    // Without a buffer, csv_write() only returns the size that it needs.
    QByteArray quoted(static_cast<qsizetype>(csv_write(nullptr, 0, bytes.data(), bytes.size())), '\0');
    csv_write(quoted.data(), quoted.size(), bytes.data(), bytes.size());
    return text.isEmpty() ? text : QString::fromUtf8(quoted);
}

} // namespace kamuro
