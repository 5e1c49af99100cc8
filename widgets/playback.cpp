#include "widgets/playback.h"

#include "core/model/limits.h"

#include <QGuiApplication>
#include <QScreen>

#include <algorithm>
#include <cmath>

namespace kamuro {

Playback::Playback(QObject* parent) : QObject(parent)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Playback::tick);
}

void Playback::seek(double time)
{
    m_time = m_timeAtClockStart = std::clamp(time, m_range.min, std::max(m_range.max, limits::showSeconds));
    if (playing())
        m_clock.start();
    emit moved(m_time);
}

void Playback::setPlaying(bool playing)
{
    if (playing == this->playing())
        return;
    if (playing) {
        m_clock.start();
        seek(m_time >= m_range.max ? m_range.min : m_time);
        m_timer.start(0);
    } else {
        m_clock.invalidate();
        m_timer.stop();
    }
    emit playingChanged(playing);
}

void Playback::tick()
{
    const double elapsed = static_cast<double>(m_clock.nsecsElapsed()) / 1e9;
    m_time = m_timeAtClockStart + elapsed;
    const double length = m_range.max - m_range.min;
    if (m_time >= m_range.max && m_looping && length > 0) {
        // The clock runs on, so that many loops gather no drift.
        const double rewound = length * std::floor((m_time - m_range.min) / length);
        m_timeAtClockStart -= rewound;
        m_time -= rewound;
    } else if (m_time >= m_range.max) {
        m_time = m_range.max;
        setPlaying(false);
    }
    if (playing()) {
        // Timers count whole milliseconds, so each wait aims at the next multiple of the screen's period.
        const double period = 1 / std::max(24.0, QGuiApplication::primaryScreen()->refreshRate());
        m_timer.start(qRound(1000 * ((std::floor(elapsed / period + 0.25) + 1) * period - elapsed)));
    }
    emit moved(m_time);
}

} // namespace kamuro
