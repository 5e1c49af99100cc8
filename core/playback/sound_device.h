#pragma once

#include "core/playback/playback.h"
#include "core/sound/stereo.h"

#include <QList>

#include <memory>
#include <span>

namespace kamuro {

/// One connection to the sound server, PulseAudio or PipeWire, with one stream. Once it has failed it stays
/// so, and a new one connects anew, which Qt Multimedia never does. No call but list() waits.
class SoundDevice {
public:
    /// The ids and names of the devices.
    static QList<std::pair<QByteArray, QString>> list();

    /// An empty id is the usual device. That also stands in for one that is not there, until it is.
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
