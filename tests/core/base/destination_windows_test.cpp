#include "core/base/destination.h"
#include "core/base/files.h"
#include "core/store/kamuro_file.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

namespace kamuro::test {

class DestinationWindowsTest : public QObject {
    Q_OBJECT

private slots:
    void theNameOfADeviceOrAStreamIsRefused()
    {
        Program program;
        for (const char* name : {"CON.png", "nul.png", "a?.png", "ab:c.png"}) {
            QCOMPARE(program.run({"render", "--preset", "Red Peony", "--at", "3", "--size", "64x36", "-o",
                                  program.file(name)}),
                     1);
            KAMURO_SAYS(program.messages(), "Windows does not allow the name");
        }
        for (const char* name : {"CON/%04d.png", "dot./%04d.png", "a?%04d.png"}) {
            QCOMPARE(program.run({"render", "--to", "0.2", "--size", "64x36", "-o", program.file(name)}), 1);
            KAMURO_SAYS(program.messages(), "Windows does not allow the name");
        }
        QCOMPARE(program.files(), QStringList());
        KAMURO_SAYS(writeFile(program.file("CON"), "a").errorMessage(), "does not allow");
    }

    void aFileThatIsHeldOpenStaysAsItWas()
    {
        const ScratchFolder folder;
        QFile held(folder.fileOf("a.csv", "old"));
        QVERIFY(held.open(QIODevice::ReadOnly));
        KAMURO_SAYS(writeFile(held.fileName(), "new").errorMessage(), "another program has it open");
        QCOMPARE(readBytes(held.fileName()), "old");
        held.close();
        QVERIFY(writeFile(held.fileName(), "new"));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a.csv"});
    }

    void aPathMayHaveBackslashesAndJapanese()
    {
        Program program;
        const QString show = program.file("花火 大会.kshow");
        QVERIFY(saveShow(show, lakeShow()));
        QCOMPARE(program.run({"render", QDir::toNativeSeparators(show), "--from", "20", "--to", "20.2",
                              "--size", "64x36", "-o", ".\\夏.mp4"}),
                 0);
        QVERIFY(QFileInfo(program.file("夏.mp4")).size() > 0);
        QCOMPARE(program.run({"info", "無い.kshow"}), 1);
        KAMURO_SAYS(program.messages(), "無い.kshow");
    }

    void aSongOnAnotherDriveKeepsItsLetter()
    {
        const ScratchFolder folder;
        Show show;
        show.music.songs = {{.file = "Q:/music/a.mp3", .length = 1},
                            {.file = folder.filePath("in/b.mp3"), .length = 1}};
        QVERIFY(saveShow(folder.filePath("a.kshow"), show));
        KAMURO_SAYS(readBytes(folder.filePath("a.kshow")), "\"in/b.mp3\"");
        QCOMPARE(readKamuroFile(folder.filePath("a.kshow"))->show()->music.files(), show.music.files());
    }

    void aScratchFileLeavesNothing()
    {
        const auto count = [] { return QDir::temp().entryList({"kamuro-*"}, QDir::Files).size(); };
        const qsizetype before = count();
        QCOMPARE((*openScratchFile())->write("a\nb"), 3);
        QVERIFY(count() <= before);
    }
};

const bool destinationWindowsTestAdded = addSuite<DestinationWindowsTest>();

} // namespace kamuro::test

#include "destination_windows_test.moc"
