#pragma once

#include "core/playback/playback.h"
#include "core/render/renderer.h"

#include "core/base/background_job.h"
#include <QHash>
#include <QObject>
#include <QPixmap>

namespace kamuro {

/// Thumbnails of presets, drawn in the background when they are first asked for.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    explicit Thumbnails(QObject* parent = nullptr);

    /// The latest picture of the preset. Until drawn() is emitted, it may be of an earlier edit, or null.
    QPixmap of(const PresetRef& preset, QSize pixels);

    /// Plays one preset on a loop in place of its still picture. Null stops.
    void play(const PresetRef& preset, QSize pixels);

signals:
    void drawn();

private:
    struct Request {
        PresetRef preset;
        QSize pixels;

        bool operator==(const Request&) const = default;
    };
    struct Entry {
        Request request;
        QPixmap picture;
    };

    void drawNext();
    void drawStill(const Request& request);
    void drawPlaying();
    /// `keep` takes the picture in the GUI thread.
    void draw(const std::function<QImage(const Progress&)>& work,
              const std::function<void(const QPixmap&)>& keep);

    QHash<PresetId, Entry> m_entries;
    QList<Request> m_waiting;

    Renderer m_renderer{1};

    PresetRef m_playing;
    RenderSetup m_playingSetup;
    QPixmap m_playingPicture;
    Playback m_loop;
    bool m_frameWanted = false;

    /// Declared last, so that its work stops before the renderer is destroyed.
    BackgroundJob m_job;
};

} // namespace kamuro
