#pragma once

#include "core/playback/sound_stream.h"

#include <QThread>

namespace kamuro {

/// Plays a show's sound whenever a playback plays, and keeps that playback in step with what is heard.
class Speaker : public QObject {
    Q_OBJECT

public:
    explicit Speaker(Playback& playback);
    ~Speaker() override;

    void setSoundSetup(const SoundSetup& soundSetup);
    /// Takes effect when playing next starts. `delay` is the latency in seconds that the device does not
    /// report.
    void setDevice(const QByteArray& id, double delay);
    void setGain(float gain);
    /// If true, the sound follows the playback instead of the reverse. For playing by the time of day.
    void setFollowing(bool following) { m_following = following; }
    static QString noDeviceText()
    {
        return tr("No sound device was found, so the show plays without sound until there is one.");
    }

signals:
    /// There is no device to play on. Not emitted again until a device has worked.
    void silenced(const QString& message);
    void soundReturned();

private:
    template <class Work>
    void inStream(Work work)
    {
        QMetaObject::invokeMethod(m_stream, std::bind_front(std::move(work), m_stream));
    }

    void keepInStep(Playback& playback, Instant began);
    void setLead(std::chrono::duration<double> lead);

    QThread m_thread;
    SoundStream* m_stream;
    int m_serial = 0;
    bool m_told = false;
    bool m_following = false;
    std::chrono::duration<double> m_delay{};
    std::chrono::duration<double> m_lead{};
};

} // namespace kamuro
