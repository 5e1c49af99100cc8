#include "core/base/destination.h"
#include "core/store/pending_files.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

namespace kamuro::test {

class DestinationTest : public QObject {
    Q_OBJECT

private slots:
    void anInputIsKnownUnderAnyOfItsNames()
    {
        const ScratchFolder folder;
        const QString song = folder.fileOf("song.wav", "a");
#ifdef Q_OS_UNIX
        QVERIFY(QFile::link(song, folder.filePath("link.wav")));
#else
        std::filesystem::create_hard_link(nativePath(song), nativePath(folder.filePath("link.wav")));
#endif
        for (const char* name : {"song.wav", "./song.wav", "link.wav"})
            KAMURO_SAYS(checkDestination(folder.filePath(name), {song}).errorMessage(), "would replace");
        QVERIFY(checkDestination(folder.fileOf("other.wav", "a"), {song}));
    }

    void aNameSuitsEverySystem()
    {
        for (const auto& [typed, name] : {std::pair{"CON", "CON_.kshow"},
                                          {"nul.old", "nul_.old.kshow"},
                                          {"Lpt1 ", "Lpt1_ .kshow"},
                                          {"Console", "Console.kshow"},
                                          {"a:b?", "a_b_.kshow"},
                                          {".花火", "_花火.kshow"}})
            QCOMPARE(fileNameFor(typed, ".kshow"), QString(name));
        QCOMPARE(fileNameFor("The end.", ""), "The end_");
    }

    void filesAreReplacedAtTheEndOfALongPath()
    {
        const ScratchFolder folder;
        const QString deep = folder.filePath(QString(150, u'a') + u'/' + QString(150, u'b'));
        for (const char* content : {"old", "new"}) {
            PendingFiles files(deep + "/1.png", {});
            QVERIFY(files.opened() && files.write("1.png", content) && files.write("2.png", content));
            QCOMPARE(files.publish().errorMessage(), "");
            QCOMPARE(readBytes(deep + "/2.png"), content);
        }
        QVERIFY(isSameFile(deep + "/1.png", deep + "/./1.png"));
    }
};

const bool destinationTestAdded = addSuite<DestinationTest>();

} // namespace kamuro::test

#include "destination_test.moc"
