#include "core/playback/playback.h"

#include "core/base/limits.h"

#include <QGuiApplication>
#include <QScreen>

#include <algorithm>
#include <cmath>

namespace kamuro {

double TimeMapping::timeAt(double elapsed) const
{
    const double time = from + rate * (elapsed - since);
    if (!loop || (rate > 0 ? time < loop->max : time >= loop->min))
        return time;
    const double length = loop->max - loop->min;
    return time - length * std::floor((time - loop->min) / length);
}

Playback::Playback(QObject* parent) : QObject(parent)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Playback::tick);
}

void Playback::setRange(Range seconds)
{
    m_range = seconds;
    startRun(m_time);
}

void Playback::setLooping(bool looping)
{
    m_looping = looping;
    startRun(m_time);
}

void Playback::setLoopRange(std::optional<Range> seconds)
{
    m_loopRange = seconds;
    startRun(m_time);
}

void Playback::setRate(double rate)
{
    m_mapping.rate = rate;
    startRun(m_time);
}

void Playback::seek(double time)
{
    startRun(std::clamp(time, m_range.min, std::max(m_range.max, limits::showSeconds)));
    emit moved(m_time);
}

void Playback::seekIfPaused(double time)
{
    if (!m_playing && time != m_time)
        seek(time);
}

void Playback::startRun(double from)
{
    const bool meetsLoop = m_loopRange && (rate() > 0 ? from < m_loopRange->max : from >= m_loopRange->min);
    const Range loop = meetsLoop ? *m_loopRange : m_range;
    m_time = from;
    m_mapping = {m_elapsed, from, rate(),
                 m_looping && loop.max > loop.min ? std::optional(loop) : std::nullopt};
    emit mappingChanged();
}

void Playback::setPlaying(bool playing)
{
    if (m_playing == playing)
        return;
    m_playing = playing;
    if (playing) {
        m_began = std::chrono::steady_clock::now();
        m_elapsed = 0;
        const Range plays = m_looping ? m_loopRange.value_or(m_range) : m_range;
        seek(rate() > 0 && m_time >= plays.max ? plays.min : m_time);
        m_timer.start(0);
    } else {
        m_timer.stop();
    }
    emit playingChanged(playing);
}

void Playback::steerTo(Instant began)
{
    // A large difference, such as a device's start-up delay, is corrected at once; jitter is smoothed.
    using namespace std::chrono_literals;
    m_began += std::chrono::abs(began - m_began) > 25ms ? began - m_began : (began - m_began) / 8;
}

double Playback::timeNow() const
{
    return playing() ? m_mapping.timeAt(elapsedNow()) : m_time;
}

double Playback::elapsedNow() const
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - m_began).count();
}

void Playback::tick()
{
    const double elapsed = elapsedNow();
    m_elapsed = std::max(m_elapsed, elapsed);
    m_time = m_mapping.timeAt(m_elapsed);
    if (!m_mapping.loop && (rate() > 0 ? m_time >= m_range.max : m_time <= m_range.min)) {
        m_time = rate() > 0 ? m_range.max : m_range.min;
        setPlaying(false);
    }
    if (playing()) {
        // Timers count whole milliseconds, so each wait aims at the next multiple of the screen's period.
        const QScreen* screen = m_screen ? m_screen.get() : QGuiApplication::primaryScreen();
        const double period = 1 / std::max(24.0, screen->refreshRate());
        m_timer.start(qRound(1000 * ((std::floor(elapsed / period + 0.25) + 1) * period - elapsed)));
    }
    emit moved(m_time);
}

} // namespace kamuro
