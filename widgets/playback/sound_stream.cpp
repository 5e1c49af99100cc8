#include "widgets/playback/sound_stream.h"

#include <QAudioSink>
#include <QLibraryInfo>
#include <QMediaDevices>

namespace kamuro {

std::chrono::microseconds uncountedLatency(std::chrono::microseconds elapsed,
                                           std::chrono::microseconds counted)
{
    using namespace std::chrono_literals;
    // No sound is heard before it is made, nor through a sound server much sooner than this.
    constexpr std::chrono::microseconds least = 40ms;
    return std::max(0us, least - (elapsed - counted));
}

SoundStream::SoundStream() : m_timer(this)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &SoundStream::feed);
}

SoundStream::~SoundStream() = default;

void SoundStream::start(int serial)
{
    m_serial = serial;
    m_started = std::chrono::steady_clock::now();
    m_openedAfter = {};
    m_triesLeft = 2;
    m_gain = m_wantedGain;
    open();
}

void SoundStream::open()
{
    stop();
    QAudioDevice device = QMediaDevices::defaultAudioOutput();
    for (const QAudioDevice& other :
         m_deviceId.isEmpty() ? QList<QAudioDevice>() : QMediaDevices::audioOutputs())
        device = other.id() == m_deviceId ? other : device;
    QAudioFormat format;
    format.setSampleRate(soundRate);
    format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
    format.setSampleFormat(QAudioFormat::Int16);
    if (!device.isNull()) {
        constexpr int bufferMicroseconds = 120'000;
        m_sink = std::make_unique<QAudioSink>(device, format);
        m_sink->setBufferSize(format.bytesForDuration(bufferMicroseconds));
        m_device = m_sink->start();
    }
    m_written = m_processed = 0;
    m_nextTime = HUGE_VAL;
    m_last = {};
    m_timer.start(10);
    feed();
}

void SoundStream::stop()
{
    m_timer.stop();
    if (m_sink)
        m_sink->reset();
    m_sink.reset();
    m_device = nullptr;
}

void SoundStream::feed()
{
    if (m_device == nullptr || m_sink->state() == QAudio::StoppedState) {
        // A device that was unplugged may have left another.
        m_openedAfter = std::chrono::duration_cast<std::chrono::microseconds>(
            std::chrono::steady_clock::now() - m_started);
        stop();
        if (m_triesLeft-- > 0)
            open();
        else
            emit failed();
        return;
    }
    std::vector<Pcm> frames(m_sink->bytesFree() / sizeof(Pcm));
    fill(frames);
    if (!frames.empty())
        m_written +=
            std::max<qint64>(0, m_device->write(reinterpret_cast<const char*>(frames.data()),
                                                static_cast<qint64>(std::span(frames).size_bytes()))) /
            qint64{sizeof(Pcm)};
    // A device that has stalled must not hold the picture up with it.
    const std::chrono::microseconds processed(m_sink->processedUSecs());
    const bool hasAdvanced = processed.count() > m_processed;
    m_processed = processed.count();
    if (!hasAdvanced)
        return;
    const Instant now = std::chrono::steady_clock::now();
    // Later, the drift of the device's clock would pass for latency.
    if (processed < std::chrono::seconds(1) && QLibraryInfo::version() >= QVersionNumber(6, 10))
        m_uncounted = uncountedLatency(
            std::chrono::duration_cast<std::chrono::microseconds>(now - m_started) - m_openedAfter,
            processed);
    emit heard(m_serial, now - processed - m_openedAfter + m_uncounted);
}

void SoundStream::fill(std::span<Pcm> frames)
{
    // Slow motion is heard as on a tape. Backward, and faster than this, there is silence.
    constexpr double fastest = 2;
    if (m_mapping.rate <= 0 || m_mapping.rate > fastest)
        return;
    const double ahead = m_lead + std::chrono::duration<double>(m_openedAfter).count();
    std::array<Stereo, 256> mixed;
    std::optional<qint64> mixedFrom;
    for (qint64 index = 0; index < std::ssize(frames); ++index) {
        const double time = m_mapping.timeAt(ahead + static_cast<double>(m_written + index) / soundRate);
        const double place = m_mapping.rate == 1 ? std::round(time * soundRate + 0.25) : time * soundRate;
        const auto before = static_cast<qint64>(std::floor(place));
        if (!mixedFrom || before < *mixedFrom || before + 1 >= *mixedFrom + std::ssize(mixed)) {
            mixedFrom = before;
            m_mixer.mix(before, mixed);
        }
        const Stereo first = mixed[before - *mixedFrom];
        const Stereo second = mixed[before - *mixedFrom + 1];
        const auto fraction = static_cast<float>(place - std::floor(place));
        const Stereo frame{std::lerp(first.left, second.left, fraction),
                           std::lerp(first.right, second.right, fraction)};
        const bool hasJumped = std::abs(time - m_nextTime) > 0.001;
        m_nextTime = time + m_mapping.rate / soundRate;
        if (hasJumped)
            m_step = {m_last.left - frame.left, m_last.right - frame.right};
        const auto eased = [](float sample, float& step) {
            step = std::abs(step) > 1e-5F ? step * 0.98F : 0;
            return std::clamp(sample + step, -1.0F, 1.0F);
        };
        m_last = {eased(frame.left, m_step.left), eased(frame.right, m_step.right)};
        m_gain += std::clamp(m_wantedGain - m_gain, -0.002F, 0.002F);
        frames[index] = Pcm::of({m_last.left * m_gain, m_last.right * m_gain});
    }
}

} // namespace kamuro
