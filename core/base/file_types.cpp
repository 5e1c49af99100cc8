#include "core/base/file_types.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QFile>
#include <QFileInfo>
#include <QMimeDatabase>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QtEndian>

namespace kamuro {
namespace {

/// The first whose signature matches is taken.
const QList<FileType>& fileTypes()
{
    using enum FileKind;
    static const QList<FileType> types{
        {Show, {"kshow", "json"}, R"(^\s*\{.*"format"\s*:\s*"kamuro-show")"},
        {Presets, {"kpreset"}, R"(^\s*\{.*"format"\s*:\s*"kamuro-presets")"},
        {Patterns, {"kpattern"}, R"(^\s*\{.*"format"\s*:\s*"kamuro-patterns")"},
        {Text, {"csv", "tsv", "txt", "srt", "vtt"}},
        {Workbook, {"xlsx", "xlsm"}, R"(^PK\x03\x04.*xl/workbook\.xml)"},
        {Drawing, {"svg", "svgz"}, R"(^\x1f\x8b|^\s*(<[?!].*)?<(\w+:)?svg\b)"},
        {Photo, {"png"}, R"(^\x89PNG)"},
        {Photo, {"jpg", "jpeg", "jfif", "jpe"}, R"(^\xff\xd8\xff)"},
        {Photo, {"webp"}, R"(^RIFF....WEBP)"},
        {Photo, {"heic", "heif", "avif"}, R"(^....ftyp(hei[cxms]|hev[cx]|m[is]f1|avi[fs]))"},
        {Photo, {"gif"}, R"(^GIF8[79]a)"},
        {Photo, {"bmp"}, R"(^BM....\x00{4})"},
        {Photo, {"tif", "tiff"}, R"(^II\*\x00|^MM\x00\*)"},
        {Model, {"glb"}, R"(^glTF)"},
        {Model, {"gltf"}, R"(^\s*\{.*"accessors"\s*:)"},
        {Model, {"3mf"}, R"(^PK\x03\x04.*3D/[^/\x00]+\.model)"},
        {Model, {"ply"}, R"(^ply\s+(format|comment)\b)"},
        {Model, {"stl"}, R"(^\s*solid\b[^\n]*\n\s*facet\b)"},
        {Model, {"obj"}, R"((?m)^(v([ \t]+[-+.\de]+){3,7}\s+){3})"},
        {Music,
         QStringLiteral(
             "mp3 wav flac ogg oga opus m4a aac aif aiff wma caf w64 wv ape ac3 mka mp4 m4v mov mkv webm "
             "avi wmv mts m2ts mpg mpeg 3gp")
             .split(u' '),
         R"(^(ID3[\x02-\x04]|fLaC|OggS|RIFF....(WAVE|AVI )|FORM....AIF|caff\x00|wvpk|....ftyp|\x1a\x45\xdf\xa3|\x30\x26\xb2\x75|)"
         R"(\x00\x00\x01\xba|\xff[\xf1-\xfb]|.{4}(G\x40.{190}).*?G|(G\x40.{186})G))"}};
    return types;
}

/// The start of a regular file as text, to match signatures against. JSON and zip files are read whole, as
/// their signatures may be anywhere.
QString signatureTextOf(const QString& path)
{
    constexpr qint64 headBytes = 16'384;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    const auto encoding = QStringConverter::encodingForData(file.peek(4)).value_or(QStringConverter::Latin1);
    const QString head = QStringDecoder(encoding)(file.peek(headBytes));
    const bool needsAll = head.startsWith(u"PK") || QStringView(head).trimmed().startsWith(u'{');
    return needsAll ? QStringDecoder(encoding)(file.read(limits::fileBytes)) : head;
}

const FileType* typeWithEnding(const QString& ending)
{
    const auto found = std::ranges::find_if(fileTypes(), [&](const FileType& type) {
        return type.endings.contains(ending, Qt::CaseInsensitive);
    });
    return found != fileTypes().end() ? &*found : nullptr;
}

} // namespace

const FileType& fileTypeOf(const QString& path)
{
    static const FileType unknown;
    static const QRegularExpression foreign(QStringLiteral(R"(\x00|^%PDF|^%!PS|^\s*<[?!a-zA-Z])"));
    constexpr qint64 mostTrailingBytes = 1024;
    const QString text = signatureTextOf(path);
    for (const FileType& type : fileTypes()) {
        if (type.signature != nullptr &&
            text.contains(QRegularExpression(QLatin1String(type.signature),
                                             QRegularExpression::DotMatchesEverythingOption)))
            return type;
    }
    if (const std::optional<qint64> size = binaryStlSize(text.left(100).toLatin1());
        size && *size <= QFileInfo(path).size() && QFileInfo(path).size() < *size + mostTrailingBytes)
        return *typeWithEnding(QStringLiteral("stl"));
    const FileType* named = typeWithEnding(QFileInfo(path).suffix());
    if (named != nullptr && named->kind != FileKind::Text &&
        (named->kind != FileKind::Workbook || text.startsWith(u"PK")))
        return *named;
    if (QStringView(text).trimmed().startsWith(u'{'))
        return *typeWithEnding(QStringLiteral("kshow"));
    return named == nullptr && text.contains(foreign) ? unknown : *typeWithEnding(QStringLiteral("csv"));
}

QString fileFilter(const QString& title, const QList<FileKind>& kinds)
{
    QStringList endings;
    for (const FileType& type : fileTypes())
        endings += kinds.contains(type.kind) ? type.endings : QStringList();
    return QStringLiteral("%1 (*.%2);;%3 (*)").arg(title, endings.join(u" *."), Tr::tr("All files"));
}

Error notReadable(const QString& path)
{
    return {Tr::tr("Kamuro takes this for “%1”, and cannot use it here; save a picture as SVG, PNG or JPEG, "
                   "a model as GLB, OBJ or STL, and a cue sheet as XLSX or “CSV UTF-8”")
                .arg(QMimeDatabase().mimeTypeForFile(path).comment())};
}

std::optional<qint64> binaryStlSize(const QByteArray& head)
{
    constexpr qsizetype countAt = 80;
    constexpr qint64 facesAt = 84;
    constexpr qint64 faceBytes = 50;
    const qint64 faces = head.size() >= facesAt ? qFromLittleEndian<quint32>(head.constData() + countAt) : 0;
    return faces > 0 ? std::optional(facesAt + faceBytes * faces) : std::nullopt;
}

} // namespace kamuro
