#include "app/reader/jobs.h"

#include <QColor>

#include <QBuffer>
#include <QImageReader>
#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <cmath>
#include <map>
#include <span>

namespace kamuro::reader {
namespace {

using Bytes = std::vector<std::uint8_t>;

Bytes readPart(QFile& files)
{
    std::uint32_t size = 0;
    files.read(reinterpret_cast<char*>(&size), sizeof size);
    const QByteArray bytes = files.read(size);
    return {bytes.begin(), bytes.end()};
}

/// The only files that assimp can see.
class GivenFiles : public Assimp::IOSystem {
public:
    explicit GivenFiles(std::map<std::string, Bytes> files) : m_files(std::move(files)) {}

    bool Exists(const char* name) const override { return m_files.contains(bare(name)); }
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override
    {
        const auto found = m_files.find(bare(name));
        return found == m_files.end()
                   ? nullptr
                   : new Assimp::MemoryIOStream(found->second.data(), found->second.size());
    }
    void Close(Assimp::IOStream* stream) override { delete stream; }

private:
    static std::string bare(const std::string& name) { return name.substr(name.rfind('/') + 1); }

    std::map<std::string, Bytes> m_files;
};

aiMatrix4x4 placingOf(const aiNode* node)
{
    aiMatrix4x4 placing;
    for (; node != nullptr; node = node->mParent)
        placing = node->mTransformation * placing;
    return placing;
}

class FaceLister {
public:
    /// glTF has its colours as linear light.
    FaceLister(const aiScene& scene, bool isLinear) : m_scene(scene), m_isLinear(isLinear) {}

    Status write()
    {
        for (std::vector<const aiNode*> nodes{m_scene.mRootNode}; !nodes.empty();) {
            const aiNode& node = *nodes.back();
            nodes.pop_back();
            nodes.insert(nodes.end(), node.mChildren, node.mChildren + node.mNumChildren);
            for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
                if (const Status status = add(*m_scene.mMeshes[mesh], node); status != Status::Done)
                    return status;
            }
        }
        return m_faces.empty() ? Status::Empty : writeOut(m_faces.data(), m_faces.size() * sizeof(Face));
    }

private:
    /// The positions of the vertices. Those of a mesh with a skeleton are transformed by its bones.
    std::vector<aiVector3D> placesOf(const aiMesh& mesh, const aiNode& node) const
    {
        std::vector<aiVector3D> places(mesh.mNumVertices);
        std::vector<float> weights(mesh.mNumVertices);
        for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
            const aiMatrix4x4 pose =
                placingOf(m_scene.mRootNode->FindNode(bone->mName)) * bone->mOffsetMatrix;
            for (const aiVertexWeight& pull : std::span(bone->mWeights, bone->mNumWeights)) {
                weights.at(pull.mVertexId) += pull.mWeight;
                places[pull.mVertexId] += (pose * mesh.mVertices[pull.mVertexId]) * pull.mWeight;
            }
        }
        const aiMatrix4x4 placing = placingOf(&node);
        for (std::size_t index = 0; index < places.size(); ++index)
            places[index] =
                weights[index] > 0 ? places[index] / weights[index] : placing * mesh.mVertices[index];
        return places;
    }

    /// Only textures that are embedded in the model's file are used.
    const QImage& textureOf(const aiMaterial& material)
    {
        aiString name;
        material.GetTexture(aiTextureType_DIFFUSE, 0, &name);
        const aiTexture* packed = name.length > 0 ? m_scene.GetEmbeddedTexture(name.C_Str()) : nullptr;
        const auto [entry, isNew] = m_textures.try_emplace(packed);
        if (isNew && packed != nullptr && packed->mHeight == 0) {
            constexpr int side = 512;
            QByteArray bytes(reinterpret_cast<const char*>(packed->pcData), packed->mWidth);
            QBuffer file(&bytes);
            QImageReader reader(&file);
            const QImage whole = isRasterFormat(reader.format()) ? reader.read() : QImage();
            entry->second = whole.scaled(whole.size().boundedTo({side, side}));
        }
        return entry->second;
    }

    QRgb colorOf(const aiMesh& mesh, const std::array<unsigned, 3>& corners, aiColor4D color,
                 const QImage& texture) const
    {
        if (mesh.HasVertexColors(0))
            color = (m_isLinear ? color : aiColor4D(1, 1, 1, 1)) * mesh.mColors[0][corners[0]];
        QColor pixel = Qt::white;
        if (!texture.isNull() && mesh.HasTextureCoords(0)) {
            const aiVector3D* places = mesh.mTextureCoords[0];
            const aiVector3D middle = (places[corners[0]] + places[corners[1]] + places[corners[2]]) / 3.F;
            const auto wrapped = [](float share, int side) {
                return std::isfinite(share)
                           ? std::min(side - 1, static_cast<int>((share - std::floor(share)) *
                                                                 static_cast<float>(side)))
                           : 0;
            };
            pixel = texture.pixelColor(wrapped(middle.x, texture.width()),
                                       wrapped(1 - middle.y, texture.height()));
        }
        const auto level = [this](float value, int ofTexture) {
            const float share = value > 0 ? std::min(value, 1.F) : 0;
            return qRound((m_isLinear ? std::pow(share, 1 / 2.2F) : share) * static_cast<float>(ofTexture));
        };
        return qRgb(level(color.r, pixel.red()), level(color.g, pixel.green()),
                    level(color.b, pixel.blue())) &
               RGB_MASK;
    }

    Status add(const aiMesh& mesh, const aiNode& node)
    {
        // A cloud of points has no faces.
        const unsigned count = mesh.mNumFaces > 0 ? mesh.mNumFaces : mesh.mNumVertices;
        if (m_faces.size() + count > mostTriangles)
            return Status::TooLarge;
        const std::vector<aiVector3D> places = placesOf(mesh, node);
        const aiMaterial none;
        const aiMaterial& material =
            mesh.mMaterialIndex < m_scene.mNumMaterials ? *m_scene.mMaterials[mesh.mMaterialIndex] : none;
        aiColor4D color(1, 1, 1, 1);
        material.Get(AI_MATKEY_COLOR_DIFFUSE, color);
        const QImage& texture = textureOf(material);
        for (unsigned number = 0; number < count; ++number) {
            const std::span<const unsigned> listed =
                mesh.mNumFaces > 0 ? std::span(mesh.mFaces[number].mIndices, mesh.mFaces[number].mNumIndices)
                                   : std::span(&number, 1);
            if (listed.empty())
                continue;
            const std::array corners{listed.front(), listed[std::min<std::size_t>(1, listed.size() - 1)],
                                     listed.back()};
            if (std::ranges::max(corners) >= places.size())
                return Status::Damaged;
            Face& face = m_faces.emplace_back(Face{.color = colorOf(mesh, corners, color, texture)});
            std::ranges::transform(corners, face.corners.begin(), [&](unsigned index) {
                return std::array{places[index].x, places[index].y, places[index].z};
            });
        }
        return Status::Done;
    }

    const aiScene& m_scene;
    bool m_isLinear;
    std::map<const aiTexture*, QImage> m_textures;
    std::vector<Face> m_faces;
};

} // namespace

Status listFaces(const QStringList& names, QFile& files)
{
    std::map<std::string, Bytes> given;
    for (const QString& name : names)
        given.emplace(name.toStdString(), readPart(files));
    Assimp::Importer importer;
    importer.SetIOHandler(new GivenFiles(std::move(given)));
    const aiScene* scene = importer.ReadFile(names.first().toStdString(), 0);
    // This step refuses a cloud of points, which does not need it.
    if (scene != nullptr && scene->HasMeshes() && scene->mMeshes[0]->HasFaces())
        scene = importer.ApplyPostProcessing(aiProcess_Triangulate);
    return scene != nullptr && scene->mRootNode != nullptr
               ? FaceLister(*scene, names.first().contains(u".gl")).write()
               : Status::Damaged;
}

} // namespace kamuro::reader
