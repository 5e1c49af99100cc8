#include "widgets/presenter/performance.h"

#include "core/base/rng.h"
#include "core/cues/cue_edits.h"
#include "core/format/built_in.h"

#include "core/base/limits.h"
#include "core/schedule/validate.h"
#include <algorithm>

namespace kamuro {
namespace {

/// A prelude ends this many seconds before the show, since sound is mixed slightly ahead.
constexpr double handover = 0.5;

} // namespace

Performance::Performance(const SoundSetup& soundSetup, const PresenterOptions& options, const Deck& deck,
                         QObject* parent)
    : QObject(parent), m_soundSetup(soundSetup), m_options(options), m_deck(deck), m_speaker(m_playback)
{
    const bool isBare = isLive() && options.live == PresenterOptions::Live::EmptySky;
    if (isBare) {
        Show bare = *soundSetup.show;
        bare.cues = {};
        bare.markers = {};
        bare.music = {};
        bare.settings.end = 0;
        m_soundSetup = {std::make_shared<const Show>(bare)};
    }
    Show filmed = *m_soundSetup.show;
    filmed.settings.camera.calm = options.calm;
    // Without a foreground, shots rise from the edge of the screen. Smoke would only veil the desktop.
    if (options.overlay) {
        filmed.settings.scene = Scene::black();
        filmed.settings.smoke = 0;
    }
    // The director cannot plan for live shots, so the camera would jump at each.
    if (isLive() && filmed.settings.camera.mode == CameraMode::Director)
        filmed.settings.camera.mode = CameraMode::Fixed;
    if (isLive())
        filmed.settings.framing = framingFor(filmed, presetsOf(deck));
    m_soundSetup.show = std::make_shared<const Show>(filmed);
    m_written = m_soundSetup.show->cues;
    m_schedule.follow(*m_soundSetup.show);
    m_speaker.setSoundSetup(m_soundSetup);
    m_speaker.setDevice(options.device, options.delayMs / 1000.0);
    // A shell that bursts early has left the ground before 0, and the audience should see it rise.
    const bool isOpenEnded = isBare || (isLive() && !options.loop && m_soundSetup.show->settings.end == 0);
    m_showRange = {m_schedule.start(),
                   isOpenEnded ? limits::showSeconds : std::max(m_schedule.duration(), options.moment + 1)};
    if (options.endless) {
        constexpr double aYear = 365.0 * 24 * 3600;
        constexpr double firstLift = 3;
        m_options.moment = 0;
        m_showRange = {0, aYear};
        compose({firstLift, aYear});
    }
    m_playback.setRange(m_showRange);
    m_playback.setLooping(options.loop && !isOpenEnded && !options.endless);
    m_playback.seek(m_showRange.min);

    m_fade.setStartValue(0.0);
    m_fade.setEndValue(1.0);
    m_fade.setDuration(1200);
    m_fade.setCurrentTime(m_fade.duration());
    m_clockWatch.setSingleShot(true);
    m_clockWatch.setTimerType(Qt::PreciseTimer);
    connect(&m_fade, &QVariantAnimation::valueChanged, this, &Performance::advance);
    connect(&m_clockWatch, &QTimer::timeout, this, &Performance::followClock);
    connect(&m_playback, &Playback::moved, this, &Performance::advance);
    connect(&m_playback, &Playback::playingChanged, this, [this](bool playing) {
        m_state = !playing && m_playback.time() >= m_playback.range().max ? State::Over : State::Running;
        emit changed();
    });
}

double Performance::brightness() const
{
    constexpr double lastFade = 1;
    if (m_state != State::Running)
        return 0;
    const double end = m_awaited.show         ? showStart() - handover
                       : m_playback.looping() ? HUGE_VAL
                                              : m_showRange.max;
    return m_fade.currentValue().toDouble() * std::clamp((end - m_playback.time()) / lastFade, 0.0, 1.0);
}

QList<Cue> Performance::liveCues() const
{
    QList<Cue> added;
    if (!isComposing())
        m_soundSetup.show->cues.forEachNotIn(m_written, [&](const Cue& cue) { added.append(cue); });
    return added;
}

void Performance::begin()
{
    if (m_options.start == PresenterOptions::Start::ByClock) {
        m_due = dueTimeOf(m_options, m_schedule.duration(), QDateTime::currentDateTime());
        m_speaker.setFollowing(true);
        // The last shells of a prelude have time to burn out.
        constexpr double hush = 6;
        if (const double now = timeDue(); m_options.hasPrelude() && now < showStart() - 2 * hush) {
            m_awaited = m_soundSetup;
            compose({now + hush / 2, showStart() - hush});
            m_playback.setRange({now, m_showRange.max});
            m_playback.seek(now);
        }
        followClock();
    } else if (m_options.start == PresenterOptions::Start::AtOnce) {
        m_playback.setPlaying(true);
    }
    emit changed();
}

QString Performance::waitText() const
{
    constexpr double longWait = 60;
    const bool isLong = m_due.isValid() && showStart() - timeDue() > longWait;
    return isLong ? startText(m_options, m_due, QDateTime::currentDateTime()) : QString();
}

void Performance::compose(Range seconds)
{
    const bool isOwn = m_options.source == PresenterOptions::Source::Show;
    const QList<PresetRef> presets = isOwn ? show()->presets
                                     : m_options.source == PresenterOptions::Source::Favourites
                                         ? m_options.favourites
                                         : QList<PresetRef>();
    m_endless.emplace(*show(), EndlessOptions{presets.isEmpty() ? builtInPresets() : presets, isOwn,
                                              !presets.isEmpty(), m_options.intensity, freshSeed(), seconds});
    play({m_endless->at(seconds.min)});
}

void Performance::endPrelude()
{
    m_endless.reset();
    m_playback.setRange(m_showRange);
    play(std::exchange(m_awaited, {}));
}

void Performance::play(const SoundSetup& soundSetup)
{
    m_soundSetup = soundSetup;
    m_schedule.follow(*show());
    m_speaker.setSoundSetup(m_soundSetup);
    emit showChanged();
}

double Performance::timeDue() const
{
    return m_options.moment - static_cast<double>(QDateTime::currentDateTime().msecsTo(m_due)) / 1000;
}

void Performance::stop()
{
    leaveClock();
    pointRays({});
    m_playback.setPlaying(false);
}

void Performance::followClock()
{
    // The clock is read repeatedly, since it may be adjusted or the machine may sleep.
    constexpr double longestWait = 0.25;
    constexpr double tolerated = 0.015;
    const double time = timeDue();
    const double early = m_playback.range().min - time;
    if (early <= 0 && (!m_playback.playing() || std::abs(m_playback.timeNow() - time) > tolerated)) {
        m_playback.setPlaying(true);
        m_playback.seek(time + m_playback.time() - m_playback.timeNow());
    }
    if (time < m_options.moment)
        m_clockWatch.start(static_cast<int>(1000 * (early > 0 ? std::min(early, longestWait) : longestWait)));
    else
        leaveClock();
    emit changed();
}

void Performance::leaveClock()
{
    m_due = {};
    m_clockWatch.stop();
    m_speaker.setFollowing(false);
}

void Performance::toggle()
{
    leaveClock();
    if (m_awaited.show)
        m_playback.seek(showStart());
    else
        m_playback.toggle();
}

void Performance::seek(double time)
{
    if (m_state == State::Waiting || isComposing())
        return;
    leaveClock();
    pointRays({});
    m_state = State::Running;
    m_playback.seek(std::min(time, m_playback.range().max));
}

void Performance::toggleMute()
{
    m_muted = !m_muted;
    advance();
}

void Performance::toggleFade()
{
    m_fade.setDirection(faded() ? QAbstractAnimation::Forward : QAbstractAnimation::Backward);
    m_fade.start();
}

void Performance::advance()
{
    if (m_awaited.show && m_playback.time() >= showStart() - handover)
        endPrelude();
    if (const ShowRef next = m_endless ? m_endless->at(m_playback.time()) : show(); next != show())
        play({next});
    m_speaker.setGain(m_muted ? 0 : m_fade.currentValue().toFloat());
    if (m_stroke)
        pointRays(m_pointer);
    emit changed();
}

void Performance::fireKey(int key)
{
    if (key >= m_deck.size())
        return;
    m_key = key;
    const Framing& framing = show()->settings.framing;
    const Rng rng(show()->cues.size());
    constexpr double goldenRatio = 0.618;
    constexpr double widthUsed = 0.62;
    const Side side = m_deck[key].side;
    const double across = side == Side::Anywhere
                              ? std::fmod(goldenRatio * static_cast<double>(show()->cues.size()), 1) - 0.5
                              : acrossOf(side);
    fireAt({framing.x + widthUsed * framing.width * across,
            framing.y + framing.height * (0.02 + 0.18 * rng.unit()), 0});
}

void Performance::fireAt(Vec3 target)
{
    // Sound is mixed slightly ahead, so the bang must come after the part that is already mixed.
    constexpr double ahead = 0.15;
    if (isLive() && m_playback.playing() && target.y > 0 && !m_deck.isEmpty())
        take(withShotInFraming(*show(), m_deck[m_key].preset, target,
                               m_playback.time() + ahead + m_options.delayMs / 1000.0, m_bounds));
}

void Performance::pointRays(std::optional<Vec3> pointer)
{
    const double time = m_playback.time();
    if (m_stroke) {
        const bool finished = !pointer || m_stroke->isFull(time);
        take(m_stroke->extend(*show(), pointer.value_or(*m_pointer), time, finished));
        if (finished)
            m_stroke.reset();
    }
    m_pointer = pointer;
    if (!m_stroke && pointer && isLive() && m_playback.playing()) {
        const QList<PresetRef> offered = presetsOf(m_deck.mid(m_key, 1) + m_deck) + builtInPresets();
        m_stroke.emplace(
            **std::ranges::find_if(
                offered, [](const PresetRef& preset) { return preset->layers.front().motion.onSpring(); }),
            *pointer, time);
    }
}

void Performance::take(const Result<Show>& next)
{
    if (next && !isComposing() && validate(*next, *show()))
        play({std::make_shared<const Show>(*next), m_soundSetup.recordings, m_soundSetup.unread});
}

} // namespace kamuro
