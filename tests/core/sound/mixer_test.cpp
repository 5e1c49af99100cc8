#include "core/export/exporting.h"
#include "core/export/sound_export.h"
#include "tests/support/samples.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace kamuro::test {

class MixerTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static SoundSetup one(const QString& preset, const QString& cue = {}, const QString& show = {})
    {
        return {showFrom(
            QString(
                R"(%1"frame": {}, "positions": [{"name": "L", "x": -250}], "cues": [{"time": 6, "preset": "%2"%3}])")
                .arg(show, preset, cue))};
    }

    static float loudness(const SoundSetup& soundSetup, Range seconds)
    {
        return strengthOf(mixOf(soundSetup, seconds)).left;
    }

    static std::vector<Voice> voicesOf(const Show& show)
    {
        const Schedule schedule(show);
        CameraPath track;
        track.follow(schedule, {1920, 1080});
        return voicesDuring(schedule, track, {0, 30});
    }

private slots:
    void soundComesFromWhereTheCameraSeesIt()
    {
        const auto panFrom = [](int z) {
            return voicesOf(
                       *showFrom(
                           QString(
                               R"("camera": {"keys": [{"eye": [0, 2, %1]}]}, "positions": [{"name": "A", "x": 120}], "cues": [{"time": 5, "preset": "Red Mine", "position": "A"}])")
                               .arg(z)))
                .front()
                .pan;
        };
        QVERIFY(panFrom(400) > 0.3 && panFrom(400) > 1.5 * panFrom(900));
        KAMURO_NEAR(panFrom(-400), -panFrom(400), 1e-9);
    }

    void aShellIsHeardLeavingAndBreaking()
    {
        const SoundSetup soundSetup = one("Red Peony");
        const double launch = Schedule(*soundSetup.show).first().start();
        QCOMPARE(loudness(soundSetup, {0, launch - 0.001}), 0);
        KAMURO_NEAR(onsetsIn(mixOf(soundSetup, {0, 8}), 0.01F).first(), launch, 0.003);
        KAMURO_NEAR(onsetsIn(mixOf(soundSetup, {5, 8}), 0.02F).first(), 1.0, 0.001);
    }

    void distanceDelaysOnlyWhenAsked()
    {
        const SoundSetup far =
            one("Red Peony", R"(, "height": 300)", R"("sound": {"delayed": true, "distance": 400},)");
        KAMURO_NEAR(onsetsIn(mixOf(far, {6, 9}), 0.05F).first(), 500 / 343.0, 0.002);
    }

    void soundFollowsSeedCalibreAndPosition()
    {
        QVERIFY(mixOf(one("Red Peony", R"(, "seed": 1)"), {6, 7}) !=
                mixOf(one("Red Peony", R"(, "seed": 2)"), {6, 7}));
        const auto sized = [](int caliber) {
            return one(
                "A", R"(, "seed": 1)",
                QStringLiteral(R"("presets": [{"name": "A", "caliber": %1, "layers": [{}]}],)").arg(caliber));
        };
        QVERIFY(loudness(sized(300), {6, 7}) > 2 * loudness(sized(50), {6, 7}));
        const Stereo left = strengthOf(mixOf(one("Red Peony", R"(, "position": "L")"), {6, 7}));
        QVERIFY(left.left > 3 * left.right);
    }

    void effectsHaveTheirOwnSounds()
    {
        const auto count = [](const char* preset, const auto& isIt) {
            return std::ranges::count_if(voicesOf(*one(preset).show), isIt, &Voice::sound);
        };
        const auto has = [&]<class Sound>(const char* preset, Sound) {
            return count(preset, [](const auto& sound) { return std::holds_alternative<Sound>(sound); }) > 0;
        };
        QVERIFY(has("Dragon Eggs", Crackle()) && !has("Red Peony", Crackle()));
        QVERIFY(has("Whistling Comet", Whistle()) && !has("Gold Comet", Whistle()));
        QVERIFY(has("Gold Fountain", Hiss()) && !has("Gold Fountain", Bang()));
        const auto isBurst = [](const auto& sound) {
            return std::holds_alternative<Bang>(sound) && std::get<Bang>(sound).kind == Bang::Kind::Burst;
        };
        QCOMPARE(count("25 Shot Peony Cake", isBurst), 25);
        QVERIFY(loudness(one("Dragon Eggs"), {7.5, 8}) > 2 * loudness(one("Silver Peony"), {7.5, 8}));
        QVERIFY(loudness(one("Gold Fountain"), {13, 14}) > 0.005F);
    }

    void anyDivisionGivesTheSameSamplesAndNoneClips()
    {
        writeClicks(m_folder.filePath("hum.wav"), pulse(0, 120, 9), 9, [](double) { return 1.1; });
        Show show =
            *showFrom(R"("sound": {"volume": 2}, "cues": [{"time": 4, "preset": "Titanium Salute"}])");
        for (int cue = 0; cue < 400; ++cue)
            show.cues.put(Shot{.preset = show.presets[0]->id, .time = 4 + cue % 7 * 0.2, .seed = cue});
        show.music.songs = {{.file = m_folder.filePath("hum.wav"), .volume = 2}};
        const SoundSetup soundSetup = *soundSetupOf(std::make_shared<const Show>(show));
        const std::vector<Stereo> whole = mixOf(soundSetup, {0, 7});
        const float peak =
            std::abs(std::ranges::max(whole, {}, [](Stereo frame) { return std::abs(frame.left); }).left);
        QVERIFY(peak <= Mixer::ceiling && peak > 0.93F * Mixer::ceiling);

        Mixer mixer;
        mixer.setSoundSetup(soundSetup);
        for (const qint64 first : {200'001, 176'000, 17, 176'333, 250'000}) {
            std::vector<Stereo> part(777);
            mixer.mix(first, part);
            QVERIFY(std::equal(part.begin(), part.end(), whole.begin() + first));
        }
    }

    void musicIsTrimmedFadedAndMuted()
    {
        writeClicks(m_folder.filePath("clicks.wav"), {1, 2, 3, 4, 5}, 6);
        Show show;
        show.music.songs = {
            {.file = m_folder.filePath("clicks.wav"), .start = 10, .in = 1.5, .out = 4.5, .fadeOut = 1}};
        const auto heard = [&](Range seconds) {
            return mixOf(*soundSetupOf(std::make_shared<const Show>(show)), seconds);
        };
        QCOMPARE(onsetsIn(heard({0, 20}), 0.05F), (Times{10.5, 11.5, 12.5}));
        KAMURO_NEAR(strengthOf(heard({12, 13})).left / strengthOf(heard({11, 12})).left, 0.5, 0.02);
        show.music.songs[0].muted = true;
        QCOMPARE(strengthOf(heard({10, 13})).left, 0);
    }

    void anExportIsTheMixAndACancelKeepsTheOldFile()
    {
        const QString path = m_folder.filePath("out.wav");
        const SoundSetup soundSetup = one("Dragon Eggs");
        QVERIFY(
            runExport({.soundSetup = soundSetup, .format = Format::Wave, .path = path, .times = {5.5, 8}}));
        const std::vector<Stereo> read = framesOf(ffmpeg({"-i", path, "-f", "s16le", "pipe:1"}));
        QVERIFY(std::ranges::equal(read, mixOf(soundSetup, {5.5, 8}), [](Stereo first, Stereo second) {
            return std::abs(first.right - second.right) < 1e-4F;
        }));
        const QByteArray before = readBytes(path);
        KAMURO_SAYS(
            runExport({.soundSetup = soundSetup, .format = Format::Wave, .path = path, .times = {0, 60}},
                      Progress([](double done) { return done < 0.1; }))
                .errorMessage(),
            "cancelled");
        QCOMPARE(readBytes(path), before);
    }

    void aCrowdOfSmallShellsLeavesTheLargeBangIn()
    {
        // So quiet that the limiter does nothing.
        const auto mixOf = [](int smallShells, int largeShells) {
            const QStringList cues =
                QStringList(smallShells, R"({"time": 5, "preset": "Small"})") +
                QStringList(largeShells, R"({"time": 5.05, "preset": "Large", "seed": 1})");
            Mixer mixer;
            mixer.setSoundSetup({showFrom(
                QStringLiteral(
                    R"("sound": {"volume": 0.001}, "presets": [{"name": "Small", "caliber": 20, "layers": [{}]}, {"name": "Large", "caliber": 300, "layers": [{}]}], "cues": [%1])")
                    .arg(cues.join(u',')))});
            std::vector<Stereo> frames(4096);
            mixer.mix(qRound(5.05 * soundRate), frames);
            return frames;
        };
        const std::vector<Stereo> alone = mixOf(0, 1);
        const std::vector<Stereo> crowd = mixOf(300, 0);
        const std::vector<Stereo> both = mixOf(300, 1);
        double shared = 0;
        double energy = 0;
        for (std::size_t frame = 0; frame < alone.size(); ++frame) {
            shared += (both[frame].left - crowd[frame].left) * alone[frame].left;
            energy += alone[frame].left * alone[frame].left;
        }
        // One small shell gives way to it.
        KAMURO_NEAR(shared / energy, 1, 0.25);
    }
};

const bool mixerTestAdded = addSuite<MixerTest>();

} // namespace kamuro::test

#include "mixer_test.moc"
