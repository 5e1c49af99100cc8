#pragma once

#include "widgets/sound/sound_stream.h"

#include <QThread>

namespace kamuro {

/// Plays a show's sound whenever a playback plays, and keeps that playback in step with what is heard.
class Speaker : public QObject {
    Q_OBJECT

public:
    explicit Speaker(Playback& playback);
    ~Speaker() override;

    void setScore(const Score& score);

signals:
    /// There is no device to play on. It is said once, until there has been one again.
    void silenced(const QString& message);

private:
    template <class Work>
    void inStream(Work work)
    {
        QMetaObject::invokeMethod(m_stream, std::bind_front(std::move(work), m_stream));
    }

    QThread m_thread;
    SoundStream* m_stream;
    int m_serial = 0;
    bool m_told = false;
};

} // namespace kamuro
