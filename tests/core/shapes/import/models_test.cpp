#include "core/schedule/preset_colors.h"
#include "core/shapes/import/model_import.h"
#include "core/store/shape_file.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QTemporaryDir>

namespace kamuro::test {

class ModelsTest : public QObject {
    Q_OBJECT

    static Result<ImportedModel> read(const QString& name) { return importModel(fixture("figures/" + name)); }

private slots:
    void aSmoothModelIsDrawnWhole()
    {
        const form::Model animal = read("model-round-animal.obj")->model;
        QVERIFY(animal.isDrawn() && !animal.filled);
        const Outline lines = animal.edges.mid(
            0,
            std::ranges::count_if(animal.edges, [](const Contour& line) { return line.points.size() > 1; }));
        KAMURO_NEAR(boundsOf(lines).width(), boundsOf(animal.surface).width(), 0.03);
        KAMURO_NEAR(boundsOf(lines).height(), boundsOf(animal.surface).height(), 0.03);
        QVERIFY(lengthOf(lines) > 2);
    }

    void aSkeletonPosesItsMesh()
    {
        QVERIFY((boxOf(read("model-posed.glb")->mesh).size() - Vec3{1, 4, 1}).length() < 1e-4);
    }

    void noGoodFileIsCalledDamaged()
    {
        for (const char* name :
             {"model-newline-byte.ply", "model-trailing-bytes.stl", "model-leading-dot.obj", "model.3mf"})
            QVERIFY2(read(name), name);
        KAMURO_NEAR(boxOf(read("model-newline-byte.ply")->mesh).size().y, 3.0, 1e-4);
        QCOMPARE(boxOf(read("model-leading-dot.obj")->mesh).size(), (Vec3{1, 0.5, 0}));
        for (const char* name : {"model-quantised.glb", "model-meshopt.glb"})
            KAMURO_SAYS(read(name).error().message, "export it without compression or quantisation");
        // Which of these it is depends on the version of assimp.
        const Result<ImportedModel> draco = read("model-draco-32bit.glb");
        QVERIFY(draco ? draco->mesh.size() == 12
                      : draco.error().message.contains("KHR_draco_mesh_compression"));
    }

    void aModelKeepsItsColours()
    {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("a.obj"), "v 0 0 0 1 0 0\nv 1 0 0 1 0 0\nv 0 1 0 1 0 0\nv 2 0 0 0 0 1\nv "
                                             "3 0 0 0 0 1\nv 2 1 0 0 0 1\nf 1 2 3\nf 4 5 6\n");
        const Layer layer = readShapeFile(folder.filePath("a.obj"))->presets().first()->layers.front();
        Palette colors = mainColorsOf(layer);
        std::ranges::sort(colors, {}, &Rgb::code);
        QVERIFY(colors == (Palette{{0x0000ff}, {0xff0000}}));
    }

    void aTextureIsReadOnlyIfItIsARasterPicture()
    {
        const ScratchFolder folder;
        const auto colorWith = [&](const QByteArray& texture) {
            const std::array<float, 9> corners{0, 0, 0, 1, 0, 0, 0, 1, 0};
            const QByteArray bytes(reinterpret_cast<const char*>(corners.data()), sizeof corners);
            QByteArray json =
                R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}], )"
                R"("meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}], )"
                R"("materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}], )"
                R"("textures": [{"source": 0}], "images": [{"uri": "data:image/png;base64,TEXTURE"}], )"
                R"("accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}, )"
                R"({"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC2"}], )"
                R"("bufferViews": [{"buffer": 0, "byteLength": 36}], )"
                R"("buffers": [{"byteLength": 36, "uri": "data:application/octet-stream;base64,POINTS"}]})";
            json.replace("POINTS", bytes.toBase64()).replace("TEXTURE", texture.toBase64());
            return importModel(folder.fileOf("a.gltf", json))->mesh.front().color;
        };
        QImage red(4, 4, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(folder.filePath("red.png")));
        QVERIFY(colorWith(readBytes(folder.filePath("red.png"))) == Rgb{0xff0000});
        QVERIFY(colorWith("<svg width='4' height='4'><rect width='4' height='4' fill='red'/></svg>") !=
                Rgb{0xff0000});
    }

    void aFloorThatDwarfsTheModelIsLeftOut()
    {
        Mesh scene = read("model-posed.glb")->mesh;
        scene.push_back({{{{-50, 0, -50}, {50, 0, -50}, {0, 0, 50}}}, {}});
        KAMURO_NEAR(boxOf(modelOf(scene).edges).size().y, 1.0, 0.01);
    }
};

const bool modelsTestAdded = addSuite<ModelsTest>();

} // namespace kamuro::test

#include "models_test.moc"
