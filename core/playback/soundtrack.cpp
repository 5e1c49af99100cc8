#include "core/playback/soundtrack.h"

#include "core/base/files.h"
#include "core/music/song_edits.h"
#include "core/sound/beats.h"

#include <QFileInfo>

namespace kamuro {

Soundtrack::Soundtrack(Document& document) : m_document(document)
{
    m_poll.setInterval(std::chrono::milliseconds(500));
    connect(&m_poll, &QTimer::timeout, this, &Soundtrack::dropOutdated);
    connect(&m_job, &BackgroundJob::progressed, this, &Soundtrack::progressed);
    connect(&document, &Document::changed, this, [this] {
        if (m_document.show().music.files() != m_followed)
            follow();
    });
    connect(&document, &Document::replaced, this, [this] {
        m_job.cancel();
        m_isHeldBack = false;
        m_waiting.clear();
        m_recordings.clear();
        m_causes.clear();
        follow();
    });
}

QStringList Soundtrack::missing() const
{
    QStringList files = m_document.show().music.files();
    files.removeIf([this](const QString& file) { return m_recordings.contains(file); });
    return files;
}

SoundSetup Soundtrack::soundSetup() const
{
    SoundSetup setup{m_document.snapshot(), m_recordings};
    for (const QString& file : missing())
        setup.unread.insert(
            file, tr("“%1” cannot be played: %2.")
                      .arg(QFileInfo(file).fileName(), m_causes.value(file, tr("it is still loading"))));
    return setup;
}

void Soundtrack::follow()
{
    m_followed = m_document.show().music.files();
    const auto isUnused = [this](auto entry) { return !m_followed.contains(entry.key()); };
    m_recordings.removeIf([&](Recordings::iterator entry) { return isUnused(entry); });
    m_causes.removeIf([&](QHash<QString, QString>::iterator entry) { return isUnused(entry); });
    if (m_recordings.isEmpty())
        m_poll.stop();
    else
        m_poll.start();
    QStringList untried = missing();
    untried.removeIf([this](const QString& file) { return m_causes.contains(file); });
    if (!busy() && !m_waiting.isEmpty()) {
        load(m_waiting.takeFirst());
    } else if (!busy() && !untried.isEmpty()) {
        const auto use = [this, file = untried.first()](const AnalysedMusic& music) {
            measure(tr("Measure the music"), file, *music.recording);
        };
        load({untried.first(), false, use, false});
    }
    emit changed();
}

void Soundtrack::dropOutdated()
{
    const QHash<QString, FileStamp> earlier = std::exchange(m_stamps, {});
    for (const RecordingRef& recording : m_recordings.values()) {
        const QString& file = recording->path();
        m_stamps.insert(file, FileStamp::of(file));
        // A file that has changed since the last poll is still being written.
        if (!recording->isOutdated() || m_stamps.value(file) != earlier.value(file))
            continue;
        m_recordings.remove(file);
        emit replaced(file);
        follow();
    }
}

void Soundtrack::measure(const QString& label, const QString& file, const Recording& recording)
{
    Show next = m_document.show();
    bool hasChanged = false;
    for (Song& song : next.music.songs) {
        if (song.file != file)
            continue;
        song.file = recording.path();
        const Song::Fit fit = song.fitTo(recording.seconds());
        hasChanged = hasChanged || fit.differs;
        if (fit.isUnknown || fit.differs)
            song.length = recording.seconds();
    }
    if (m_document.apply(label, next) && hasChanged)
        emit foundChanged(recording.path());
}

void Soundtrack::adopt(const QString& path, SongId replaced)
{
    ask({path, true, [this, replaced](const AnalysedMusic& music) {
             const Show& show = m_document.show();
             Song song = music.song();
             const Song* old = show.music.song(replaced);
             if (old != nullptr) {
                 song.id = old->id;
                 song.start = old->start;
             }
             if (old != nullptr ? m_document.apply(tr("Replace the song"), withSong(show, song))
                                : m_document.apply(tr("Add music"), withSongAdded(show, song)))
                 emit adopted(song.id);
         }});
}

void Soundtrack::relocate(const QString& file, const QString& path)
{
    ask({path, false, [this, file](const AnalysedMusic& music) {
             measure(tr("Locate the music"), file, *music.recording);
         }});
}

void Soundtrack::findBeatsAgain(const QString& file)
{
    ask({file, true, [this, file](const AnalysedMusic& music) {
             Show next = m_document.show();
             for (Song& song : next.music.songs) {
                 if (song.file == file)
                     song.rhythm = music.rhythm;
             }
             m_document.apply(tr("Find the beats"), next);
         }});
}

void Soundtrack::cancel()
{
    m_job.cancel();
    m_waiting.clear();
    for (const QString& file : missing())
        m_causes.insert(file, m_causes.value(file, tr("it was not loaded")));
    emit changed();
}

void Soundtrack::ask(const Request& request)
{
    m_waiting.append(request);
    follow();
}

void Soundtrack::load(const Request& request)
{
    m_loading = QFileInfo(request.path).absoluteFilePath();
    m_job.start([this, file = m_loading, request](const Progress& progress) -> std::function<void()> {
        const auto take = [this, file, request, music = analyseMusic(file, request.withBeats, progress)] {
            m_isHeldBack = false;
            if (music) {
                m_recordings.insert(file, music->recording);
                request.use(*music);
            } else if (!request.isAskedFor) {
                m_causes.insert(request.path, music.error().message);
            }
            follow();
            if (!music && request.isAskedFor)
                emit refused(aboutFile(file, music.error().message));
        };
        return [this, take] {
            m_isHeldBack = true;
            m_document.afterDrag(this, take);
        };
    });
    emit progressed(0);
}

} // namespace kamuro
