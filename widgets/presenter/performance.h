#pragma once

#include "core/compose/endless_show.h"
#include "core/cues/live_edits.h"
#include "core/playback/speaker.h"
#include "core/store/favourites.h"
#include "widgets/presenter/presenter_options.h"

#include <QDateTime>
#include <QVariantAnimation>

namespace kamuro {

/// One presentation of a show: when it starts, what the keys do to it, and what is fired live. It
/// has a playhead of its own.
class Performance : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Waiting, Running, Over };

    Performance(const SoundSetup& soundSetup, const PresenterOptions& options, const Deck& deck,
                QObject* parent = nullptr);

    State state() const { return m_state; }
    const PresenterOptions& options() const { return m_options; }
    const Playback& playback() const { return m_playback; }
    Speaker& speaker() { return m_speaker; }
    const ShowRef& show() const { return m_soundSetup.show; }
    void paceBy(QScreen* screen) { m_playback.paceBy(screen); }
    const Schedule& schedule() const { return m_schedule; }
    /// From 0, for black, to 1.
    double brightness() const;
    bool muted() const { return m_muted; }
    bool faded() const { return m_fade.direction() == QAbstractAnimation::Backward; }
    bool isLive() const { return m_options.firesLive(); }
    /// Whether an endless show is playing, on its own or as a prelude to the show.
    bool isComposing() const { return m_endless.has_value(); }
    /// When the first shell of the show leaves the ground.
    double showStart() const { return m_showRange.min; }
    /// When the chosen moment is due; invalid unless playback follows the time of day.
    const QDateTime& due() const { return m_due; }
    /// When the show starts, if that is long from now.
    QString waitText() const;
    QList<Cue> liveCues() const;
    const Deck& deck() const { return m_deck; }
    void setDeck(const Deck& deck) { m_deck = deck; }

    void begin();
    void stop();
    /// Starts, pauses or resumes, or ends a prelude. Like a seek, it stops following the time of day.
    void toggle();
    void seek(double time);
    void toggleMute();
    void toggleFade();
    /// Fires the preset of a number key, and selects it for later clicks.
    void fireKey(int key);
    void fireAt(Vec3 target);
    /// Rays follow `pointer`. An empty one ends the stroke.
    void pointRays(std::optional<Vec3> pointer);

signals:
    void showChanged();
    /// The time, the state or the brightness has changed.
    void changed();

private:
    void followClock();
    void leaveClock();
    void advance();
    /// Replaces the written show with an endless one, whose cues lie within `seconds`.
    void compose(Range seconds);
    void endPrelude();
    void play(const SoundSetup& soundSetup);
    /// The show time that corresponds to the present time of day.
    double timeDue() const;
    void take(const Result<Show>& next);

    SoundSetup m_soundSetup;
    SoundSetup m_awaited; ///< The written show, during a prelude.
    Range m_showRange;
    std::optional<EndlessShow> m_endless;
    CueList m_written; ///< The cues that were there before any were fired live.
    PresenterOptions m_options;
    Deck m_deck;
    Schedule m_schedule;
    Playback m_playback;
    Speaker m_speaker;
    State m_state = State::Waiting;
    bool m_muted = false;
    QVariantAnimation m_fade;
    QDateTime m_due;
    QTimer m_clockWatch;
    int m_key = 0;
    ShotBounds m_bounds;
    std::optional<RayStroke> m_stroke;
    std::optional<Vec3> m_pointer;
};

} // namespace kamuro
