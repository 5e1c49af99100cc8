#include "core/music/song_edits.h"
#include "tests/support/suite.h"

namespace kamuro::test {

class SongEditsTest : public QObject {
    Q_OBJECT

private slots:
    void anEditReachesOnlyItsSong()
    {
        Show show;
        show.music.songs = {{.file = "a.wav", .length = 10}, {.file = "b.wav", .length = 10}};
        Song second = show.music.songs[1];
        second.muted = true;
        QVERIFY(withSong(show, second).music.songs == (QList{show.music.songs[0], second}));
    }
};

const bool songEditsTestAdded = addSuite<SongEditsTest>();

} // namespace kamuro::test

#include "song_edits_test.moc"
