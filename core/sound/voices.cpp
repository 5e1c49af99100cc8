#include "core/sound/voices.h"
#include "core/sound/bangs.h"
#include "core/sound/burning.h"

#include <algorithm>

namespace kamuro {
namespace {

/// No voice rings on for more seconds.
constexpr double longestRing = 5;
/// The metres from which a voice is heard at its own gain, and the least that count.
constexpr double usualDistance = 230;
constexpr double leastDistance = 100;
/// With this gain, the pulse of an ordinary break is just rounded off by the mixer.
constexpr double overallGain = 1.4;
/// A child layer that burns for less than this is a crackle, not a second break.
constexpr double crackleBurn = 0.35;
/// Only an overloaded show has more.
constexpr std::size_t mostVoicesListed = 500'000;

/// Builds the voices of one shot part from what its layers do.
class VoiceBuilder {
public:
    VoiceBuilder(const ShotPart& shotPart, const ShowSettings& settings, const Camera& camera,
                 std::vector<Voice>& voices)
        : m_shotPart(shotPart), m_preset(*shotPart.scheduled->preset), m_settings(settings), m_camera(camera),
          m_voices(voices), m_rng(Rng(shotPart.launch.seed)[shotPart.part]), m_size(m_preset.caliber / 100)
    {
    }

    void rise()
    {
        const double launch = m_shotPart.start();
        if (m_shotPart.launch.lift.hasFlight()) {
            addBang(Bang::Kind::Lift, launch, 0.3, 0);
            if (m_preset.lift.whistle)
                add(Whistle(), launch, m_shotPart.launch.liftTime, 0.13, 0.5);
        }
        layers(launch, 0);
    }

    void burst()
    {
        const bool onGround = !m_shotPart.launch.lift.hasHeight();
        const double up = onGround ? 0 : 1;
        const bool thrown = std::ranges::any_of(m_preset.layers, [&](const Layer& layer) {
            return belongs(layer) && layer.emission.duration < 0.3 && !m_preset.isLancework(layer);
        });
        if (onGround && thrown)
            addBang(Bang::Kind::Lift, m_shotPart.time, 0.45, 0);
        if (onGround && m_preset.lift.whistle)
            add(Whistle(), m_shotPart.time, m_shotPart.scheduled->extent.shotSeconds * 0.6, 0.13, 0);
        if (*m_preset.flash > 0)
            addBang(Bang::Kind::Burst, m_shotPart.time,
                    (onGround ? 0.5 : 1) * std::pow(*m_preset.flash, 0.25), up);
        layers(m_shotPart.time, up);
    }

private:
    bool belongs(const Layer& top) const
    {
        return m_preset.fires(top, m_shotPart.launch.effect) &&
               leavesWithShell(top, m_preset) == (m_shotPart.part == Part::Rise);
    }

    void layers(double time, double up)
    {
        for (const Layer& top : m_preset.layers) {
            if (belongs(top))
                layer(top, time + top.emission.delay, up);
        }
    }

    void layer(const Layer& stars, double time, double up)
    {
        if (stars.hidden)
            return;
        const double burning = stars.emission.duration + stars.life();
        const double crowd = std::min(1.0, std::log10(1.0 + *stars.stars) / 2.5);
        const bool sprays = stars.emission.duration > 1 && !m_shotPart.launch.lift.hasFlight();
        if (sprays) {
            add(Hiss{2200}, time, burning, 0.12 * (0.4 + 0.6 * crowd), up);
            add(Crackle{30}, time, burning, 0.35 * (0.4 + 0.6 * crowd), up);
        } else if (stars.hasFire() || stars.isStillFigure()) {
            add(Hiss{1400}, time, burning, 0.016 * (0.4 + 0.6 * crowd), up);
        } else if (stars.sparks.shown()) {
            add(Hiss{3000}, time, burning, 0.01 * (0.4 + 0.6 * crowd), up);
        }
        if (stars.sparks.shown() && stars.sparks.glitter > 0)
            add(Crackle{150}, time + 0.3, burning, 0.07 * crowd, up);
        if (const double later = stars.laterSparks.at * stars.life();
            stars.laterSparks.shown() && stars.laterSparks.glitter > 0)
            add(Crackle{150}, time + later, burning - later, 0.07 * crowd, up);
        if (std::holds_alternative<motion::Spin>(stars.motion.type))
            add(Whistle(), time, burning, 0.07, up);

        const double firstOut = time + stars.heldSeconds() + *stars.burn * (1 - stars.burnSpread);
        const double goingOut = stars.emission.duration + 2 * *stars.burn * stars.burnSpread;
        for (const Layer& child : stars.children) {
            if (child.hidden)
                continue;
            const double from = firstOut + child.emission.delay;
            if (*child.burn < crackleBurn) {
                add(Crackle{200 + 600 * crowd, true}, from, goingOut + child.emission.duration + 0.15,
                    0.3 + 0.3 * crowd, up);
                continue;
            }
            for (int pop = 0; pop < std::min(*stars.stars, 8); ++pop)
                addBang(Bang::Kind::Pop, from + goingOut * m_rng[-1 - m_count].unit(),
                        *child.stars > 12 ? 0.4 : 0.22, up);
            layer(child, from + goingOut / 2, up);
        }
    }

    Vec3 placeAt(double up) const
    {
        const Launch& launch = m_shotPart.launch;
        const Vec3 along = launch.lift.hasFlight() ? launch.direction() : Vec3{0, 1, 0};
        return m_shotPart.scheduled->origin + along * (launch.height * up / along.y);
    }

    Vec3 fromListener(double up) const { return placeAt(up) - Vec3{0, 0, m_settings.sound.distance}; }

    void addBang(Bang::Kind kind, double start, double gain, double up)
    {
        constexpr double saluteFlash = 20;
        constexpr double leastElevation = 0.14;
        const Vec3 way = fromListener(up);
        const double violence = kind == Bang::Kind::Burst
                                    ? std::clamp(std::log(*m_preset.flash) / std::log(saluteFlash), 0.0, 1.0)
                                    : 0;
        const double caliber =
            kind == Bang::Kind::Pop ? std::clamp(m_preset.caliber / 5, 15.0, 30.0) : m_preset.caliber;
        add(Bang{kind, caliber, violence, std::max(leastElevation, way.y / std::max(1.0, way.length())),
                 traitsOf(m_settings.scene.type).echoes},
            start, 0, gain, up);
    }

    /// `up` is how far along the shell's ascent the sound is.
    void add(const decltype(Voice::sound)& sound, double start, double seconds, double gain, double up)
    {
        const Rng rng = m_rng[m_count++];
        const double across =
            (m_camera.project(placeAt(up)).x() - m_camera.outline.center().x()) / m_camera.outline.width();
        const double distance = fromListener(up).length();
        // Sound falls off less than it really does, so that a far show is still heard.
        const double nearness = std::pow(usualDistance / std::max(distance, leastDistance), 0.7);
        if (seconds > 0 || std::holds_alternative<Bang>(sound))
            m_voices.push_back(
                {.sound = sound,
                 .start = start + (m_settings.sound.delayed ? distance / speedOfSound : 0),
                 .seconds = seconds,
                 .gain = overallGain * gain * nearness * std::pow(m_size, 0.6) * (1 + 0.2 * rng[0].centred()),
                 .pan = 0.8 * std::clamp(2 * across, -1.0, 1.0),
                 .distance = distance,
                 .rng = rng[1]});
    }

    const ShotPart& m_shotPart;
    const ResolvedPreset& m_preset;
    const ShowSettings& m_settings;
    Camera m_camera;
    std::vector<Voice>& m_voices;
    Rng m_rng;
    double m_size;
    int m_count = 0;
};

} // namespace

std::vector<Voice> voicesDuring(const Schedule& schedule, CameraPath& cameraPath, Range seconds)
{
    const ShowSettings& settings = schedule.show().settings;
    // What is farther to the side than this is too far away to be heard.
    constexpr double farthest = 2000;
    const double since = seconds.min - longestRing -
                         (settings.sound.delayed ? (settings.sound.distance + farthest) / speedOfSound : 0);
    std::vector<Voice> voices;
    for (const ShotPart& shotPart : shotPartsOf(schedule.during(since, seconds.max), since, seconds.max)) {
        if (voices.size() > mostVoicesListed)
            break;
        VoiceBuilder voicing(shotPart, settings, cameraPath.cameraAt(shotPart.start()), voices);
        shotPart.part == Part::Rise ? voicing.rise() : voicing.burst();
    }
    std::erase_if(voices, [&](const Voice& voice) {
        return voice.start > seconds.max || voice.start + voice.seconds + ringSecondsOf(voice) < seconds.min;
    });
    return voices;
}

double ringSecondsOf(const Voice& voice)
{
    const auto* bang = std::get_if<Bang>(&voice.sound);
    return bang != nullptr ? ringSecondsOf(*bang) : burningRingSeconds;
}

void addVoice(const Voice& voice, qint64 first, StereoSegment& frames)
{
    const qint64 age = first - frameAt(voice.start);
    if (age > -segmentFrames && secondsOf(age) < voice.seconds + ringSecondsOf(voice))
        std::visit([&](const auto& sound) { addSound(sound, voice, age, frames); }, voice.sound);
}

} // namespace kamuro
