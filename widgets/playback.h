#pragma once

#include "core/model/field_spec.h"

#include <QElapsedTimer>
#include <QTimer>

namespace kamuro {

/// A playhead, in seconds. It follows a clock, never a count of frames, and costs nothing while paused.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(QObject* parent = nullptr);

    double time() const { return m_time; }
    bool playing() const { return m_clock.isValid(); }
    Range range() const { return m_range; }

    /// What plays. The playhead may be put past its end, to place cues there.
    void setRange(Range seconds) { m_range = seconds; }
    void setLooping(bool looping) { m_looping = looping; }
    void seek(double time);
    /// From the end, playing starts over.
    void setPlaying(bool playing);
    void toggle() { setPlaying(!playing()); }

signals:
    void moved(double time);
    void playingChanged(bool playing);

private:
    void tick();

    Range m_range;
    bool m_looping = false;
    double m_time = 0;
    double m_timeAtClockStart = 0;
    QElapsedTimer m_clock;
    QTimer m_timer;
};

} // namespace kamuro
