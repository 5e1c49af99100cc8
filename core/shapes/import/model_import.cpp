#include "core/shapes/import/model_import.h"

#include "core/base/file_types.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/reader/reader_process.h"
#include "core/shapes/import/mesh.h"
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringDecoder>
#include <QUrl>
#include <QtEndian>

namespace kamuro {
namespace {

struct NamedBytes {
    QString name;
    QByteArray bytes;
};

QJsonObject gltfJsonIn(const QByteArray& bytes)
{
    // A binary one has the length of its JSON at the end of its header, and then the JSON after a tag.
    constexpr qsizetype lengthAt = 12;
    constexpr qsizetype jsonAt = 20;
    if (!bytes.startsWith("glTF") || bytes.size() < jsonAt)
        return QJsonDocument::fromJson(bytes).object();
    return QJsonDocument::fromJson(
               bytes.mid(jsonAt, qFromLittleEndian<quint32>(bytes.constData() + lengthAt)))
        .object();
}

Result<> addBuffers(const QString& path, const QJsonObject& json, QList<NamedBytes>& files)
{
    const QDir folder = QFileInfo(QFileInfo(path).canonicalFilePath()).dir();

    if (json[u"asset"][u"version"].toVariant().toDouble() == 1)
        return Error{Tr::tr("it is of glTF 1; save it as glTF 2")};
    qint64 size = files.first().bytes.size();
    for (const auto& buffer : json[u"buffers"].toArray()) {
        QString link = buffer.toObject().value(u"uri").toString();
        if (link.startsWith(u"./"))
            link.remove(0, 2);
        if (link.isEmpty() || link.startsWith(u"data:") ||
            std::ranges::count(files, link, &NamedBytes::name) > 0)
            continue;
        const QString name = QUrl::fromPercentEncoding(link.toUtf8());
        const QFileInfo file(folder.filePath(name));
        if (name.contains(u'/') || name.contains(u'\\') || !file.isFile() ||
            QFileInfo(file.canonicalFilePath()).dir() != folder)
            return Error{
                Tr::tr("its buffer “%1” must be a file beside it").arg(name.left(limits::nameLength))};
        size += file.size();
        if (size > limits::fileBytes)
            return Error{
                Tr::tr("with its buffers it is larger than the limit of %1 MB").arg(limits::fileBytes >> 20)};
        const Result<QByteArray> bytes = readBytes(file.filePath());
        if (!bytes)
            return Error{aboutFile(name, bytes.error().message)};
        files.append({link, *bytes});
    }
    return {};
}

/// Rewrites what is valid but would make assimp fail.
QByteArray withQuirksAvoided(QByteArray bytes, const QString& format)
{
    if (const auto encoding = QStringConverter::encodingForData(bytes))
        bytes = QString(QStringDecoder(*encoding)(bytes)).toUtf8();
    if (format == u"obj")
        return bytes.replace(" .", " 0.").replace("\t.", "\t0.").replace("-.", "-0.");
    if (const std::optional<qint64> size = binaryStlSize(bytes);
        format == u"stl" && size && size < bytes.size())
        return bytes.first(*size);
    // assimp skips white space after a PLY header, so a dummy byte is put before the binary data.
    const qsizetype firstElement = bytes.indexOf("\nelement ");
    const qsizetype headerEnd = bytes.indexOf("end_header");
    if (format == u"ply" && bytes.left(headerEnd).contains("format binary") && firstElement >= 0 &&
        firstElement < headerEnd)
        return bytes.insert(bytes.indexOf('\n', headerEnd) + 1, 'x')
            .insert(firstElement, "\nelement edge 1\nproperty uchar red");
    return bytes;
}

/// Fails if the glTF requires one of these extensions. The error says how to export without it.
Result<> checkNeedsNoneOf(const QJsonObject& gltf, const QStringList& extensions)
{
    for (const QString& extension : extensions) {
        if (gltf[u"extensionsRequired"].toArray().contains(extension))
            return Error{Tr::tr("its mesh is packed with %1, which Kamuro cannot unpack; export it without "
                                "compression or quantisation")
                             .arg(extension)};
    }
    return {};
}

Result<Mesh> meshIn(const QByteArray& faces, bool hasZUp)
{
    Mesh mesh(faces.size() / sizeof(reader::Face));
    for (std::size_t index = 0; index < mesh.size(); ++index) {
        reader::Face face;
        std::memcpy(&face, faces.constData() + index * sizeof face, sizeof face);
        mesh[index].color = {face.color};
        for (std::size_t corner = 0; corner < face.corners.size(); ++corner) {
            const auto [x, y, z] = face.corners[corner];
            if (!std::isfinite(x + y + z))
                return Error{Tr::tr("it has a point that is no number")};
            mesh[index].corners[corner] = {x, y, z};
        }
    }
    return hasZUp ? tippedBack(std::move(mesh)) : mesh;
}

Result<Mesh> readMesh(const QString& path, const Progress& progress)
{
    const Result<QByteArray> bytes = readBytes(path);
    if (!bytes)
        return bytes.error();
    if (bytes->trimmed().isEmpty())
        return Error{Tr::tr("the file is empty")};
    const FileType& type = fileTypeOf(path);
    if (type.kind != FileKind::Model)
        return notReadable(path);
    const QString format = type.endings.first();
    QList<NamedBytes> files{{"model." + format, withQuirksAvoided(*bytes, format)}};
    const QJsonObject gltf = format.startsWith(u"gl") ? gltfJsonIn(files.first().bytes) : QJsonObject();
    if (const Result<> result = checkNeedsNoneOf(
            gltf, {"EXT_meshopt_compression", "KHR_meshopt_compression", "KHR_mesh_quantization"});
        !result)
        return result.error();
    if (const Result<> result = addBuffers(path, gltf, files); !result)
        return result.error();
    ReaderJob job{.arguments = {"model"}, .mostSeconds = limits::secondsToReadModel};
    for (const NamedBytes& file : std::as_const(files)) {
        const auto size = static_cast<std::uint32_t>(file.bytes.size());
        job.arguments.append(file.name);
        job.input.append(reinterpret_cast<const char*>(&size), sizeof size).append(file.bytes);
    }
    const Result<ReaderOutput> output = runReader(job, progress);
    if (!output)
        return output.error();
    if (output->status == reader::Status::TooLarge)
        return Error{Tr::tr("it has more triangles than the limit of %1").arg(reader::mostTriangles)};
    if (output->status == reader::Status::Damaged) {
        if (const Result<> result = checkNeedsNoneOf(gltf, {"KHR_draco_mesh_compression"}); !result)
            return result.error();
        return Error{Tr::tr("it could not be read as %1. It may be damaged, need too much memory, or use a "
                            "part of that format that Kamuro lacks; export it as a plain STL or GLB")
                         .arg(format.toUpper())};
    }
    if (format == u"3mf" && bytes->contains("3D/Objects/") && output->bytes.isEmpty())
        return Error{
            Tr::tr("it is a slicer’s project, which keeps its parts apart; export the model as an STL")};
    // STL and 3MF are made for 3D printers, and have z up.
    return meshIn(output->bytes, format == u"stl" || format == u"3mf");
}

} // namespace

Result<ImportedModel> importModel(const QString& path, const Progress& progress)
{
    const Result<Mesh> mesh = readMesh(path, progress);
    if (!mesh)
        return Error{aboutFile(path, mesh.error().message)};
    form::Model model = modelOf(*mesh);
    if (sizeOf(model.surface) == 0)
        return Error{aboutFile(path, Tr::tr("there is nothing in it"))};
    model.source = QFileInfo(path).fileName();
    return ImportedModel{model, *mesh};
}

} // namespace kamuro
