#include "core/compose/endless_show.h"
#include "core/cues/cue_edits.h"
#include "core/format/built_in.h"
#include "core/render/renderer.h"
#include "core/schedule/schedule.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

namespace kamuro::test {

class EndlessTest : public QObject {
    Q_OBJECT

    static RenderSetup setupOf(const ShowRef& show, bool keepsTrails)
    {
        return {.show = show,
                .size = {320, 180},
                .background = Background::Transparent,
                .keepsTrails = keepsTrails};
    }

private slots:
    void twelveHoursStaySmallAndLit_data()
    {
        QTest::addColumn<double>("intensity");
        QTest::newRow("gentle") << 0.0;
        QTest::newRow("fierce") << 1.0;
    }

    void twelveHoursStaySmallAndLit()
    {
        QFETCH(const double, intensity);
        EndlessShow endless(emptyShow(), {.presets = builtInPresets(), .intensity = intensity});
        Schedule schedule;
        std::array<qsizetype, 12> mostCues{};
        double litUntil = 0;
        double longestDark = 0;
        QSet<std::pair<PresetId, int>> shots;
        qsizetype fired = 0;
        for (int second = 0; second < 12 * 3600; ++second) {
            const ShowRef show = endless.at(second);
            schedule.follow(*show);
            mostCues.at(second / 3600) = std::max(mostCues.at(second / 3600), show->cues.size());
            for (auto cue = schedule.from(second); cue != schedule.from(second + 1); ++cue) {
                longestDark = std::max(longestDark, cue->time - litUntil);
                litUntil = std::max(litUntil, cue->time + cue->extent.burn / 2);
                shots.insert({cue->design->id, cue->launch.seed});
                ++fired;
            }
        }
        QVERIFY2(longestDark <= 3 && litUntil > 12 * 3600 - 3, qPrintable(QString::number(longestDark)));
        QVERIFY(std::ranges::max(mostCues) < 1.5 * static_cast<double>(mostCues.front()));
        QVERIFY(schedule.show().presets.size() > 30 &&
                schedule.show().presets.size() <= builtInPresets().size());
        QVERIFY(fired - shots.size() < fired / 100);
    }

    void playingThroughNewActsEqualsASeek()
    {
        for (const double start : {0.0, 12 * 3600.0}) {
            EndlessShow endless(emptyShow(), {.presets = builtInPresets(), .seconds = {start, HUGE_VAL}});
            Renderer playing;
            ShowRef last = endless.at(start);
            int changes = 0;
            for (int frame = 0; changes < 3; ++frame) {
                const double time = start + frame / 10.0;
                const ShowRef show = endless.at(time);
                QCOMPARE(playing.isJump(setupOf(show, true), time), frame == 0);
                const QImage picture = playing.render(setupOf(show, true), time);
                if (std::exchange(last, show) != show) {
                    ++changes;
                    QVERIFY(totalLight(picture) > 0);
                    KAMURO_NEAR(largestDifference(picture, Renderer().render(setupOf(show, false), time)), 0,
                                2);
                }
            }
        }
    }

    void lullsHaveMeteors()
    {
        EndlessShow endless(emptyShow(), {.presets = builtInPresets()});
        for (int second = 0; second < 600; second += 5)
            endless.at(second);
        QVERIFY(std::ranges::any_of(endless.at(600)->presets, [](const PresetRef& preset) {
            return preset->name.contains(u"Meteor");
        }));
    }

    void aShowLendsItsPresetsAndPatterns()
    {
        Show site = *showFrom(R"("cues": [{"time": 1, "preset": "Green Ring"}])");
        site.patterns = {{.name = "Mine", .cues = {Shot{.preset = site.presets.first()->id, .angle = 7.5}}}};
        EndlessShow endless(site, {.presets = site.presets, .usesPatterns = true, .keepsColors = true});
        bool hasUsedPattern = false;
        for (int second = 0; second < 600; second += 5) {
            const ShowRef show = endless.at(second);
            QCOMPARE(show->presets.size(), 1);
            for (const Cue& cue : show->cues) {
                QVERIFY(!cue.colors().isSet());
                hasUsedPattern = hasUsedPattern || std::abs(cue.shot()->angle) == 7.5;
            }
        }
        QVERIFY(hasUsedPattern);
    }
};

const bool endlessTestAdded = addSuite<EndlessTest>();

} // namespace kamuro::test

#include "endless_test.moc"
