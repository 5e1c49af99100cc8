#include "core/base/destination.h"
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
        QVERIFY(QFile::link(song, folder.filePath("link.wav")));
        for (const char* name : {"song.wav", "./song.wav", "link.wav"})
            KAMURO_SAYS(checkDestination(folder.filePath(name), {song}).errorMessage(), "would replace");
        QVERIFY(checkDestination(folder.fileOf("other.wav", "a"), {song}));
    }
};

const bool destinationTestAdded = addSuite<DestinationTest>();

} // namespace kamuro::test

#include "destination_test.moc"
