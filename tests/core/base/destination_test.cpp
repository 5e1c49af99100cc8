#include "core/base/destination.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include <filesystem>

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
        std::filesystem::create_hard_link(song.toStdWString(), folder.filePath("link.wav").toStdWString());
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
};

const bool destinationTestAdded = addSuite<DestinationTest>();

} // namespace kamuro::test

#include "destination_test.moc"
