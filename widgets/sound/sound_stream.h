#pragma once

#include "core/sound/mixer.h"
#include "widgets/playback.h"

#include <memory>

class QAudioSink;

class QIODevice;

namespace kamuro {

/// Feeds a sound device from a mixer. It lives in a thread of its own, so a busy window cannot starve it.
/// Its frames count the same seconds as a Run does.
class SoundStream : public QObject {
    Q_OBJECT

public:
    SoundStream();
    ~SoundStream() override;

    void setScore(const Score& score) { m_mixer.setScore(score); }
    void setRun(const Run& run) { m_run = run; }
    /// `serial` comes back with each report of this stream.
    void start(int serial);
    void stop();

signals:
    /// When the first frame was heard, by the device's latest count.
    void heard(int serial, kamuro::Instant began);
    void failed();

private:
    void feed();
    void fill(std::span<Pcm> frames);

    Mixer m_mixer;
    Run m_run;
    QTimer m_timer;
    std::unique_ptr<QAudioSink> m_sink;
    QIODevice* m_device = nullptr;
    int m_serial = 0;
    qint64 m_written = 0;
    qint64 m_processed = 0;
    double m_nextTime = 0;
    Stereo m_last;
    Stereo m_step; ///< What is left of the jump at the last cut, which is faded so that it does not click.
};

} // namespace kamuro
