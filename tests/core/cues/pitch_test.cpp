#include "core/cues/caliber_edits.h"
#include "core/cues/marker_edits.h"
#include "core/cues/set_edits.h"
#include "core/cues/time_edits.h"
#include "core/cuesheet/export/sheet_export.h"
#include "core/cuesheet/export/totals.h"
#include "core/document/document.h"
#include "core/format/kamuro_text.h"
#include "core/presets/preset_edits.h"
#include "core/render/camera/camera_path.h"
#include "core/render/renderer.h"
#include "core/schedule/validate.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QFileInfo>

namespace kamuro::test {

class PitchTest : public QObject {
    Q_OBJECT

    static QString twoFinales()
    {
        return R"("frame": {}, "sets": [{"name": "A", "locked": true}, {"name": "B", "muted": true}], "prices": [{"caliber": 150, "price": 20}], )"
               R"("markers": [{"name": "End", "time": 8}], "presets": [{"name": "Own", "caliber": 200, "price": 75, "layers": [{}]}], )"
               R"("camera": {"mode": "director", "views": [{"name": "Terrace", "eye": [160, 12, 350], "from": 6, "to": 7}]}, )"
               R"("cues": [{"time": 5, "preset": "Red Peony"}, {"time": 9, "preset": "Own", "set": "A"}, {"time": 9, "preset": "Gold Willow", "set": "b"}])";
    }

    static QString errorOf(const QString& keys)
    {
        const Result<KamuroFile> file =
            parseKamuroText(R"({"format": "kamuro-show", "version": 3, )" + keys + '}');
        return file ? QString() : file.error().message;
    }

private slots:
    void aCalibreUpAndDownAgainIsTheSamePreset()
    {
        const Show show = *showFrom(
            R"("presets": [{"name": "150mm Own", "caliber": 150, "price": 75, "layers": [{}]}], "cues": [{"time": 9, "preset": "150mm Own"}])");
        const CueSet cues = idsOf(show.cues.toList());
        const Show larger = *withCaliberStepped(show, cues, true);
        QVERIFY(firstCueOf(larger).design->name.startsWith(u"Own ") &&
                firstCueOf(larger).design->caliber > 150);
        QCOMPARE(firstCueOf(*withCaliberStepped(larger, cues, false)).design->id, show.presets.first()->id);
    }

    void aShotWithoutAPriceIsNotCalledFree()
    {
        const QString cues =
            R"("presets": [{"name": "Own", "caliber": 300, "layers": [{}]}], )"
            R"("cues": [{"time": 5, "preset": "Red Peony"}, {"time": 9, "preset": "Own"}], )";
        const QList<QStringList> rows = summaryTable(
            totalsOf(Schedule(*showFrom(cues + R"("prices": [{"caliber": 200, "price": 20}])"))), "EUR");
        QCOMPARE(rows[2].last(), "no price");
        QCOMPARE(rows[3].last(), "≥ " + moneyText(20, "EUR"));
        QVERIFY(errorOf(R"("prices": [{"caliber": 50, "price": 1}, {"caliber": 50, "price": 2}])")
                    .contains(u"prices[1].caliber"));
        Show twice = *showFrom(cues + R"("prices": [{"caliber": 50, "price": 1}])");
        twice.prices.append({50, 2});
        QVERIFY(!validate(twice));
    }

    void anAlternativeLeavesThoseOfOtherSectionsFiring()
    {
        Show show = *showFrom(
            R"("markers": [{"name": "Start", "time": 1}, {"name": "End", "time": 8}], )"
            R"("cues": [{"time": 5, "preset": "Red Peony"}, {"time": 9, "preset": "Gold Willow"}])");
        for (const Marker& marker : QList(show.markers))
            show = withAlternativeOf(show, marker)->show;
        const auto firing = [](const Show& chosen) {
            QStringList names;
            const Schedule schedule(chosen);
            for (const ScheduledCue& cue : schedule.cues())
                names.append(chosen.cues.find(cue.cue)->set());
            return names.join(u',');
        };
        QCOMPARE(firing(show), "Start B,End B");
        QCOMPARE(firing(withSetChosen(show, "End A")), "Start B,End A");
    }

    void anAlternativeRunsPastAMarkerWithoutARole()
    {
        const Show show = *showFrom(
            R"("markers": [{"name": "End", "time": 1, "role": "finale"}, {"name": "Kiss", "time": 8}], )"
            R"("cues": [{"time": 5, "preset": "Red Peony"}, {"time": 9, "preset": "Gold Willow"}])");
        QCOMPARE(withAlternativeOf(show, show.markers.first())->show.cues.size(), 4);
        QCOMPARE(withAlternativeOf(show, show.markers.last())->show.cues.size(), 3);
    }

    void aMutedSetIsSavedButNotFiredOrCounted()
    {
        const Show show = *showFrom(twoFinales());
        const Totals totals = totalsOf(Schedule(show));
        QVERIFY(totals.all.cues == 2 && totals.all.cost == 95 && totals.shellsOver(125) == 1);
        QCOMPARE(totals.bySection.last().count.cost, 75.0);
        QVERIFY(!cueSheetCsv(show).contains("Willow") && showText(show).contains("Gold Willow"));
        QCOMPARE(totalsOf(Schedule(*withOnlySets(show, {"b"}))).all.cost, 40.0);

        Schedule schedule(show);
        schedule.follow(withSet(show, {.name = "A", .soloed = true}));
        QCOMPARE(schedule.cues().size(), 1U);
    }

    void nothingChangesALockedSet()
    {
        Document document;
        document.reset(*showFrom(twoFinales()));
        const Show show = document.show();
        const CueSet locked = cuesWhere(show, [](const Cue& cue) { return cue.set() == u"A"; });
        Preset recolored = *show.presets.first();
        recolored.layers[0].color = {0x00ff00};
        const auto join = [](Cue& cue) { cue.putInSet("A"); };
        for (const Result<Show>& next :
             {Result(withoutCues(show, locked)), withPreset(show, recolored),
              withTimeInserted(show, {2, 1, TimeUnit::Seconds}), withCaliberStepped(show, locked, true),
              Result(withEachCue(show, {show.cues[0].id()}, join))}) {
            KAMURO_SAYS(withSetsKept(show, *next).error().message, "locked");
            QVERIFY(!document.apply("Edit", next) && document.show() == show);
        }
        QVERIFY(document.apply("Edit", withoutCues(show, {show.cues[0].id()})));
    }

    void badSetsViewsAndPricesAreRefusedByTheirPath()
    {
        KAMURO_SAYS(errorOf(R"("cues": [{"preset": "Red Peony", "set": "C"}])"), "cues[0].set");
        KAMURO_SAYS(errorOf(R"("camera": {"views": [{"name": "Pit", "eye": [0, -3, 100]}]})"),
                    "camera.views[0].eye");
        KAMURO_SAYS(errorOf(R"("camera": {"views": [{"name": "Pit", "from": 9, "to": 4}]})"),
                    "camera.views[0].to");
        KAMURO_SAYS(errorOf(R"("presets": [{"name": "A", "price": -1, "layers": [{}]}])"),
                    "presets[0].price");
        KAMURO_SAYS(errorOf(R"("titles": [{"logo": "AAAA"}])"), "titles[0].logo");
    }

    void aViewTakesOverFromTheDirectorForItsStretch()
    {
        const Schedule schedule(*showFrom(twoFinales()));
        CameraPath path;
        path.follow(schedule, {160, 90});
        QVERIFY(path.poseAt(6.5)->eye == (Vec3{160, 12, 350}) &&
                path.poseAt(7.1)->eye != path.poseAt(6.5)->eye);
        QCOMPARE(path.lastCut(5.9, 6.5), 6.0);
    }

    void aSelectionGoesACalibreUpAndDown()
    {
        const Show show = *fixtureShow("blocks/barges.kshow");
        const Show larger = *withCaliberStepped(show, idsOf(show.cues.toList()), true);
        QCOMPARE(totalsOf(Schedule(larger)).shellsOver(125), totalsOf(Schedule(show)).shellsOver(100));
        const Show back = *withCaliberStepped(larger, idsOf(show.cues.toList()), false);
        QCOMPARE(totalsOf(Schedule(back)).shellsOver(100), totalsOf(Schedule(show)).shellsOver(100));
    }

    void titlesFadeAndMoveWithTheShow()
    {
        const ShowRef show = showFrom(
            R"("scene": "city", "frame": {}, "titles": [{"text": "<b>Riverlight</b>"}, {"layout": "end", "time": 10, "text": "End"}])");
        const auto lightAt = [&](double time) {
            return totalLight(Renderer().render(RenderSetup::of(show, {320, 180}), time));
        };
        QVERIFY(lightAt(0) == 0 && lightAt(1.2) > 100 && lightAt(5) > 0 &&
                lightAt(13.99) < 0.01 * lightAt(5));
        QCOMPARE(Schedule(*show).duration(), 14.0);
        const Show later = *withTimeInserted(*show, {4, 2, TimeUnit::Seconds});
        QVERIFY(later.titles[0] == show->titles[0] && later.titles[1].time == 12 &&
                later.titles[1].duration == 4);
    }

    void aVideoHasTheSizeThatWasAskedFor()
    {
        Program program;
        const QString demo = KAMURO_SOURCE "/resources/shows/0-demo.kshow";
        const QStringList common{"render",  demo,    "--from", "100", "--to",  "106",        "--size",
                                 "480x270", "--fps", "15",     "-o",  "a.mp4", "--megabytes"};
        QCOMPARE(program.run(common + QStringList{"0.8"}), 0);
        KAMURO_NEAR(QFileInfo(program.file("a.mp4")).size(), 760'000, 40'000);
        QCOMPARE(program.run(common + QStringList{"0.05"}), 1);
        KAMURO_SAYS(program.messages(), "at least");
    }
};

const bool pitchTestAdded = addSuite<PitchTest>();

} // namespace kamuro::test

#include "pitch_test.moc"
