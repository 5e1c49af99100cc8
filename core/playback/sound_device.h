#pragma once

#include "core/playback/playback.h"
#include "core/sound/stereo.h"

#include <QList>

#include <memory>
#include <span>

namespace kamuro {

/// One connection to the sound server, which is PulseAudio, PipeWire or that of Windows, with one stream. A
/// failure is permanent, but a new object reconnects, which Qt Multimedia never does. Only list() blocks.
class SoundDevice {
public:
    /// The ids and names of the devices.
    static QList<std::pair<QByteArray, QString>> list();

    /// An empty id means the default device, which is also used while the requested one is absent.
    explicit SoundDevice(const QByteArray& id);
    ~SoundDevice();
    Q_DISABLE_COPY_MOVE(SoundDevice)

    /// Deals with what the server has sent. Call it every few milliseconds.
    void poll();
    bool hasFailed() const;
    qsizetype writableFrames() const;
    void write(std::span<const Pcm> frames);
    /// When the first frame was heard, if the server has reported more played sound since the last call.
    std::optional<Instant> takeStart();

private:
    struct Connection;

    std::unique_ptr<Connection> m_connection;
};

} // namespace kamuro
