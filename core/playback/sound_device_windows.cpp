#include "core/playback/sound_device.h"

#include <QDeadlineTimer>
#include <cstring>
#include <qt_windows.h>

// This makes the headers after it define their keys, and not only declare them.
#include <initguid.h>

#include <audioclient.h>
#include <mmdeviceapi.h>
#include <wrl/client.h>

#include <functiondiscoverykeys_devpkey.h>

namespace kamuro {
namespace {

using Microsoft::WRL::ComPtr;

/// Windows counts time in these.
using Ticks = std::chrono::duration<qint64, std::ratio<1, 10'000'000>>;

QByteArray idOf(IMMDevice& device)
{
    wchar_t* id = nullptr;
    if (FAILED(device.GetId(&id)))
        return {};
    QByteArray bytes = QString::fromWCharArray(id).toUtf8();
    CoTaskMemFree(id);
    return bytes;
}

QString nameOf(IMMDevice& device)
{
    ComPtr<IPropertyStore> properties;
    PROPVARIANT value{};
    if (FAILED(device.OpenPropertyStore(STGM_READ, &properties)) ||
        FAILED(properties->GetValue(PKEY_Device_FriendlyName, &value)) || value.vt != VT_LPWSTR)
        return {};
    QString name = QString::fromWCharArray(value.pwszVal);
    PropVariantClear(&value);
    return name;
}

} // namespace

/// The system's devices, for the thread that makes this.
class SoundServer {
public:
    SoundServer()
    {
        CoCreateInstance(__uuidof(MMDeviceEnumerator), nullptr, CLSCTX_ALL, IID_PPV_ARGS(&m_devices));
    }
    ~SoundServer()
    {
        m_devices.Reset();
        if (m_hasJoined)
            CoUninitialize();
    }
    Q_DISABLE_COPY_MOVE(SoundServer)

    std::vector<ComPtr<IMMDevice>> devices() const
    {
        ComPtr<IMMDeviceCollection> all;
        std::vector<ComPtr<IMMDevice>> found;
        if (m_devices && SUCCEEDED(m_devices->EnumAudioEndpoints(eRender, DEVICE_STATE_ACTIVE, &all))) {
            for (ComPtr<IMMDevice> device; SUCCEEDED(all->Item(static_cast<UINT>(found.size()), &device));)
                found.push_back(std::move(device));
        }
        return found;
    }

    /// The wanted device if that is there, or else the default one. Null if there is none.
    ComPtr<IMMDevice> choose(const QByteArray& wanted) const
    {
        for (const ComPtr<IMMDevice>& device : devices()) {
            if (idOf(*device.Get()) == wanted)
                return device;
        }
        ComPtr<IMMDevice> device;
        if (m_devices)
            m_devices->GetDefaultAudioEndpoint(eRender, eMultimedia, &device);
        return device;
    }

private:
    /// The window's thread has joined COM already, in another mode.
    bool m_hasJoined = SUCCEEDED(CoInitializeEx(nullptr, COINIT_MULTITHREADED));
    ComPtr<IMMDeviceEnumerator> m_devices;
};

struct SoundDevice::Connection {
    explicit Connection(QByteArray id) : wanted(std::move(id))
    {
        constexpr Ticks buffer = std::chrono::milliseconds(120);
        constexpr WAVEFORMATEX format{WAVE_FORMAT_PCM, 2,  soundRate, soundRate * sizeof(Pcm),
                                      sizeof(Pcm),     16, 0};
        const ComPtr<IMMDevice> device = server.choose(wanted);
        hasFailed = !device;
        if (device && succeeds(device->Activate(__uuidof(IAudioClient), CLSCTX_ALL, nullptr, &client)) &&
            succeeds(client->Initialize(AUDCLNT_SHAREMODE_SHARED,
                                        AUDCLNT_STREAMFLAGS_AUTOCONVERTPCM |
                                            AUDCLNT_STREAMFLAGS_SRC_DEFAULT_QUALITY,
                                        buffer.count(), 0, &format, nullptr)) &&
            succeeds(client->GetBufferSize(&bufferFrames)) &&
            succeeds(client->GetService(IID_PPV_ARGS(&output))) &&
            succeeds(client->GetService(IID_PPV_ARGS(&clock))) && succeeds(clock->GetFrequency(&frequency)))
            opened = idOf(*device.Get());
    }

    bool succeeds(HRESULT result)
    {
        hasFailed = hasFailed || FAILED(result);
        return !hasFailed;
    }

    QByteArray wanted;
    QByteArray opened;
    SoundServer server;
    ComPtr<IAudioClient> client;
    ComPtr<IAudioRenderClient> output;
    ComPtr<IAudioClock> clock;
    UINT32 bufferFrames = 0;
    UINT64 frequency = 0; ///< The clock's steps in a second.
    UINT64 played = 0;
    bool hasStarted = false;
    bool hasFailed = false;
    QDeadlineTimer nextChoice;
};

QList<std::pair<QByteArray, QString>> SoundDevice::list()
{
    const SoundServer server;
    QList<std::pair<QByteArray, QString>> found;
    for (const ComPtr<IMMDevice>& device : server.devices())
        found.append({idOf(*device.Get()), nameOf(*device.Get())});
    return found;
}

SoundDevice::SoundDevice(const QByteArray& id) : m_connection(std::make_unique<Connection>(id)) {}

SoundDevice::~SoundDevice() = default;

void SoundDevice::poll()
{
    Connection& own = *m_connection;
    if (own.hasFailed || !own.nextChoice.hasExpired())
        return;
    own.nextChoice.setRemainingTime(std::chrono::seconds(1));
    // Windows moves no stream when the wanted device comes back or the default changes. A failure makes the
    // owner connect again.
    const ComPtr<IMMDevice> best = own.server.choose(own.wanted);
    own.hasFailed = !best || idOf(*best.Get()) != own.opened;
}

bool SoundDevice::hasFailed() const
{
    return m_connection->hasFailed;
}

qsizetype SoundDevice::writableFrames() const
{
    Connection& own = *m_connection;
    UINT32 waiting = 0;
    return !own.hasFailed && own.succeeds(own.client->GetCurrentPadding(&waiting))
               ? own.bufferFrames - waiting
               : 0;
}

void SoundDevice::write(std::span<const Pcm> frames)
{
    Connection& own = *m_connection;
    const auto count = static_cast<UINT32>(frames.size());
    BYTE* buffer = nullptr;
    if (own.hasFailed || !own.succeeds(own.output->GetBuffer(count, &buffer)))
        return;
    std::memcpy(buffer, frames.data(), frames.size_bytes());
    if (own.succeeds(own.output->ReleaseBuffer(count, 0)) && !own.hasStarted)
        own.hasStarted = own.succeeds(own.client->Start());
}

std::optional<Instant> SoundDevice::takeStart()
{
    Connection& own = *m_connection;
    UINT64 position = 0;
    if (own.hasFailed || !own.succeeds(own.clock->GetPosition(&position, nullptr)) || position <= own.played)
        return {};
    own.played = position;
    const std::chrono::duration<double> seconds(static_cast<double>(position) /
                                                static_cast<double>(own.frequency));
    return std::chrono::steady_clock::now() - std::chrono::duration_cast<Instant::duration>(seconds);
}

} // namespace kamuro
