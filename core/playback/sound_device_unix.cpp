#include "core/playback/sound_device.h"

#include <QDeadlineTimer>

#include <pulse/pulseaudio.h>

namespace kamuro {
namespace {

constexpr pa_sample_spec pulseFormat{PA_SAMPLE_S16NE, soundRate, 2};

/// Releases the handle of a request. Its callbacks are still called.
void forget(pa_operation* request)
{
    if (request != nullptr)
        pa_operation_unref(request);
}

} // namespace

/// A context with an event loop that runs only when it is asked to.
class SoundServer {
public:
    SoundServer() { pa_context_connect(m_context, nullptr, PA_CONTEXT_NOAUTOSPAWN, nullptr); }
    ~SoundServer()
    {
        pa_context_disconnect(m_context);
        pa_context_unref(m_context);
        pa_mainloop_free(m_loop);
    }
    Q_DISABLE_COPY_MOVE(SoundServer)

    pa_context* context() const { return m_context; }
    bool isReady() const { return pa_context_get_state(m_context) == PA_CONTEXT_READY; }
    bool hasFailed() const { return !PA_CONTEXT_IS_GOOD(pa_context_get_state(m_context)); }
    /// Deals with all events that come within the timeout, or have come.
    void dispatch(int microseconds = 0)
    {
        while (pa_mainloop_prepare(m_loop, microseconds) >= 0 && pa_mainloop_poll(m_loop) >= 0 &&
               pa_mainloop_dispatch(m_loop) > 0)
            microseconds = 0;
    }

private:
    pa_mainloop* m_loop = pa_mainloop_new();
    pa_context* m_context = pa_context_new(pa_mainloop_get_api(m_loop), "Kamuro");
};

struct SoundDevice::Connection {
    ~Connection()
    {
        if (stream != nullptr)
            pa_stream_unref(stream);
    }

    void openStream(const char* device)
    {
        constexpr pa_usec_t bufferMicroseconds = 120'000;
        constexpr auto usual = static_cast<uint32_t>(-1);
        const pa_buffer_attr buffer{usual,
                                    static_cast<uint32_t>(pa_usec_to_bytes(bufferMicroseconds, &pulseFormat)),
                                    usual, usual, usual};
        stream = pa_stream_new(server.context(), "Kamuro", &pulseFormat, nullptr);
        if (stream != nullptr)
            pa_stream_connect_playback(stream, device, &buffer, PA_STREAM_ADJUST_LATENCY, nullptr, nullptr);
    }

    /// Opens the stream on the wanted device if that is there, and moves it back whenever a device appears.
    void findDevice()
    {
        const auto open = [](pa_context*, const pa_sink_info* device, int, void* self) {
            auto& own = *static_cast<Connection*>(self);
            if (own.stream == nullptr)
                own.openStream(device != nullptr ? device->name : nullptr);
        };
        const auto moveBack = [](pa_context* context, pa_subscription_event_type_t event, uint32_t,
                                 void* self) {
            const auto& own = *static_cast<Connection*>(self);
            if ((event & PA_SUBSCRIPTION_EVENT_TYPE_MASK) == PA_SUBSCRIPTION_EVENT_NEW && own.isPlaying())
                forget(pa_context_move_sink_input_by_name(context, pa_stream_get_index(own.stream),
                                                          own.wanted.constData(), nullptr, nullptr));
        };
        pa_context_set_subscribe_callback(server.context(), moveBack, this);
        forget(pa_context_subscribe(server.context(), PA_SUBSCRIPTION_MASK_SINK, nullptr, nullptr));
        forget(pa_context_get_sink_info_by_name(server.context(), wanted.constData(), open, this));
    }

    bool isPlaying() const { return stream != nullptr && pa_stream_get_state(stream) == PA_STREAM_READY; }

    QByteArray wanted;
    SoundServer server;
    pa_stream* stream = nullptr;
    bool hasAskedForStream = false;
    QDeadlineTimer opening{std::chrono::seconds(3)};
    QDeadlineTimer nextTiming;
    qint64 bytesRead = 0;
};

QList<std::pair<QByteArray, QString>> SoundDevice::list()
{
    constexpr int stepMicroseconds = 20'000;
    struct Listing {
        QList<std::pair<QByteArray, QString>> devices;
        bool isComplete = false;
    } listing;
    const auto add = [](pa_context*, const pa_sink_info* device, int, void* target) {
        auto& own = *static_cast<Listing*>(target);
        own.isComplete = device == nullptr;
        if (device != nullptr)
            own.devices.append({device->name, QString::fromUtf8(device->description)});
    };
    SoundServer server;
    const QDeadlineTimer patience(std::chrono::seconds(1));
    const auto waitFor = [&](const auto& isDone) {
        while (!isDone() && !server.hasFailed() && !patience.hasExpired())
            server.dispatch(stepMicroseconds);
    };
    waitFor([&] { return server.isReady(); });
    forget(pa_context_get_sink_info_list(server.context(), add, &listing));
    waitFor([&] { return listing.isComplete; });
    return listing.devices;
}

SoundDevice::SoundDevice(const QByteArray& id) : m_connection(std::make_unique<Connection>())
{
    m_connection->wanted = id;
}

SoundDevice::~SoundDevice() = default;

void SoundDevice::poll()
{
    Connection& own = *m_connection;
    own.server.dispatch();
    if (own.server.isReady() && !own.hasAskedForStream) {
        own.hasAskedForStream = true;
        if (own.wanted.isEmpty())
            own.openStream(nullptr);
        else
            own.findDevice();
    }
    if (own.isPlaying() && own.nextTiming.hasExpired()) {
        own.nextTiming.setRemainingTime(std::chrono::milliseconds(40));
        forget(pa_stream_update_timing_info(own.stream, nullptr, nullptr));
    }
    own.server.dispatch();
}

bool SoundDevice::hasFailed() const
{
    const Connection& own = *m_connection;
    const bool hasLostStream = own.stream != nullptr && !PA_STREAM_IS_GOOD(pa_stream_get_state(own.stream));
    return own.server.hasFailed() || hasLostStream || (!own.isPlaying() && own.opening.hasExpired());
}

qsizetype SoundDevice::writableFrames() const
{
    const std::size_t bytes = m_connection->isPlaying() ? pa_stream_writable_size(m_connection->stream) : 0;
    return bytes == static_cast<std::size_t>(-1) ? 0 : static_cast<qsizetype>(bytes / sizeof(Pcm));
}

void SoundDevice::write(std::span<const Pcm> frames)
{
    pa_stream_write(m_connection->stream, frames.data(), frames.size_bytes(), nullptr, 0, PA_SEEK_RELATIVE);
    m_connection->server.dispatch();
}

std::optional<Instant> SoundDevice::takeStart()
{
    Connection& own = *m_connection;
    const pa_timing_info* timing = own.isPlaying() ? pa_stream_get_timing_info(own.stream) : nullptr;
    if (timing == nullptr || timing->playing == 0 || timing->read_index <= own.bytesRead)
        return {};
    own.bytesRead = timing->read_index;
    using Microseconds = std::chrono::duration<qint64, std::micro>;
    const Microseconds played =
        Microseconds(pa_bytes_to_usec(timing->read_index, &pulseFormat)) - Microseconds(timing->sink_usec);
    return std::chrono::steady_clock::now() - Microseconds(pa_timeval_age(&timing->timestamp)) - played;
}

} // namespace kamuro
