#include "core/schedule/preset_colors.h"
#include "core/shapes/import/model_import.h"
#include "core/store/shape_file.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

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
