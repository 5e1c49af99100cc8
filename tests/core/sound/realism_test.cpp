#include "core/export/exporting.h"
#include "core/export/sound_export.h"
#include "core/format/built_in.h"
#include "core/sound/ffmpeg.h"
#include "core/store/kamuro_file.h"
#include "tests/support/samples.h"
#include "tests/support/sound_statistics.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <numeric>

namespace kamuro::test {

class RealismTest : public QObject {
    Q_OBJECT

    static std::vector<Stereo> bangOf(const QString& preset, int seed, const QString& settings = {})
    {
        const QString keys =
            R"(%1 "frame": {}, "presets": [{"name": "A", %2, "layers": [{}]}], "cues": [{"time": 9, "preset": "A", "seed": %3}])";
        return mixOf({showFrom(keys.arg(settings, preset).arg(seed))}, {9, 12});
    }

    static std::vector<Stereo> soundOf(const Voice& voice)
    {
        std::vector<Stereo> frames;
        for (qint64 first = 0; first < frameAt(voice.seconds + 0.1); first += segmentFrames) {
            StereoSegment segment{};
            addVoice(voice, first, segment);
            frames.insert(frames.end(), segment.begin(), segment.end());
        }
        return frames;
    }

    /// The standard deviation of values about the mean of those around them.
    static double waverOf(const std::vector<double>& values, int around)
    {
        double sum = 0;
        for (int index = around; index + around < std::ssize(values); ++index) {
            const double mean =
                std::reduce(&values[index - around], &values[index + around] + 1) / (2 * around + 1);
            sum += (values[index] - mean) * (values[index] - mean);
        }
        return std::sqrt(sum / static_cast<double>(std::ssize(values) - 2 * around));
    }

    static double truePeakDecibelsOf(const QString& path)
    {
        Ffmpeg meter;
        if (!meter.start({"-i", path, "-af", "ebur128=peak=true:framelog=verbose", "-f", "null", "-"}) ||
            !meter.finish())
            return HUGE_VAL;
        const QRegularExpressionMatch peak = QRegularExpression("Peak: *(\\S+) dBFS").match(meter.messages());
        return peak.hasMatch() ? peak.captured(1).toDouble() : HUGE_VAL;
    }

private slots:
    void bangsMeasureAsRealOnesDo()
    {
        for (const char* scene : {"field", "city", "lake", "mountains"}) {
            for (const int caliber : {75, 100, 150}) {
                for (int seed = 1; seed <= 10; ++seed) {
                    const QStringList unreal =
                        BangStatistics(bangOf(QString(R"("caliber": %1)").arg(caliber), seed,
                                              QString(R"("scene": "%1",)").arg(scene)))
                            .unreal();
                    QVERIFY2(unreal.size() <= (caliber < 150 ? 1 : 2),
                             qPrintable(QString("%1 %2 %3: ").arg(scene).arg(caliber).arg(seed) +
                                        unreal.join(u", ")));
                }
            }
        }
    }

    void noTwoBangsHaveTheSameTail()
    {
        std::vector<std::vector<Stereo>> bangs;
        for (int seed = 1; seed <= 6; ++seed) {
            bangs.push_back(bangOf(R"("caliber": 100)", seed));
            for (int other = 0; other + 1 < seed; ++other)
                KAMURO_NEAR(bestCorrelation(between(bangs.back(), 0.02, 0.3), &Stereo::left,
                                            between(bangs[other], 0.02, 0.3), &Stereo::left, 0.02),
                            0, 0.4);
        }
    }

    void calibreChargeAndDistanceAreHeard()
    {
        const auto pitchOf = [](const std::vector<Stereo>& bang) {
            return medianHertz(between(bang, 0, 0.5));
        };
        for (int seed = 1; seed <= 5; ++seed) {
            const std::vector<Stereo> peony = bangOf(R"("caliber": 75)", seed);
            const std::vector<Stereo> salute = bangOf(R"("caliber": 75, "flash": 28)", seed);
            const std::vector<Stereo> far =
                bangOf(R"("caliber": 75)", seed, R"("sound": {"distance": 1500},)");
            QVERIFY(pitchOf(bangOf(R"("caliber": 250)", seed)) < 0.6 * pitchOf(peony));
            QVERIFY(pitchOf(salute) > 1.25 * pitchOf(peony));
            QVERIFY(strengthOf(salute).left > 1.4 * strengthOf(peony).left);
            QVERIFY(BangStatistics(far).fizz < BangStatistics(peony).fizz - 6);
            QVERIFY(strengthOf(far).left < 0.5 * strengthOf(peony).left);
        }
    }

    void eachPlaceEchoesInItsOwnWay()
    {
        const auto levelIn = [](const char* scene, double from) {
            double sum = 0;
            for (int seed = 1; seed <= 5; ++seed)
                sum += levelsOf(
                           between(bangOf(R"("caliber": 100)", seed, QString(R"("scene": "%1",)").arg(scene)),
                                   from, 3),
                           0.25)
                           .front();
            return sum / 5;
        };
        QVERIFY(levelIn("city", 0.25) > levelIn("field", 0.25) + 3);
        QVERIFY(levelIn("field", 0.05) > levelIn("lake", 0.05) + 2);
        QVERIFY(levelIn("mountains", 2) > levelIn("city", 2) + 5);
    }

    void theCameraDoesNotChangeTheLevel()
    {
        const auto levelFrom = [](int z) {
            return levelsOf(bangOf(R"("caliber": 100)", 1,
                                   QString(R"("camera": {"keys": [{"eye": [0, 2, %1]}]},)").arg(z)),
                            1)
                .front();
        };
        KAMURO_NEAR(levelFrom(150), levelFrom(2500), 0.01);
    }

    void crackleMeasuresAsRealCrackleDoes()
    {
        for (int seed = 1; seed <= 10; ++seed) {
            const std::vector<Stereo> crackle = soundOf(
                {.sound = Crackle{seed * 80.0, true}, .seconds = 0.9, .distance = 230, .rng = Rng(seed)});
            const Frames thick = between(crackle, 0.2, 0.7);
            const std::vector<double> below = energyBelow(thick);
            std::vector<double> levels = levelsOf(thick, 0.001);
            std::ranges::sort(levels);
            KAMURO_NEAR(medianHertz(thick), 2200, 500);
            KAMURO_NEAR(1 - below[10'000] / below.back(), 0, 0.015);
            // The level between clicks, against that of a click.
            KAMURO_NEAR(levels[levels.size() / 5] - levels[levels.size() * 49 / 50], -20.5, 11.5);
        }
    }

    void aWhistleWaversAndFlutters()
    {
        constexpr double window = 0.005;
        for (int seed = 1; seed <= 10; ++seed) {
            const std::vector<Stereo> whistle =
                soundOf({.sound = Whistle(), .seconds = 2, .distance = 230, .rng = Rng(seed)});
            const Frames steady = between(whistle, 0.1, 1.6);
            std::vector<double> cents;
            cents.reserve(100);
            for (int part = 0; part < 100; ++part)
                cents.push_back(1200 * std::log2(medianHertz(
                                           between(steady, 3 * window * part, 3 * window * (part + 1)))));
            KAMURO_NEAR(waverOf(cents, 15), 55, 29);
            KAMURO_NEAR(waverOf(levelsOf(steady, window), 30), 4, 2);
        }
    }

    void aHeldFigureHissesSoftlyAndAFountainDoesNotRepeat()
    {
        const auto soundAt = [](const char* preset, Range seconds) {
            return mixOf({showFrom(QString(R"("cues": [{"time": 9, "preset": "%1"}])").arg(preset))},
                         seconds);
        };
        KAMURO_NEAR(levelsOf(soundAt("Heart to Ring", {13, 14}), 1).front(), -50, 10);
        const std::vector<Stereo> fountain = soundAt("Gold Fountain", {10, 14});
        QVERIFY(waverOf(levelsOf(fountain, 0.02), 10) > 1.2);
        KAMURO_NEAR(bestCorrelation(between(fountain, 0, 0.05), &Stereo::left, between(fountain, 0.1, 4),
                                    &Stereo::left, 3.8) *
                        std::sqrt(3.9 / 0.05),
                    0, 0.7);
    }

    void noExampleIsLouderThanTheCeiling()
    {
        const ScratchFolder folder;
        const QString path = folder.filePath("mix.wav");
        const QFileInfoList examples = QDir(KAMURO_SOURCE "/resources/shows").entryInfoList({"*.kshow"});
        QVERIFY(examples.size() > 5);
        for (const QFileInfo& example : examples) {
            const auto show = std::make_shared<const Show>(*readKamuroFile(example.filePath())->show());
            QVERIFY(runExport({.soundSetup = {show},
                               .format = Format::Wave,
                               .path = path,
                               .times = {0, Schedule(*show).duration()}}));
            QVERIFY2(truePeakDecibelsOf(path) <= -1, qPrintable(example.fileName()));
        }
    }

    void aLoudSongStaysUnderTheCeilingAndIsNotPumped()
    {
        const ScratchFolder folder;
        const QString song = folder.filePath("song.wav");
        // Noise of −8 LUFS.
        const QString filters = "lowpass=6000,aformat=channel_layouts=stereo,volume=2.7,alimiter=limit=0.94:"
                                "level=false:attack=1:release=10";
        ffmpeg({"-f", "lavfi", "-i", "anoisesrc=color=pink:seed=1:duration=30:sample_rate=44100", "-af",
                filters, song});
        Show show = demoShow();
        show.music.songs = {{.file = song, .start = 95}};
        const SoundSetup both = *soundSetupOf(std::make_shared<const Show>(show));
        QVERIFY(runExport({.soundSetup = both,
                           .format = Format::Wave,
                           .path = folder.filePath("mix.wav"),
                           .times = {95, 120}}));
        QVERIFY(truePeakDecibelsOf(folder.filePath("mix.wav")) <= -1);

        const std::vector<Stereo> mix = mixOf(both, {95, 120});
        const std::vector<Stereo> alone = framesOf(ffmpeg({"-i", song, "-f", "s16le", "pipe:1"}));
        constexpr qint64 windowFrames = 4096;
        int windows = 0;
        int ducked = 0;
        for (qint64 first = 0; first + windowFrames < std::ssize(mix); first += windowFrames) {
            double shared = 0;
            double energy = 0;
            for (qint64 frame = first; frame < first + windowFrames; ++frame) {
                shared += mix[frame].left * alone[frame].left;
                energy += alone[frame].left * alone[frame].left;
            }
            ++windows;
            ducked += 20 * std::log10(shared / energy) < -1 ? 1 : 0;
        }
        KAMURO_NEAR(static_cast<double>(ducked) / windows, 0, 0.1);
    }
};

const bool realismTestAdded = addSuite<RealismTest>();

} // namespace kamuro::test

#include "realism_test.moc"
