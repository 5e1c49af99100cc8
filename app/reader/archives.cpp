#include "app/reader/jobs.h"

#include <QDataStream>
#include <QRegularExpression>

#include <zip.h>
#include <zlib.h>

namespace kamuro::reader {

Status gunzip(const QByteArray& bytes)
{
    constexpr int withGzipHeader = 16 + MAX_WBITS;
    QByteArray packed = bytes;
    QByteArray unpacked(mostUnpackedBytes / 4, Qt::Uninitialized);
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                    .avail_in = static_cast<uInt>(packed.size())};
    stream.next_out = reinterpret_cast<Bytef*>(unpacked.data());
    stream.avail_out = static_cast<uInt>(unpacked.size());
    if (inflateInit2(&stream, withGzipHeader) != Z_OK || inflate(&stream, Z_FINISH) != Z_STREAM_END)
        return stream.avail_out == 0 ? Status::TooLarge : Status::Damaged;
    return writeOut(unpacked.constData(), stream.total_out);
}

Status unpackWorkbook(const QByteArray& bytes)
{
    const QRegularExpression wanted(
        QStringLiteral(
            R"(^xl/(_rels/workbook\.xml\.rels|(workbook|sharedStrings|styles|worksheets/[^/]+)\.xml)$)"),
        QRegularExpression::CaseInsensitiveOption);
    zip_source_t* source = zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr);
    zip_t* archive = zip_open_from_source(source, ZIP_RDONLY, nullptr);
    if (archive == nullptr)
        return Status::Damaged;
    QFile output;
    output.open(stdout, QIODevice::WriteOnly);
    QDataStream parts(&output);
    std::uint64_t room = mostUnpackedBytes;
    zip_stat_t entry{};
    for (zip_uint64_t index = 0; zip_stat_index(archive, index, 0, &entry) == 0; ++index) {
        const QString name = QString::fromUtf8(entry.name);
        if (!name.contains(wanted))
            continue;
        if (entry.size > room)
            return Status::TooLarge;
        room -= entry.size;
        // Reading one extra byte makes libzip verify the checksum, and detects a false declared size.
        QByteArray part(static_cast<qsizetype>(entry.size) + 1, Qt::Uninitialized);
        zip_file_t* file = zip_fopen_index(archive, index, 0);
        if (file == nullptr || zip_fread(file, part.data(), part.size()) != part.size() - 1 ||
            zip_fclose(file) != 0)
            return Status::Damaged;
        part.chop(1);
        parts << name << part;
    }
    return Status::Done;
}

} // namespace kamuro::reader
