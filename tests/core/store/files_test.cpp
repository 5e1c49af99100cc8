#include "core/base/destination.h"
#include "core/format/built_in.h"
#include "core/model/show/names.h"
#include "core/store/collect.h"
#include "core/store/kamuro_file.h"
#include "core/store/library.h"
#include "tests/support/samples.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace kamuro::test {

class FilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// Collects a show that has songs of these names.
    static Result<> collectSongs(const ScratchFolder& folder, const QStringList& names, const QString& into)
    {
        Show show;
        for (const QString& name : names) {
            writeClicks(folder.filePath(name), {0.1}, 1);
            show.music.songs.append({.file = folder.filePath(name), .length = 1});
        }
        return (*prepareCollection(show, folder.filePath(into), {}))->publish();
    }

private slots:
    void theSampleShowOpensWhole()
    {
        const auto file = readKamuroFile(fixture("first.kshow"));
        QVERIFY(file && file->warnings.isEmpty());
        const Show& show = *file->show();
        QCOMPARE(namesOf(show.presets),
                 QStringList({"Valentine", "Red Peony", "Gold Chrysanthemum", "Gold Willow"}));
        QCOMPARE(show.cues.size(), 6);
        QCOMPARE(show.placeOf(show.cues[3].shot()->position).x, -120.0);
        QCOMPARE(show.cues[3].shot()->angle, -10.0);
        QVERIFY(!show.cues[5].shot()->position);
        QVERIFY(show.cues[0].shot()->seed != show.cues[1].shot()->seed);
        QVERIFY(show.settings.framing.width > 400);
    }

    void whatIsSavedOpensTheSame()
    {
        Show show = demoShow();
        show.presets = builtInPresets();
        show.cues = {Shot{
            .preset = show.presets[1]->id, .position = show.positions[1].id, .time = 0.1 + 0.2, .seed = 77}};
        show.editEveryShot([](Shot& cue) { cue.liftTime = 1.25; });
        show.settings.title = "烟花 <b>\"0,2\"";
        const QString path = m_folder.filePath("my 秀.kshow");
        QLocale::setDefault(QLocale::German);
        QVERIFY(saveShow(path, show));
        QLocale::setDefault(QLocale::c());

        const auto file = readKamuroFile(path);
        QVERIFY(file && file->warnings.isEmpty());
        const Show& opened = *file->show();
        QVERIFY(opened.settings == show.settings);
        QVERIFY(std::ranges::equal(opened.presets, show.presets,
                                   [](auto& a, auto& b) { return isCopyOf(*a, *b); }));
        QVERIFY(opened.cues[0].time() == 0.1 + 0.2 && opened.cues[0].shot()->seed == 77);
        QVERIFY(opened.cues[0].shot()->height.automatic && *opened.cues[0].shot()->liftTime == 1.25);
        QCOMPARE(showText(opened), readBytes(path));
    }

    void valuesThatAreSwitchedOffAreKept()
    {
        const PresetRef preset = presetFrom(R"("layers": [{"sparks": {"type": "none", "life": 3}}])");
        QCOMPARE(parseKamuroText(presetsText({preset}))->presets()[0]->layers[0].sparks.life, 3.0);
    }

    void filesAsPeopleSaveThemReadTheSame()
    {
        const QString clean = readBytes(fixture("first.kshow"));
        const QByteArray expected = showText(*parseKamuroText(clean)->show());
        const QString windows = QString(clean).replace("\n", "\r\n");
        const QString loose = QString(clean)
                                  .replace(R"("Red Peony")", R"("red  peony ")")
                                  .replace("heart", "Heart")
                                  .replace("#ff2050", "#FF2050");
        for (const QByteArray& bytes :
             {"\xef\xbb\xbf" + windows.toUtf8(), loose.toUtf8(),
              QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(windows))}) {
            writeBytes(m_folder.filePath("saved.kshow"), bytes);
            QCOMPARE(showText(*readKamuroFile(m_folder.filePath("saved.kshow"))->show()), expected);
        }
    }

    void badFilesNameThePlaceAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        const auto show = [](const QByteArray& keys) { return R"({"format": "kamuro-show", )" + keys + "}"; };
        const auto layer = [&](const QByteArray& keys) {
            return show(R"("presets": [{"name": "A", "layers": [{)" + keys + "}]}]");
        };
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("cut short") << readBytes(fixture("first.kshow")).left(300) << "line 7";
        QTest::newRow("cut short, cause") << readBytes(fixture("first.kshow")).left(300) << "cut short";
        QTest::newRow("picture") << QByteArray("\x89PNG\r\n") << "not Unicode";
        QTest::newRow("Latin-1") << show("\n\"title\": \"F\xeate\"") << "line 2";
        QTest::newRow("other JSON") << QByteArray(R"({"name": "x"})") << "not a Kamuro file";
        QTest::newRow("list") << QByteArray("[1]") << "not a Kamuro file";
        QTest::newRow("spare comma") << show(R"("cues": [],)") << "comma";
        QTest::newRow("comment") << show("// mine\n\"cues\": []") << "comments";
        QTest::newRow("newer") << show(R"("version": 4, "cues": 7)") << "newer Kamuro";
        QTest::newRow("text for number")
            << show(R"("cues": [{"time": "5", "preset": "Red Peony"}])") << "cues[0].time: expected a number";
        QTest::newRow("unknown preset")
            << show(R"("cues": [{"preset": "Nope"}])")
            << "cues[0].preset: neither this show nor Kamuro has a preset named “Nope”";
        QTest::newRow("unknown position")
            << show(R"("cues": [{"preset": "Red Peony", "position": "X"}])") << "no position named “X”";
        QTest::newRow("too long") << show(R"("cues": [{"time": 14401, "preset": "Red Peony"}])") << "14400";
        QTest::newRow("too many cues")
            << show("\"cues\": [" + QByteArray("{},").repeated(100000) + "{}]") << "limit of 100000";
        QTest::newRow("too many stars")
            << layer(R"("stars": 1e12)")
            << "presets[0].layers[0].stars: 1e+12 is outside the limits of 1 to 20000";
        QTest::newRow("too many in all")
            << layer(QByteArray(R"("stars": 20000}, {)").repeated(25)) << "limit of 500000";
        QTest::newRow("half a star") << layer(R"("stars": 1.5)") << "whole number";
        QTest::newRow("unknown shape")
            << layer(R"("shape": {"type": "pyramid"})") << "shape.type: expected one of sphere";
        QTest::newRow("bad colour") << layer("\"color\": \"#ff205080\"") << "color: expected a colour";
        QTest::newRow("no record") << layer(R"("sparks": 3)") << "sparks: expected an object";
        QTest::newRow("twins")
            << show(R"("presets": [{"name": "A", "layers": [{}]}, {"name": "a", "layers": [{}]}])")
            << "already a preset";
        QTest::newRow("too large") << QByteArray(64L * 1024 * 1024 + 1, ' ') << "limit of 64 MB";
    }
    void badFilesNameThePlaceAndTheCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, words);
        writeBytes(m_folder.filePath("bad.kshow"), bytes);
        const auto file = readKamuroFile(m_folder.filePath("bad.kshow"));
        QVERIFY(!file);
        KAMURO_SAYS(file.error().message, "bad.kshow: ");
        KAMURO_SAYS(file.error().message, words);
    }

    void unknownKeysAreReported()
    {
        const auto file = parseKamuroText(
            R"({"format": "kamuro-presets", "author": 1, "presets": [ )"
            R"({"name": "A", "layers": [{"colour": "red", "shape": {"type": "heart", "petals": 3}}]}]} )");
        QCOMPARE(file->warnings.size(), 3);
        for (const char* place :
             {"author", "presets[0].layers[0].colour", "presets[0].layers[0].shape.petals"})
            KAMURO_SAYS(file->warnings.join(u'\n'), QString(place) + ": unknown key");
    }

    void whatTheLibraryLosesGoesToTheTrash()
    {
        Library library(m_folder.filePath("trashing"));
        const QDir trash(qEnvironmentVariable("XDG_DATA_HOME") + "/Trash/files");
        QVERIFY(library.store(*copyOf(*builtIn("Red Peony"), "Doomed")));
        QVERIFY(library.rename(library.presets().first()->id, "Doomed too"));
        QCOMPARE(trash.entryList({"Doomed*"}), QStringList());
        QVERIFY(library.store(*copyOf(*builtIn("Saturn"), "Doomed too")));
        QVERIFY(library.remove(library.presets().first()->id));
#ifdef Q_OS_UNIX // Windows' recycle bin is no plain folder.
        const QFileInfoList trashed = trash.entryInfoList({"Doomed*"});
        QCOMPARE(trashed.size(), 2);
        for (const char* name : {"Red Peony", "Saturn"}) {
            QVERIFY(std::ranges::any_of(trashed, [name](const QFileInfo& file) {
                return isCopyOf(*readKamuroFile(file.filePath())->presets().first(),
                                *copyOf(*builtIn(name), "Doomed too"));
            }));
        }
#endif
        library.reload();
        QVERIFY(library.presets().isEmpty());
    }

    void theLibraryIsKeptBetweenRuns()
    {
        const QString folder = m_folder.filePath("library");
        {
            Library library(folder);
            for (const char* name : {"../a/b: 心", "Second", "Third"})
                QVERIFY(library.store(*copyOf(*builtIn("Red Peony"), name)));
            QVERIFY(library.store(*copyOf(*builtIn("Gold Willow"), "Second")));
            QVERIFY(!library.rename(presetNamed(library.presets(), "Third")->id, "second"));
            QVERIFY(library.rename(presetNamed(library.presets(), "Second")->id, "Gold Willow"));
            QVERIFY(library.remove(presetNamed(library.presets(), "Third")->id));
        }
        QCOMPARE(QDir(folder).entryList({"*.kpreset"}),
                 QStringList({"_._a_b_ 心.kpreset", "Gold Willow.kpreset"}));
        QVERIFY(QFile::rename(folder + "/Gold Willow.kpreset", folder + "/3f2a9c1e.kpreset"));
        QCOMPARE(fileNameFor(QString(59, u'a') + "🎆", ""), QString(59, u'a'));
        writeBytes(folder + "/damaged.kpreset", "{\"format\": ");
        Library library(folder);
        const QSignalSpy troubles(&library, &Library::loadFailed);
        library.reload();
        QCOMPARE(namesOf(library.presets()), QStringList({"../a/b: 心", "Gold Willow"}));
        QVERIFY(isCopyOf(*library.presets()[1], *builtIn("Gold Willow")));
        KAMURO_SAYS(troubles.value(0).value(0).toStringList().join(u'\n'), "damaged.kpreset");
    }

    void aLibraryFileWithAnUnknownKeyIsNotRewritten()
    {
        const QString path = m_folder.filePath("noted/Mine.kpreset");
        const QByteArray text =
            R"({"format": "kamuro-presets", "presets": [{"name": "Mine", "supplier": "X", "layers": [{}]}]})";
        QDir(m_folder.path()).mkdir("noted");
        writeBytes(path, text);
        Library library(m_folder.filePath("noted"));
        library.reload();
        QCOMPARE(namesOf(library.presets()), QStringList{"Mine"});
        QVERIFY(!library.store(*copyOf(*builtIn("Saturn"), "Mine")));
        QVERIFY(!library.rename(library.presets().first()->id, "Yours"));
        QCOMPARE(readBytes(path), text);
        QVERIFY(library.store(*copyOf(*builtIn("Saturn"), "Another")));
    }

    void collectedNamesDifferInMoreThanCase()
    {
        const ScratchFolder folder;
        QVERIFY(collectSongs(folder, {"song.wav", "SONG.wav"}, "out"));
        const QStringList files = readKamuroFile(folder.filePath("out/out.kshow"))->show()->music.files();
        QVERIFY(files.size() == 2 && files[0].compare(files[1], Qt::CaseInsensitive) != 0);
    }

#ifdef Q_OS_UNIX
    void aCollectionHasOnlyNamesThatWindowsAllows()
    {
        const ScratchFolder folder;
        QVERIFY(collectSongs(folder, {"Why? 1:2.wav", "aux.wav"}, "a|b"));
        QCOMPARE(QDir(folder.filePath("a|b")).entryList(QDir::Files),
                 QStringList({"a_b.kshow", "aux_.wav", "Why_ 1_2.wav"}));
        QVERIFY(QFile::exists(readKamuroFile(folder.filePath("a|b/a_b.kshow"))->show()->music.songs[1].file));
    }
#else
    void aShowNamesNoOtherComputer()
    {
        const ScratchFolder folder;
        const auto opened = [&](const QString& song) {
            Show show;
            show.music.songs.append({.file = song, .length = 1});
            return *readKamuroFile(folder.fileOf("a.kshow", showText(show)));
        };
        for (const char* song :
             {"//far.invalid/share/a.wav", R"(\\far.invalid\share\a.wav)", R"(/\far.invalid\share\a.wav)",
              R"(\\?\UNC\far.invalid\share\a.wav)", "//./UNC/far.invalid/share/a.wav"}) {
            const KamuroFile file = opened(song);
            QCOMPARE(file.show()->music.files(), QStringList{folder.filePath("a.wav")});
            KAMURO_SAYS(file.warnings.join(u' '), "is in a network folder");
        }
        // With a drive before it, this is an ordinary path.
        QCOMPARE(opened(R"(\??\UNC\far.invalid\share\a.wav)").show()->music.files().first().left(2),
                 folder.path().left(2));
    }
#endif
};

const bool filesTestAdded = addSuite<FilesTest>();

} // namespace kamuro::test

#include "files_test.moc"
