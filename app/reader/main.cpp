// kamuro-reader: parses the SVGs and the models that people bring, in a process of its own, so that a damaged
// one can neither crash the editor nor fill the memory. reader_protocol.h says how it is spoken to.
#include "core/shapes/reader_protocol.h"

#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <librsvg/rsvg.h>

#include <array>
#include <cmath>
#include <cstdio>
#include <map>
#include <string>
#include <vector>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#else
#include <sys/resource.h>
#endif

namespace kamuro::reader {
namespace {

using Bytes = std::vector<std::uint8_t>;

void prepareProcess()
{
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#else
    const rlimit memory{mostMemoryBytes, mostMemoryBytes};
    const rlimit noDump{0, 0};
    setrlimit(RLIMIT_DATA, &memory);
    setrlimit(RLIMIT_CORE, &noDump);
#endif
}

Bytes readPart()
{
    std::uint32_t size = 0;
    if (std::fread(&size, sizeof size, 1, stdin) != 1)
        return {};
    Bytes bytes(size);
    bytes.resize(std::fread(bytes.data(), 1, size, stdin));
    return bytes;
}

Status writeOut(const void* bytes, std::size_t size)
{
    return std::fwrite(bytes, 1, size, stdout) == size ? Status::Done : Status::Damaged;
}

Status drawSvg(const Bytes& bytes)
{
    // Without a base address, librsvg opens no file that the picture names.
    RsvgHandle* svg = rsvg_handle_new_from_data(bytes.data(), bytes.size(), nullptr);
    if (svg == nullptr)
        return Status::Damaged;
    double width = 0;
    double height = 0;
    // With neither a size nor a view box, it is as large as what it draws.
    bool isLoose = false;
    if (rsvg_handle_get_intrinsic_size_in_pixels(svg, &width, &height) == 0) {
        gboolean hasBox = 0;
        RsvgRectangle box{};
        rsvg_handle_get_intrinsic_dimensions(svg, nullptr, nullptr, nullptr, nullptr, &hasBox, &box);
        isLoose = hasBox == 0;
        if (isLoose)
            rsvg_handle_get_geometry_for_element(svg, nullptr, &box, nullptr, nullptr);
        width = box.width;
        height = box.height;
    }
    if (!std::isfinite(width + height) || std::min(width, height) <= 0)
        return Status::Empty;
    const double scale = pictureSide / std::max(width, height);
    const std::array<std::int32_t, 2> size{static_cast<std::int32_t>(std::ceil(width * scale - 1e-6)),
                                           static_cast<std::int32_t>(std::ceil(height * scale - 1e-6))};
    cairo_surface_t* surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size[0], size[1]);
    cairo_t* painter = cairo_create(surface);
    cairo_scale(painter, size[0] / width, size[1] / height);
    const RsvgRectangle page{0, 0, width, height};
    if ((isLoose ? rsvg_handle_render_element(svg, painter, nullptr, &page, nullptr)
                 : rsvg_handle_render_document(svg, painter, &page, nullptr)) == 0)
        return Status::Damaged;
    cairo_surface_flush(surface);
    writeOut(size.data(), sizeof size);
    return writeOut(cairo_image_surface_get_data(surface), std::size_t{4} * size[0] * size[1]);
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

/// The first name is the model's.
Status listTriangles(const std::vector<std::string>& names)
{
    std::map<std::string, Bytes> files;
    for (const std::string& name : names)
        files.emplace(name, readPart());
    Assimp::Importer importer;
    importer.SetIOHandler(new GivenFiles(std::move(files)));
    const aiScene* scene = importer.ReadFile(names.front(), 0);
    // These steps refuse a cloud of points, which needs neither.
    if (scene != nullptr && scene->HasMeshes() && scene->mMeshes[0]->HasFaces())
        scene = importer.ApplyPostProcessing(aiProcess_Triangulate | aiProcess_PreTransformVertices);
    if (scene == nullptr)
        return Status::Damaged;
    std::vector<aiVector3D> corners;
    for (unsigned number = 0; number < scene->mNumMeshes; ++number) {
        const aiMesh& mesh = *scene->mMeshes[number];
        // A cloud of points has no faces.
        const unsigned faces = mesh.mNumFaces > 0 ? mesh.mNumFaces : mesh.mNumVertices;
        if (corners.size() / 3 + faces > mostTriangles)
            return Status::TooLarge;
        for (unsigned corner = 0; corner < 3 * faces; ++corner) {
            const aiFace* face = mesh.mNumFaces > 0 ? &mesh.mFaces[corner / 3] : nullptr;
            if (face != nullptr && face->mNumIndices == 0)
                continue;
            const unsigned index =
                face != nullptr ? face->mIndices[std::min(corner % 3, face->mNumIndices - 1)] : corner / 3;
            if (index >= mesh.mNumVertices)
                return Status::Damaged;
            corners.push_back(mesh.mVertices[index]);
        }
    }
    static_assert(sizeof(aiVector3D) == 3 * sizeof(float));
    return corners.empty() ? Status::Empty : writeOut(corners.data(), corners.size() * sizeof(aiVector3D));
}

} // namespace
} // namespace kamuro::reader

int main(int argc, char** argv)
{
    using namespace kamuro::reader;
    if (argc < 2) {
        std::fputs("Kamuro starts this program itself, to read pictures and models.\n", stderr);
        return static_cast<int>(Status::Empty);
    }
    prepareProcess();
    const std::vector<std::string> names(argv + 1, argv + argc);
    return static_cast<int>(names.front().ends_with(".svg") ? drawSvg(readPart()) : listTriangles(names));
}
