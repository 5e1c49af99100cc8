#include "core/cues/marker_edits.h"
#include "core/document/autosave.h"
#include "core/model/show/names.h"
#include "core/render/scenery/photo.h"
#include "core/sound/recording.h"
#include "core/store/collect.h"
#include "core/store/kamuro_file.h"
#include "core/store/library.h"
#include "tests/support/samples.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTcpServer>
#include <QTemporaryDir>

namespace kamuro::test {

class SharingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString picture(const QString& name, const QColor& color)
    {
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(color);
        QDir().mkpath(QFileInfo(m_folder.filePath(name)).path());
        image.save(m_folder.filePath(name));
        return m_folder.filePath(name);
    }

    Result<> collect(const Show& show, const QString& folder)
    {
        const Result<PendingFilesRef> pending = prepareCollection(show, m_folder.filePath(folder), {});
        return pending ? (*pending)->publish() : pending.error();
    }

private slots:
    void twoLibrariesOnOneFolderKeepEachOthersWork()
    {
        const QString folder = m_folder.filePath("library");
        QDir().mkpath(folder);
        QVERIFY(savePresets(folder + "/both.kpreset", {builtIn("Red Peony"), builtIn("Gold Willow")}));
        Library first(folder);
        Library second(folder);
        first.reload();
        second.reloadInBackground();
        QTRY_COMPARE(second.presets().size(), 2);

        QVERIFY(first.store(*copyOf(*builtIn("Pink Heart"), "Red Peony")));
        KAMURO_SAYS(second.remove(presetNamed(second.presets(), "Gold Willow")->id).error().message,
                    "just changed");
        QVERIFY(second.remove(presetNamed(second.presets(), "Gold Willow")->id));
        QVERIFY(first.store(*copyOf(*builtIn("Red Peony"), "Mine")));
        KAMURO_SAYS(second.store(*copyOf(*builtIn("Gold Willow"), "Mine")).error().message, "already has");

        Library third(folder);
        third.reload();
        QCOMPARE(namesOf(third.presets()), QStringList({"Mine", "Red Peony"}));
        QCOMPARE(third.presets()[0]->caliber, builtIn("Red Peony")->caliber);
        QVERIFY(third.presets()[1]->layers[0].shape.is<form::Heart>());
    }

    void aDraftIsOfferedOnlyOnceItsEditorIsGone()
    {
        const QDir folder(m_folder.filePath("recovery"));
        Document document;
        auto autosave = std::make_unique<Autosave>(document, folder.path());
        document.apply("Mark", withNewMarker(document.show(), 3));
        QTRY_COMPARE_WITH_TIMEOUT(folder.entryList({"*.draft"}).size(), 1, 30'000);
        QTest::qWait(20);
        QVERIFY(RecoveryFile::abandonedIn(folder.path()).isEmpty());
        autosave.reset();

        Document later;
        Autosave heir(later, folder.path());
        const std::shared_ptr<RecoveryFile> recoveryFile = heir.abandoned().value(0);
        QVERIFY(recoveryFile);
        heir.resume(recoveryFile, *recoveryFile->read());
        QCOMPARE(later.show().markers.at(0).time, 3);
        QVERIFY(later.modified());
        QCOMPARE(QDir(folder.path()).entryList({"*.draft"}).size(), 1);
        QVERIFY(later.saveAs(m_folder.filePath("kept.kshow")));
        QCOMPARE(QDir(folder.path()).entryList({"*.draft"}), QStringList());
    }

    void aDraftThatCannotBeWrittenIsReported()
    {
        Document document;
        const Autosave autosave(document, picture("not-a-folder.png", Qt::red));
        const QSignalSpy failures(&autosave, &Autosave::failed);
        document.apply("Mark", withNewMarker(document.show(), 3));
        QTRY_COMPARE_WITH_TIMEOUT(failures.size(), 1, 30'000);
    }

    void aCollectedShowMovesWhole()
    {
        Show show = *showFrom("\"scene\": \"photo\"");
        show.settings.scene.photo = picture("a/garden.png", Qt::green);
        show.settings.scene.mask = picture("b/garden.png", Qt::white);
        show.music.songs = {{.file = m_folder.filePath("a/歌.wav")},
                            {.file = m_folder.filePath("a/歌.wav"), .start = 5}};
        writeClicks(show.music.songs[0].file, {0.5, 1}, 2);
        QCOMPARE(collect(show, "Party").errorMessage(), "");
        KAMURO_SAYS(collect(show, "Party").error().message, "there already");
        QVERIFY(QDir(m_folder.filePath("a")).removeRecursively() &&
                QDir(m_folder.filePath("b")).removeRecursively());
        QVERIFY(QDir(m_folder.path()).rename("Party", "Moved"));

        const Result<KamuroFile> file = readKamuroFile(m_folder.filePath("Moved/Party.kshow"));
        const Photo photo = readPhoto(file->show()->settings.scene);
        QCOMPARE(photo.picture.pixelColor(1, 1), QColor(Qt::green));
        QCOMPARE(photo.mask.pixelColor(1, 1), QColor(Qt::white));
        QVERIFY(Recording::decode(file->show()->music.songs[0].file, {}));
        QCOMPARE(file->show()->music.files().size(), 1);
    }

    void collectLeavesOutAPhotoThatIsNotInUse()
    {
        Show show = *showFrom("\"scene\": \"lake\"");
        show.settings.scene.photo = picture("Pictures/private.png", Qt::green);
        QVERIFY(collect(show, "Lake"));
        QCOMPARE(QDir(m_folder.filePath("Lake")).entryList(QDir::Files), QStringList{"Lake.kshow"});
        QVERIFY(!readBytes(m_folder.filePath("Lake/Lake.kshow")).contains("private"));
    }

    void collectCopiesNothingButMedia()
    {
        writeBytes(m_folder.filePath("secret.png"), "a password");
        for (const int which : {0, 1, 2}) {
            Show show = *showFrom("\"scene\": \"photo\"");
            show.music.songs.resize(which == 0 ? 1 : 0);
            *std::array{which == 0 ? &show.music.songs[0].file : nullptr, &show.settings.scene.photo,
                        &show.settings.scene.mask}
                 .at(which) = m_folder.filePath("secret.png");
            KAMURO_SAYS(collect(show, "Leak").errorMessage(), "secret.png: this is not a");
            QVERIFY(!QFileInfo::exists(m_folder.filePath("Leak")));
        }
    }

    void aStrangersShowReachesNoNetworkAndRunsNothing()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const QByteArray address = "http://127.0.0.1:" + QByteArray::number(server.serverPort()) + "/x.mp3";
        const QString trace = m_folder.filePath("ran");
        const QByteArray hash(1, 0x23);
        writeBytes(m_folder.filePath("list.mp3"), hash + "EXTM3U\n" + hash + "EXT-X-TARGETDURATION:5\n" +
                                                      hash + "EXTINF:5,\n" + address + '\n' + hash +
                                                      "EXT-X-ENDLIST\n");
        writeBytes(m_folder.filePath("joined.mp3"), "ffconcat version 1.0\nfile " + address + '\n');
        writeBytes(m_folder.filePath("drawn.png"),
                   "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><image href='" + address +
                       "'/></svg>");
        for (const QString& name :
             QStringList{address, "concat:" + address, "list.mp3", "joined.mp3", "drawn.png", "/dev/zero",
                         "$(touch " + trace + ")", "|touch " + trace}) {
            const Result<KamuroFile> file =
                kamuroFileOf(m_folder.filePath("gift.kshow"),
                             QStringLiteral("{\"format\": \"kamuro-show\", \"music\": {\"file\": \"%1\"}, "
                                            "\"scene\": {\"type\": \"photo\", \"photo\": \"%1\"}}")
                                 .arg(name));
            QVERIFY2(!Recording::decode(file->show()->music.songs[0].file, {}), qPrintable(name));
            QVERIFY2(readPhoto(file->show()->settings.scene).picture.isNull(), qPrintable(name));
        }
        QVERIFY(!server.waitForNewConnection(100));
        QVERIFY(!QFileInfo::exists(trace));
    }
};

const bool sharingTestAdded = addSuite<SharingTest>();

} // namespace kamuro::test

#include "sharing_test.moc"
