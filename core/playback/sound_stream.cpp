#include "core/playback/sound_stream.h"

namespace kamuro {

using namespace std::chrono_literals;

SoundStream::SoundStream() : m_timer(this)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &SoundStream::feed);
}

void SoundStream::start(int serial)
{
    m_serial = serial;
    m_began = std::chrono::steady_clock::now();
    m_lastHeard = m_began;
    m_skipped = {};
    m_isJoining = false;
    m_gain = m_wantedGain;
    open();
    m_timer.start(10ms);
    feed();
}

void SoundStream::open()
{
    m_device.emplace(m_deviceId);
    m_opened = std::chrono::steady_clock::now();
    m_written = 0;
    m_nextTime = HUGE_VAL;
    m_last = {};
}

void SoundStream::stop()
{
    m_timer.stop();
    m_device.reset();
}

void SoundStream::feed()
{
    constexpr auto betweenTries = 400ms;
    constexpr auto longestSilence = 1500ms;
    const Instant now = std::chrono::steady_clock::now();
    if (now - m_lastHeard > longestSilence) {
        m_lastHeard = now;
        emit failed();
    }
    m_device->poll();
    if (m_device->hasFailed()) {
        m_isJoining = true;
        if (now - m_opened > betweenTries)
            open();
        return;
    }
    if (m_isJoining && m_written == 0)
        m_skipped = now - m_began;
    if (std::vector<Pcm> frames(m_device->writableFrames()); !frames.empty()) {
        fill(frames);
        m_device->write(frames);
        m_written += std::ssize(frames);
    }
    followDevice(now);
}

void SoundStream::followDevice(Instant now)
{
    // The picture waits for a device that takes a moment to start. After a longer gap the sound skips ahead.
    constexpr auto longestWait = 400ms;
    const std::optional<Instant> start = m_device->takeStart();
    if (!start)
        return;
    m_lastHeard = now;
    if (m_isJoining || *start - m_skipped - m_began > longestWait)
        m_skipped = *start - m_began;
    m_isJoining = false;
    m_began = *start - m_skipped;
    emit heard(m_serial, m_began);
}

void SoundStream::fill(std::span<Pcm> frames)
{
    // Slow motion lowers the pitch. Playing backward, or faster than this, is silent.
    constexpr double fastest = 2;
    if (m_mapping.rate <= 0 || m_mapping.rate > fastest)
        return;
    const double ahead = m_lead + std::chrono::duration<double>(m_skipped).count();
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
