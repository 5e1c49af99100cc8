#pragma once

#include "core/base/background_job.h"
#include "core/document/document.h"
#include "core/sound/beats.h"
#include "core/sound/mixer.h"

#include <QTimer>

namespace kamuro {

/// Keeps the recordings of a document's songs in memory, loading one after another in the background.
class Soundtrack : public QObject {
    Q_OBJECT

public:
    explicit Soundtrack(Document& document);

    const Recordings& recordings() const { return m_recordings; }
    SoundSetup soundSetup() const;
    bool busy() const { return m_job.running() || m_isHeldBack; }
    /// The file that is being loaded.
    const QString& loading() const { return m_loading; }
    /// The files of the show that are not loaded.
    QStringList missing() const;
    /// Why a song cannot be heard, or not all of it.
    QStringList problems() const { return soundSetup().problems(); }

    /// Adds a song after the others, or in place of one, and finds its beats, as one step.
    void adopt(const QString& path, SongId replaced = {});
    /// Points the songs of a file at its new place, and keeps their beats.
    void relocate(const QString& file, const QString& path);
    /// For all songs of the file.
    void findBeatsAgain(const QString& file);
    void cancel();

signals:
    void changed();
    void progressed(double done);
    /// A file could not be made a song.
    void refused(const QString& cause);
    void adopted(kamuro::SongId song);
    /// Another file has taken the place of a song's, and is being loaded.
    void replaced(const QString& file);
    /// A file's length has changed since its beats were found.
    void foundChanged(const QString& file);

private:
    /// A file to load, and what to do with it.
    struct Request {
        QString path;
        bool withBeats = false;
        std::function<void(const AnalysedMusic&)> use;
        bool isAskedFor = true; ///< False for a file that the show names, whose failure opens no dialog.
    };

    void ask(const Request& request);
    /// Releases the recordings that the show does not need, and loads the next file.
    void follow();
    void load(const Request& request);
    void dropOutdated();
    /// Points the songs of a file at the recording, with its real length.
    void measure(const QString& label, const QString& file, const Recording& recording);

    Document& m_document;
    Recordings m_recordings;
    QHash<QString, QString> m_causes; ///< Why a file of the show is not loaded.
    QStringList m_followed;           ///< The show's files as they were last seen.
    QList<Request> m_waiting;
    QString m_loading;
    bool m_isHeldBack = false;          ///< A file has been loaded, and waits for the end of a drag.
    QHash<QString, FileStamp> m_stamps; ///< From the last poll.
    QTimer m_poll;
    BackgroundJob m_job;
};

} // namespace kamuro
