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
    /// Takes effect when playing next starts. `delay` is the seconds by which the device sounds later than it
    /// says.
    void setDevice(const QByteArray& id, double delay);
    void setGain(float gain);
    /// While the playback is tied to the time of day, it is the sound that is kept in step.
    void setFollowing(bool following) { m_following = following; }
    static QString noDeviceText()
    {
        return tr("No sound device was found, so the show plays without sound until there is one.");
    }

signals:
    /// There is no device to play on. It is said once, until there has been one again.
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
