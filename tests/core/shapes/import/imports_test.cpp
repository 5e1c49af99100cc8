#include "core/base/limits.h"
#include "core/presets/picture_edits.h"
#include "core/reader/reader_process.h"
#include "core/reader/reader_protocol.h"
#include "core/shapes/import/model_import.h"
#include "core/shapes/import/picture_import.h"
#include "core/shapes/spots.h"
#include "core/shapes/tracing.h"
#include "core/store/kamuro_file.h"
#include "core/store/shape_file.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include <QDir>
#include <QImageWriter>
#include <QPainter>
#include <QTemporaryDir>
#include <QUrl>
#include <sys/stat.h>

namespace kamuro::test {

class ImportsTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

    TracedPicture traced(const QByteArray& drawing)
    {
        return *importPicture(m_folder.fileOf(
            "a.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 90 60'>" + drawing + "</svg>"));
    }

    static QSet<QRgb> colorsOf(const form::Picture& picture)
    {
        QSet<QRgb> colors;
        for (const Spot& spot : spotsOf({picture}, 2000, Rng(1)))
            colors.insert(spot.color.value_or(Rgb{0}).code);
        return colors;
    }

    static QByteArray cubeObj()
    {
        return "mtllib pipe\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 0 0 1\nv 1 0 1\nv 1 1 1\nv 0 1 1\n"
               "f 1 2 3 4\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n";
    }

    static QByteArray triangleGltf(const QByteArray& buffer)
    {
        QByteArray json =
            R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}], )"
            R"("meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "images": [{"uri": "pipe"}], )"
            R"("accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}], )"
            R"("bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36, "uri": "LINK"}]})";
        return json.replace("LINK", buffer);
    }

    static form::Model modelIn(const QString& path) { return importModel(path)->model; }

    QString errorFor(const QString& name, const QByteArray& bytes)
    {
        const Result<KamuroFile> preset = readShapeFile(m_folder.fileOf(name, bytes));
        return preset ? QString() : preset.error().message;
    }

private slots:
#ifdef Q_OS_UNIX
    /// Whoever opened this would wait for ever.
    void initTestCase() { QCOMPARE(mkfifo(m_folder.filePath("pipe").toLocal8Bit(), 0600), 0); }
#endif

    void aFlagKeepsAllItsColours()
    {
        const form::Picture flag =
            traced("<path d='M0 0h30v60H0z' fill='blue'/><path d='M30 0h30v60H30z' fill='white'/>"
                   "<path d='M60 0h30v60H60z' fill='red'/><circle cx='15' cy='30' r='3' fill='yellow'/>")
                .picture;
        QVERIFY(flag.filled);
        QCOMPARE(colorsOf(flag), (QSet<QRgb>{0x0000ff, 0xffffff, 0xff0000, 0xffff00}));
        for (const Spot& spot : spotsOf({flag}, 3000, Rng(1))) {
            if ((spot.place - Vec3{-1.0 / 3}).length() < 0.03)
                QCOMPARE(spot.color.value_or(Rgb()).code, 0xffff00U);
        }
        QCOMPARE(colorsOf(withoutColor(flag, Rgb{0xffffff})), (QSet<QRgb>{0x0000ff, 0xff0000, 0xffff00}));
        QCOMPARE(colorsOf(erasedAt({flag}, {0.5, 0}, 0.01)), (QSet<QRgb>{0x0000ff, 0xffffff, 0xffff00}));
    }

    void theBackgroundCanBeChosen()
    {
        const auto discOn = [&](const QByteArray& field) {
            return traced("<path d='M0 0h90v60H0z' fill='" + field +
                          "'/><circle cx='45' cy='30' r='18' fill='red'/>");
        };
        QCOMPARE(colorsOf(discOn("white").picture), QSet<QRgb>{0xff0000});
        QCOMPARE(colorsOf(traceImage(discOn("white").image, {})), (QSet<QRgb>{0xff0000, 0xffffff}));
        const TracedPicture green = discOn("lime");
        QCOMPARE(colorsOf(green.picture), (QSet<QRgb>{0xff0000, 0x00ff00}));
        QCOMPARE(colorsOf(traceImage(green.image, borderColorOf(green.image))), QSet<QRgb>{0xff0000});
    }

    void aThinLineIsOneLineOfStars()
    {
        for (const char* width : {"0.3", "3"}) {
            const Outline ring =
                traced(
                    QByteArray("<circle cx='45' cy='30' r='25' fill='none' stroke='black' stroke-width='") +
                    width + "'/>")
                    .picture.outline;
            KAMURO_NEAR(lengthOf(ring), pi, 0.06);
        }
    }

    void aClipPathIsObeyedOrNamed()
    {
        const TracedPicture half =
            traced("<clipPath id='c'><path d='M0 0h90v30H0z'/></clipPath><circle cx='45' "
                   "cy='30' r='25' clip-path='url(\x23"
                   "c)'/>");
        if (reader::drawsElement(u"clipPath"))
            KAMURO_NEAR(boundsOf(half.picture.outline).height(), 0.5, 0.01);
        else
            KAMURO_SAYS(half.warnings.join(u' '), "<clipPath> is left out");
    }

    void aGradientIsAStippleOfItsLightAndColour()
    {
        QImage image(300, 200, QImage::Format_RGB32);
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                image.setPixelColor(x, y, QColor::fromHsv(x * 240 / 300, 255, 255 - y));
        }
        QVERIFY(image.save(m_folder.filePath("photo.jpg")));
        const form::Picture photo = importPicture(m_folder.filePath("photo.jpg"))->picture;
        QVERIFY(photo.isStipple());
        int above = 0;
        for (const Contour& dot : photo.outline) {
            const Vec3 place = dot.points.front();
            above += place.y > 0 ? 1 : 0;
            KAMURO_NEAR(
                std::remainder(dot.color.value_or(Rgb()).color().hsvHue() - 240 * (place.x + 0.5), 360), 0.0,
                15.0);
        }
        QVERIFY(above > 2 * (photo.outline.size() - above));
    }

    void aSubjectOnAnEvenSkyIsAPhotograph()
    {
        QImage image(600, 400, QImage::Format_RGB32);
        image.fill(0x003050);
        for (int pixel = 0; pixel < 150 * 150; ++pixel)
            image.setPixel(100 + pixel % 150, 100 + pixel / 150, Rng(pixel).bits() | 0xff000000U);
        QVERIFY(traceImage(image, {}).isStipple());
    }

    void aLetterKeepsItsHoleWithoutItsField()
    {
        const form::Picture sign = traced("<path d='M0 0h90v60H0z' fill='blue'/><circle cx='45' cy='30' "
                                          "r='3' fill='none' stroke='yellow' stroke-width='2'/>")
                                       .picture;
        for (const Spot& spot : spotsOf({withoutColor(sign, Rgb{0x0000ff})}, 200, Rng(1)))
            QVERIFY(spot.place.length() > 0.2);
    }

    void anEnormousProgressiveJpegIsRefused()
    {
        QImageWriter writer(m_folder.filePath("small.jpg"));
        writer.setProgressiveScanWrite(true);
        QImage image(16, 16, QImage::Format_RGB32);
        image.fill(Qt::red);
        QVERIFY(writer.write(image));
        QByteArray bytes = readBytes(writer.fileName());
        bytes.replace(bytes.indexOf("\xff\xc2") + 5, 4, "\x3a\x98\x3a\x98");
        KAMURO_SAYS(errorFor("large.jpg", bytes), "15000×15000 pixels, past the limit of 64 million");
    }

    void aModelGivesItsEdgesAndItsSurface()
    {
        for (const QByteArray& bytes : {cubeObj(), "\xef\xbb\xbf" + cubeObj().replace("\n", "\r\n")}) {
            const form::Model cube = modelIn(m_folder.fileOf("cube.OBJ", bytes));
            QVERIFY(!cube.filled);
            KAMURO_NEAR(lengthOf(cube.edges), 12.0, 1e-3);
            for (const Vec3& point : cube.surface.at(0).points)
                KAMURO_NEAR(std::max({std::abs(point.x), std::abs(point.y), std::abs(point.z)}), 0.5, 1e-3);
        }
        const form::Model standing = modelIn(
            m_folder.fileOf("a.stl", "solid a\nfacet normal 0 1 0\nouter loop\nvertex 0 0 0\nvertex 1 0 "
                                     "0\nvertex 0 0 2\nendloop\nendfacet\nendsolid a\n"));
        QCOMPARE(boxOf(standing.edges).size(), (Vec3{0.5, 1, 0}));
        const form::Model cloud = modelIn(m_folder.fileOf(
            "a.ply", "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float "
                     "y\nproperty float z\nend_header\n0 0 0\n1 0 0\n0 1 1\n"));
        QVERIFY(cloud.filled && pointsIn(cloud.surface) == 3);
    }

    void aGltfReadsOnlyItsOwnBuffersBesideIt()
    {
        const std::array<float, 9> corners{0, 0, 0, 1, 0, 0, 0, 1, 0};
        const QByteArray bytes(reinterpret_cast<const char*>(corners.data()), sizeof corners);
        QVERIFY(QDir(m_folder.path()).mkdir("inner"));
        m_folder.fileOf("my points.bin", bytes);
#ifdef Q_OS_UNIX
        QVERIFY(QFile::link(m_folder.filePath("my points.bin"), m_folder.filePath("inner/link.bin")));
#endif
        QCOMPARE(errorFor("a.gltf", triangleGltf("my%20points.bin")), "");
        QCOMPARE(errorFor("a.gltf", triangleGltf("data:application/octet-stream;base64," + bytes.toBase64())),
                 "");
        for (const QByteArray& link : {QByteArray("../my points.bin"), QByteArray("..%2Fmy points.bin"),
                                       QByteArray("link.bin"), m_folder.filePath("my points.bin").toUtf8()})
            KAMURO_SAYS(errorFor("inner/a.gltf", triangleGltf(link)), "must be a file beside it");
        KAMURO_SAYS(errorFor("a.gltf", triangleGltf("pipe")), "must be a file beside it");
    }

    void anSvgOpensNoOtherFile()
    {
        const QByteArray pipe = m_folder.filePath("pipe").toUtf8();
        const form::Picture disc = traced("<style>@import url(file://" + pipe +
                                          ");</style><filter id='f'><feImage href='file://" + pipe +
                                          "'/></filter><path d='M0 0h9v9z' filter='url(\x23"
                                          "f)'/><circle cx='45' cy='30' r='25'/>")
                                       .picture;
        QCOMPARE(disc.outline.size(), 2);
    }

    void theReaderDrawsNoPictureThatAnSvgNames()
    {
        QImage red(8, 8, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(m_folder.filePath("red.png")));
        const QByteArray path = m_folder.filePath("red.png").toUtf8();
        const auto svgWith = [](const QByteArray& link) -> QByteArray {
            return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
                   "viewBox='0 0 9 9'><path d='M0 0h9v9H0z' fill='blue'/><image width='9' height='9' "
                   "xlink:href='" +
                   link + "'/></svg>";
        };
        // The editor refuses most of these before the reader sees them.
        const auto middleWith = [&](const QByteArray& link) {
            const QImage picture =
                *pictureFromReader({{"svg"}, svgWith(link), {}, limits::secondsToReadSvg}, {});
            return picture.pixelColor(picture.rect().center());
        };
        QCOMPARE(middleWith("data:image/png;base64," + readBytes(path).toBase64()), Qt::red);
        const QByteArray relative = QDir::current().relativeFilePath(path).toUtf8();
        for (const QByteArray& link :
             QByteArrayList{path, relative, QUrl::fromLocalFile(path).toEncoded(), "data:/../" + relative,
                            "data:image/svg+xml;base64," + svgWith(path).toBase64()})
            QCOMPARE(middleWith(link), Qt::blue);
    }

    void badModelsNameTheCause()
    {
        KAMURO_SAYS(errorFor("a.obj", ""), "a.obj: the file is empty");
        KAMURO_SAYS(errorFor("a.obj", cubeObj() + "f 1 2 99\n"), "damaged");
        KAMURO_SAYS(errorFor("a.obj", "v 1 1 1\nv 1 1 1\nv 1 1 1\nf 1 2 3\n"), "nothing in it");
        KAMURO_SAYS(errorFor("a.glb", "glTF and then no more of it"), "damaged");
        KAMURO_SAYS(errorFor("a.ply", "ply\nformat binary_little_endian 1.0\nelement vertex "
                                      "300000000\nproperty float x\nend_header\nabcd"),
                    "too much memory");
        const quint32 many = 1000001;
        KAMURO_SAYS(errorFor("a.stl", QByteArray(80, 'x') +
                                          QByteArray(reinterpret_cast<const char*>(&many), sizeof many) +
                                          QByteArray(50L * many, '\0')),
                    "limit of 1000000");
    }

    void theCommandLineConvertsAModelAndListsItsStars()
    {
        Program program;
        writeBytes(program.file("box.obj"), cubeObj());
        QCOMPARE(program.run({"convert", "box.obj", "box.kpreset"}), 0);
        QVERIFY(QFile::remove(program.file("box.obj")));
        const PresetRef saved = readKamuroFile(program.file("box.kpreset"))->presets().at(0);
        QCOMPARE(saved->name, "box");
        KAMURO_NEAR(lengthOf(std::get<form::Model>(saved->layers[0].shape.form).edges), 12.0, 1e-3);
        QCOMPARE(program.run({"stars", "box.kpreset", "--at", "3"}), 0);
        const QByteArray held = program.output();
        QCOMPARE(held.count('\n'), *saved->layers[0].stars + 1);
        QCOMPARE(program.run({"stars", "box.kpreset", "--at", "4"}), 0);
        QCOMPARE(program.output(), held);
        QCOMPARE(program.run({"stars", "box.kpreset", "--at", "30"}), 0);
        QCOMPARE(program.output(), "layer,x,y,z\n");
    }

    void aTranslucentDarkPartIsTracedAndALostOneNamed()
    {
        const QByteArray disc = "<circle cx='15' cy='30' r='9'/>";
        QCOMPARE(traced(disc + "<path d='M40 9h40v40H40z' opacity='.35'/>").picture.outline.size(), 2);
        KAMURO_SAYS(traced(disc + "<image href='data:image/webp;base64,AAAA'/>").warnings.join(u' '),
                    "embed that as PNG");
        KAMURO_SAYS(traced(disc + "<text y='9'>\xf4\x8f\xbf\xb0</text>").warnings.join(u' '), "U+10FFF0");
        QCOMPARE(traced(disc + "<switch><foreignObject>A</foreignObject><text>A</text></switch>").warnings,
                 QStringList());
    }

    void aPictureThatIsCutShortIsRefused()
    {
        QVERIFY(QImage(fixture("figures/logo.gif")).save(m_folder.filePath("a.bmp")));
        for (const QString& path : {fixture("figures/logo.gif"), m_folder.filePath("a.bmp")})
            KAMURO_SAYS(errorFor("cut.gif", readBytes(path).chopped(200)), "cut short");
    }
};

const bool importsTestAdded = addSuite<ImportsTest>();

} // namespace kamuro::test

#include "imports_test.moc"
