#pragma once

#include "core/sound/mixer.h"
#include "widgets/playback/playback.h"

#include <memory>

class QAudioSink;

class QIODevice;

namespace kamuro {

/// What a device's count of played time leaves out, judged from how long after its opening it gave that
/// count. Qt's newer back ends count sound as played when the sound server takes it.
std::chrono::microseconds uncountedLatency(std::chrono::microseconds elapsed,
                                           std::chrono::microseconds counted);

/// Feeds a sound device from a mixer. It lives in a thread of its own, so a busy window cannot starve it.
/// Its frames count the same seconds as a Run does.
class SoundStream : public QObject {
    Q_OBJECT

public:
    SoundStream();
    ~SoundStream() override;

    void setScore(const SoundSetup& soundSetup) { m_mixer.setScore(soundSetup); }
    void setRun(const TimeMapping& mapping) { m_mapping = mapping; }
    /// An empty or unknown id is the usual device.
    void setDevice(const QByteArray& id) { m_deviceId = id; }
    void setGain(float gain) { m_wantedGain = gain; }
    /// Plays everything this many seconds sooner.
    void setLead(double seconds) { m_lead = seconds; }
    /// `serial` comes back with each report of this stream.
    void start(int serial);
    void stop();

signals:
    /// When the first frame was heard, by the device's latest count.
    void heard(int serial, kamuro::Instant began);
    void failed();

private:
    void open();
    void feed();
    void fill(std::span<Pcm> frames);

    Mixer m_mixer;
    TimeMapping m_mapping;
    QTimer m_timer;
    std::unique_ptr<QAudioSink> m_sink;
    QIODevice* m_device = nullptr;
    QByteArray m_deviceId;
    float m_gain = 1;
    float m_wantedGain = 1;
    double m_lead = 0;
    Instant m_started;
    std::chrono::microseconds m_openedAfter{};
    std::chrono::microseconds m_uncounted{};
    int m_triesLeft = 0;
    int m_serial = 0;
    qint64 m_written = 0;
    qint64 m_processed = 0;
    double m_nextTime = 0;
    Stereo m_last;
    Stereo m_step; ///< What is left of the jump at the last cut, which is faded so that it does not click.
};

} // namespace kamuro
