#include "core/shapes/model_import.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/shapes/mesh.h"
#include "core/shapes/reader_process.h"
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringDecoder>
#include <QUrl>
#include <QtEndian>

namespace kamuro {
namespace {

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

Failure addBuffers(const QString& path, QList<NamedBytes>& files)
{
    const QDir folder = QFileInfo(QFileInfo(path).canonicalFilePath()).dir();
    const QJsonObject json = gltfJsonIn(files.first().bytes);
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

Result<form::Model> readModel(const QString& path, const Progress& progress)
{
    const Result<QByteArray> bytes = readBytes(path);
    if (!bytes)
        return bytes.error();
    if (bytes->trimmed().isEmpty())
        return Error{Tr::tr("the file is empty")};
    const QString ending = QFileInfo(path).suffix().toLower();
    // The reader takes text only without a byte-order mark.
    const auto encoding = QStringConverter::encodingForData(*bytes);
    QList<NamedBytes> files{
        {"model." + ending, encoding ? QString(QStringDecoder(*encoding)(*bytes)).toUtf8() : *bytes}};
    if (const Failure failure = ending.startsWith(u"gl") ? addBuffers(path, files) : Failure())
        return *failure;
    const Result<QByteArray> output = runReader(files, limits::secondsToReadModel, progress);
    if (!output)
        return output.error();
    Triangles triangles(output->size() / (9 * sizeof(float)));
    const char* next = output->constData();
    for (Triangle& triangle : triangles) {
        for (Vec3& corner : triangle) {
            std::array<float, 3> read{};
            std::memcpy(read.data(), next, sizeof read);
            next += sizeof read;
            // STL is made for printers, whose z is up.
            corner = ending == u"stl" ? Vec3{read[0], read[2], -read[1]} : Vec3{read[0], read[1], read[2]};
            if (!std::isfinite(corner.length()))
                return Error{Tr::tr("it has a point that is no number")};
        }
    }
    form::Model model = modelOf(std::move(triangles));
    if (sizeOf(model.surface) == 0)
        return Error{Tr::tr("there is nothing in it")};
    model.source = QFileInfo(path).fileName();
    return model;
}

} // namespace

bool isModelFile(const QString& path)
{
    return QStringList{"obj", "stl", "ply", "gltf", "glb"}.contains(QFileInfo(path).suffix(),
                                                                    Qt::CaseInsensitive);
}

Result<form::Model> importModel(const QString& path, const Progress& progress)
{
    const Result<form::Model> model = readModel(path, progress);
    return model ? model : Error{aboutFile(path, model.error().message)};
}

} // namespace kamuro
