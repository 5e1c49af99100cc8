#include "widgets/panels/thumbnails.h"

#include "core/render/thumbnail.h"
#include "core/schedule/extent.h"

namespace kamuro {

Thumbnails::Thumbnails(QObject* parent) : QObject(parent)
{
    m_loop.setLooping(true);
    connect(&m_loop, &Playback::moved, this, [this] {
        m_frameWanted = true;
        drawNext();
    });
}

QPixmap Thumbnails::of(const PresetRef& preset, QSize pixels)
{
    Entry& entry = m_entries[preset->id];
    if (const Request wanted{preset, pixels}; entry.request != wanted) {
        entry.request = wanted;
        m_waiting.removeIf([&](const Request& other) { return other.preset->id == preset->id; });
        m_waiting.append(wanted);
        drawNext();
    }
    return preset == m_playing && !m_playingPicture.isNull() ? m_playingPicture : entry.picture;
}

void Thumbnails::play(const PresetRef& preset, QSize pixels)
{
    if (preset == m_playing)
        return;
    m_playing = preset;
    m_playingPicture = {};
    m_loop.setPlaying(false);
    if (preset) {
        m_playingSetup = thumbnailSetup(*preset, pixels);
        m_loop.setRange({0, extentOf(*preset).seconds});
        m_loop.seek(0);
        m_loop.setPlaying(true);
    }
    emit drawn();
}

void Thumbnails::draw(const std::function<QImage(const Progress&)>& work,
                      const std::function<void(const QPixmap&)>& keep)
{
    m_job.start([this, work, keep](const Progress& progress) -> BackgroundJob::Finish {
        return [this, keep, picture = work(progress)] {
            keep(QPixmap::fromImage(picture));
            drawNext();
            emit drawn();
        };
    });
}

void Thumbnails::drawNext()
{
    if (m_job.running())
        return;
    if (!m_waiting.isEmpty())
        drawStill(m_waiting.takeFirst());
    else if (m_frameWanted && m_playing)
        drawPlaying();
}

void Thumbnails::drawStill(const Request& request)
{
    const auto work = [this, request](const Progress& progress) {
        return drawThumbnail(thumbnailSetup(*request.preset, request.pixels), thumbnailTime(*request.preset),
                             m_renderer, progress);
    };
    draw(work, [this, id = request.preset->id](const QPixmap& picture) {
        m_entries[id].picture = picture;
        // A preset that only this cache still holds will not be asked for again.
        m_entries.removeIf([](const decltype(m_entries)::iterator& entry) {
            return entry->request.preset.use_count() <= 1;
        });
    });
}

void Thumbnails::drawPlaying()
{
    m_frameWanted = false;
    const auto work = [this, setup = m_playingSetup, time = m_loop.time()](const Progress& progress) {
        return drawThumbnail(setup, time, m_renderer, progress);
    };
    draw(work, [this, preset = m_playing](const QPixmap& picture) {
        if (preset == m_playing)
            m_playingPicture = picture;
    });
}

} // namespace kamuro
