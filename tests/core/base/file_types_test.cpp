#include "core/base/file_types.h"
#include "core/cuesheet/any_file.h"
#include "core/sound/recording.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QMimeDatabase>
#include <QProcess>
#include <QTemporaryDir>

namespace kamuro::test {

class FileTypesTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

private slots:
    void theContentGoesBeforeTheEnding()
    {
        using enum FileKind;
        const QList<std::pair<QString, FileKind>> samples{{"first.kshow", Show},
                                                          {"custom.kpreset", Presets},
                                                          {"sheets/sheet.xlsx", Workbook},
                                                          {"logo.svg", Drawing},
                                                          {"figures/logo.svgz", Drawing},
                                                          {"figures/logo-jpeg.jpg", Photo},
                                                          {"figures/logo.gif", Photo},
                                                          {"figures/photo.heic", Photo},
                                                          {"figures/photo.webp", Photo},
                                                          {"figures/model.3mf", Model},
                                                          {"figures/model-posed.glb", Model},
                                                          {"figures/model-round-animal.obj", Model},
                                                          {"figures/model-trailing-bytes.stl", Model}};
        for (const auto& [sample, kind] : samples) {
            for (const char* name : {"download", "a.csv", "a.jfif", "a.mp3"}) {
                const QString path = m_folder.fileOf(name, readBytes(fixture(sample)));
                QVERIFY2(fileTypeOf(path).kind == kind && readAnyFile(path),
                         qPrintable(sample + " as " + name));
            }
        }
    }

    void whatCannotBeReadIsToldWhatItWasTakenFor()
    {
        const QString said = readAnyFile(m_folder.fileOf("logo.pdf", "%PDF-1.4\n")).error().message;
        KAMURO_SAYS(said, QMimeDatabase().mimeTypeForName("application/pdf").comment());
        KAMURO_SAYS(said, "save a picture as SVG");
    }

    void aCamcordersFileIsMusic()
    {
        const QString path = m_folder.filePath("00001.MTS");
        QCOMPARE(QProcess::execute("ffmpeg", {"-v", "error", "-f", "lavfi", "-i", "sine=d=2", "-c:a", "ac3",
                                              "-f", "mpegts", "-mpegts_m2ts_mode", "1", path}),
                 0);
        QVERIFY(fileTypeOf(m_folder.fileOf("clip", readBytes(path))).kind == FileKind::Music);
        KAMURO_NEAR((*Recording::decode(path, {}))->seconds(), 2.0, 0.1);
    }

    void aFileMayNameItsSchema()
    {
        const Result<KamuroFile> file = readAnyFile(m_folder.fileOf(
            "a.kshow", R"({"$schema": "kamuro.schema.json", "format": "kamuro-show", "version": 3})"));
        QVERIFY(file && file->warnings.isEmpty());
    }
};

const bool fileTypesTestAdded = addSuite<FileTypesTest>();

} // namespace kamuro::test

#include "file_types_test.moc"
