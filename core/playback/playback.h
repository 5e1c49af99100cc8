#pragma once

#include "core/fields/field_spec.h"

#include <QTimer>

#include <chrono>

namespace kamuro {

using Instant = std::chrono::steady_clock::time_point;

/// How show time follows from the seconds since playing began. Picture and sound both go by it.
struct TimeMapping {
    double since = 0; ///< The seconds at which it is at `from`.
    double from = 0;
    double rate = 1;
    std::optional<Range> loop;

    double timeAt(double elapsed) const;
};

/// A playhead, in seconds. It follows a clock, never a count of frames, and costs nothing while paused.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(QObject* parent = nullptr);

    double time() const { return m_time; }
    /// The same by the clock, between ticks.
    double timeNow() const;
    bool playing() const { return m_playing; }
    bool looping() const { return m_looping; }
    double rate() const { return m_mapping.rate; }
    Range range() const { return m_range; }
    const TimeMapping& mapping() const { return m_mapping; }
    Instant began() const { return m_began; }

    /// What plays. The playhead may be put past its end, to place cues there.
    void setRange(Range seconds);
    void setLooping(bool looping);
    /// What loops, in place of the whole range.
    void setLoopRange(std::optional<Range> seconds);
    /// Seconds of the show to a second; negative plays backward.
    void setRate(double rate);
    void seek(double time);
    /// Seeks only while it is paused.
    void restAt(double time);
    /// From the end, playing starts over.
    void setPlaying(bool playing);
    void toggle() { setPlaying(!playing()); }
    /// Draws the clock toward that of a sound device, on which playing began at this instant.
    void steerTo(Instant began);

signals:
    void moved(double time);
    void playingChanged(bool playing);
    /// run() is another.
    void runChanged();

private:
    void startRun(double from);
    double elapsedNow() const;
    void tick();

    Range m_range;
    std::optional<Range> m_loopRange;
    bool m_looping = false;
    bool m_playing = false;
    double m_time = 0;
    TimeMapping m_mapping;
    Instant m_began;
    double m_elapsed = 0; ///< At the last tick. It never goes back, however the clock is steered.
    QTimer m_timer;
};

} // namespace kamuro
