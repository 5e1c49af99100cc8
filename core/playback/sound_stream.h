#pragma once

#include "core/playback/playback.h"
#include "core/playback/sound_device.h"
#include "core/sound/mixer.h"

#include <memory>

namespace kamuro {

/// Feeds a sound device from a mixer. It runs in its own thread, so a busy window causes no dropouts. If the
/// device fails while playing, it is reopened and the sound resumes at the current show time.
class SoundStream : public QObject {
    Q_OBJECT

public:
    SoundStream();

    void setSoundSetup(const SoundSetup& soundSetup) { m_mixer.setSoundSetup(soundSetup); }
    void setMapping(const TimeMapping& mapping) { m_mapping = mapping; }
    /// An empty or unknown id means the default device.
    void setDevice(const QByteArray& id) { m_deviceId = id; }
    void setGain(float gain) { m_wantedGain = gain; }
    /// Plays everything this many seconds sooner.
    void setLead(double seconds) { m_lead = seconds; }
    /// `serial` is passed back in each heard() signal.
    void start(int serial);
    void stop();

signals:
    /// When the first frame was heard, by the device's latest report.
    void heard(int serial, kamuro::Instant began);
    /// Nothing is heard, and the device is being tried again.
    void failed();

private:
    void open();
    void feed();
    void followDevice(Instant now);
    void fill(std::span<Pcm> frames);

    Mixer m_mixer;
    TimeMapping m_mapping;
    QTimer m_timer;
    std::optional<SoundDevice> m_device;
    QByteArray m_deviceId;
    float m_gain = 1;
    float m_wantedGain = 1;
    double m_lead = 0;
    Instant m_began;               ///< When playing began, by the latest report of the device.
    Instant::duration m_skipped{}; ///< How long after that the first frame for this device is due.
    Instant m_opened;
    Instant m_lastHeard;
    bool m_isJoining = false; ///< The show is playing, but this device has played nothing yet.
    int m_serial = 0;
    qint64 m_written = 0;

    double m_nextTime = 0;
    Stereo m_last;
    Stereo m_step; ///< What remains of the jump in level at the last cut. It is faded out to avoid a click.
};

} // namespace kamuro
