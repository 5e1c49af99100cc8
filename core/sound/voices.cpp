#include "core/sound/voices.h"

#include "core/base/rng.h"

#include <algorithm>

namespace kamuro {
namespace {

constexpr double speedOfSound = 343;
/// The most seconds that a one-shot sound lasts, even at the pitch of the largest shell.
constexpr double longestRing = 5;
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
            add(Timbre::Lift, launch, 0, 0.2, 0);
            if (m_preset.lift.whistle)
                add(Timbre::Whistle, launch, m_shotPart.launch.liftTime, 0.07, 0.5);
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
            add(Timbre::Lift, m_shotPart.time, 0, 0.35, 0);
        if (onGround && m_preset.lift.whistle)
            add(Timbre::Whistle, m_shotPart.time, m_shotPart.scheduled->extent.shotSeconds * 0.6, 0.07, 0);
        if (*m_preset.flash > 0)
            add(Timbre::Burst, m_shotPart.time, 0, (onGround ? 0.25 : 0.5) * std::pow(*m_preset.flash, 0.25),
                up);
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
        if (sprays || stars.sparks.shown())
            add(Timbre::Hiss, time, burning, (sprays ? 0.6 : 0.08) * (0.4 + 0.6 * crowd), up);
        if (stars.sparks.shown() && stars.sparks.glitter > 0)
            add(Timbre::Crackle, time + 0.3, burning, 0.06 * crowd, up);
        if (const double later = stars.laterSparks.at * stars.life();
            stars.laterSparks.shown() && stars.laterSparks.glitter > 0)
            add(Timbre::Crackle, time + later, burning - later, 0.06 * crowd, up);
        if (std::holds_alternative<motion::Spin>(stars.motion.type))
            add(Timbre::Whistle, time, burning, 0.04, up);

        const double firstOut = time + stars.heldSeconds() + *stars.burn * (1 - stars.burnSpread);
        const double goingOut = stars.emission.duration + 2 * *stars.burn * stars.burnSpread;
        for (const Layer& child : stars.children) {
            if (child.hidden)
                continue;
            const double from = firstOut + child.emission.delay;
            if (*child.burn < crackleBurn) {
                add(Timbre::Crackle, from, goingOut + child.emission.duration + 0.15, 0.25 + 0.35 * crowd,
                    up);
                continue;
            }
            for (int pop = 0; pop < std::min(*stars.stars, 8); ++pop)
                add(Timbre::Pop, from + goingOut * m_rng[-1 - m_count].unit(), 0,
                    *child.stars > 12 ? 0.22 : 0.12, up);
            layer(child, from + goingOut / 2, up);
        }
    }

    /// `up` is how far along the shell's ascent the sound is. A one-shot timbre ignores `seconds`.
    void add(Timbre timbre, double start, double seconds, double gain, double up)
    {
        const Rng rng = m_rng[m_count++];
        const Launch& launch = m_shotPart.launch;
        const Vec3 along = launch.lift.hasFlight() ? launch.direction() : Vec3{0, 1, 0};
        const Vec3 place = m_shotPart.scheduled->origin + along * (launch.height * up / along.y);
        const double across =
            (m_camera.project(place).x() - m_camera.outline.center().x()) / m_camera.outline.width();
        Voice voice{timbre,
                    start,
                    seconds,
                    gain * std::pow(m_size, 0.6) * (1 + 0.2 * rng[0].centred()),
                    (1 + 0.12 * rng[1].centred()) * (isSustained(timbre) ? 1 : std::pow(m_size, -0.35)),
                    timbre == Timbre::Whistle ? -0.3 : 0,
                    0.8 * std::clamp(2 * across, -1.0, 1.0),
                    rng[2].bits()};
        if (!isSustained(timbre))
            voice.seconds =
                static_cast<double>(takeOf(timbre, voice.choice).size() - 2) / soundRate / voice.pitch;
        if (m_settings.sound.delayed)
            voice.start += (place - Vec3{0, 0, m_settings.sound.distance}).length() / speedOfSound;
        m_voices.push_back(voice);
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
        return voice.start > seconds.max || voice.start + voice.seconds < seconds.min;
    });
    return voices;
}

void addVoice(const Voice& voice, qint64 first, std::span<Stereo> frames)
{
    const std::span<const float> take = takeOf(voice.timbre, voice.choice);
    const qint64 start = frameAt(voice.start);
    const qint64 length = frameAt(voice.seconds);
    const bool sustained = isSustained(voice.timbre);
    const double turn = (voice.pan + 1) * pi / 4;
    const Stereo gain{static_cast<float>(voice.gain * std::cos(turn)),
                      static_cast<float>(voice.gain * std::sin(turn))};
    const double offset = sustained ? voice.choice % 100'000 : 0;
    const double attack = std::min(0.06 * soundRate, 0.2 * static_cast<double>(length));
    const double release = std::min(1.5 * soundRate, 0.5 * static_cast<double>(length));
    for (qint64 frame = std::max(first, start);
         frame < std::min<qint64>(first + std::ssize(frames), start + length); ++frame) {
        const auto age = static_cast<double>(frame - start);
        const double place =
            offset + age * voice.pitch * (1 + voice.glide * age / static_cast<double>(2 * length));
        const auto before = static_cast<std::uint32_t>(place);
        const auto size = static_cast<std::uint32_t>(take.size());
        const std::uint32_t index = before < size ? before : before % size;
        float sample = take[index] + (take[index + 1 < size ? index + 1 : 0] - take[index]) *
                                         static_cast<float>(place - before);
        if (sustained)
            sample *= static_cast<float>(
                std::min({1.0, age / attack, (static_cast<double>(length) - age) / release}));
        frames[frame - first].left += sample * gain.left;
        frames[frame - first].right += sample * gain.right;
    }
}

} // namespace kamuro
