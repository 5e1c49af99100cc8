#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <optional>

namespace kamuro {

enum class FileKind : std::uint8_t {
    Show,
    Presets,
    Patterns,
    Text,
    Workbook,
    Drawing,
    Photo,
    Model,
    Music,
    Unknown
};

/// One type of file that Kamuro reads.
struct FileType {
    FileKind kind = FileKind::Unknown;
    QStringList endings;
    const char* signature = nullptr; ///< A regular expression that its first bytes match, if it has one.

    bool holdsAShape() const
    {
        return kind == FileKind::Drawing || kind == FileKind::Photo || kind == FileKind::Model;
    }
    bool isSheet() const { return kind == FileKind::Text || kind == FileKind::Workbook; }
};

/// Detects the type from the content. Falls back on the file's ending, as for a damaged file or a pipe.
const FileType& fileTypeOf(const QString& path);
/// For a file dialog: one entry with this title and the endings of these kinds, and one for all files.
QString fileFilter(const QString& title, const QList<FileKind>& kinds);
/// An error that gives the file's detected type and a format to save it in. It does not name the file.
Error notReadable(const QString& path);
/// The file size in bytes that the header of a binary STL implies.
std::optional<qint64> binaryStlSize(const QByteArray& head);

} // namespace kamuro
