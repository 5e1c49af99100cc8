#pragma once

#include "core/fields/field_spec.h"

#include <QTimer>

#include <QPointer>
#include <QScreen>
#include <chrono>

namespace kamuro {

using Instant = std::chrono::steady_clock::time_point;

/// Maps the seconds since playing began to show time. Both the picture and the sound use it.
struct TimeMapping {
    double since = 0; ///< The elapsed seconds at which the show time is `from`.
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
    /// The time read from the clock, which is also exact between ticks.
    double timeNow() const;
    bool playing() const { return m_playing; }
    bool looping() const { return m_looping; }
    double rate() const { return m_mapping.rate; }
    Range range() const { return m_range; }
    const TimeMapping& mapping() const { return m_mapping; }
    Instant began() const { return m_began; }

    /// The range that plays. The playhead may be put past its end, to place cues there.
    void setRange(Range seconds);
    void setLooping(bool looping);
    /// The range that loops instead of the whole one.
    void setLoopRange(std::optional<Range> seconds);
    /// moved() is emitted once for each frame of this screen; at first, of the primary one.
    void paceBy(QScreen* screen) { m_screen = screen; }
    /// Show seconds per real second; negative plays backward.
    void setRate(double rate);
    void seek(double time);
    /// Seeks only while it is paused.
    void seekIfPaused(double time);
    /// From the end, playing starts over.
    void setPlaying(bool playing);
    void toggle() { setPlaying(!playing()); }
    /// Adjusts the clock toward that of a sound device, on which playing began at `began`.
    void steerTo(Instant began);

signals:
    void moved(double time);
    void playingChanged(bool playing);
    /// mapping() has changed.
    void mappingChanged();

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
    double m_elapsed = 0; ///< At the last tick. It never decreases, even after steerTo().
    QTimer m_timer;
    QPointer<QScreen> m_screen;
};

} // namespace kamuro
