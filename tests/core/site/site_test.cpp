#include "core/cues/arranging.h"
#include "core/cues/cue_edits.h"
#include "core/cues/sequence.h"
#include "core/cuesheet/export/sheet_export.h"
#include "core/model/show/names.h"
#include "core/presets/preset_edits.h"
#include "core/schedule/outward.h"
#include "core/schedule/schedule.h"
#include "core/schedule/validate.h"
#include "core/sim/shell.h"
#include "core/site/camera_edits.h"
#include "core/site/position_edits.h"
#include "core/site/site_edits.h"
#include "tests/support/samples.h"
#include "tests/support/sheets.h"
#include "tests/support/suite.h"
#include "widgets/timeline/neighbourhoods.h"

namespace kamuro::test {

class SiteTest : public QObject {
    Q_OBJECT

    static Vec3 tubeOf(const QString& coordinates, const QString& angle = {})
    {
        const Cue cue = imported("Ignition Event Time,Effect Name,Angles,Coordinates\n5,Gold Comet," + angle +
                                 u',' + coordinates + u'\n')
                            ->show.cues[0];
        return tubeDirection(cue.shot()->angle, cue.shot()->pitch);
    }

private slots:
    void aGroupKeepsItsLimitsAndASequenceKeepsToThem()
    {
        const Show show = withGroup(*withPreset(*fixtureShow("blocks/barges.kshow"), *builtIn("Red Peony")),
                                    {.name = "Barge 3", .shells = false});
        const Shot shell{.preset = show.presets.last()->id};
        const auto groupsOf = [&](Sequence::Places places, const QString& group) {
            QStringList groups;
            const QList<PositionId> route = *routeOf(show, {shell}, places, {}, group);
            for (const PositionId id : route)
                groups.append(show.position(id)->group);
            return groups;
        };
        QCOMPARE(groupsOf(Sequence::Places::EachGroup, {}), (QStringList{"Barge 2", "Barge"}));
        QCOMPARE(groupsOf(Sequence::Places::All, "barge 2"), QStringList(5, "Barge 2"));
        KAMURO_SAYS(routeOf(show, {shell}, Sequence::Places::All, {}, "Quay").error().message, "Quay");

        Show renamed = show;
        for (Position& position : renamed.positions)
            position.group.replace("Barge 3", "East");
        QVERIFY(withGroupsKept(show, renamed).groups ==
                (QList<PositionGroup>{{.name = "East", .shells = false}}));
    }

    void aStructureCarriesItsPositions()
    {
        Show show = withNewStructure(emptyShow(), StructureType::Bridge, 15);
        QVERIFY(validate(show) && show.positions.last().name == u"Bridge 15" && show.positions.last().y > 20);
        const Vec3 before = show.positions.last().place() - show.structures[0].toSite({});
        Structure moved = show.structures[0];
        moved.name = "Span";
        moved.x = 100;
        moved.heading = 90;
        moved.size = 2 * moved.metres();
        show = withStructure(show, moved);
        KAMURO_NEAR(
            (show.positions.last().place() - moved.toSite({}) - Vec3{before.z, before.y, -before.x} * 2)
                .length(),
            0.0, 0.01);
        QCOMPARE(show.positions.last().name, "Span 15");
        QCOMPARE(withPositionCount(show, 3).positions.last().place(), show.positions.last().place());

        const PositionId last = show.positions.last().id;
        const Show off = withPositionsMoved(show, {last}, {200, 0, 0});
        QVERIFY(!off.position(last)->structure && off.placeOf(last).y == 0);
        QCOMPARE(withPositionsMoved(off, {last}, {-200, 0, 0}).placeOf(last), show.placeOf(last));
        QVERIFY(validate(withoutStructure(show, moved.id)));
    }

    void structuresAndTheirPositionsHaveNamesThatCannotBeMixedUp()
    {
        Show show;
        for (const StructureType type :
             {StructureType::Barge, StructureType::Barge, StructureType::Tower, StructureType::Tower})
            show = withNewStructure(show, type, 2);
        QCOMPARE(positionNames(show).join(u','),
                 "Barge A 1,Barge A 2,Barge B 1,Barge B 2,Tower 1,Tower 2,Tower B 1,Tower B 2");
    }

    void aWaterfallHangsFromABridgeButNotFromABarge()
    {
        const auto topOn = [](StructureType type) {
            Show show = withNewStructure({}, type, 1);
            show.presets = {builtIn("Waterfall")};
            show.cues.put(Shot{.preset = show.presets[0]->id, .position = show.positions[0].id});
            return ascentOf(Schedule(show).first().launch).burst.place.y;
        };
        QCOMPARE(topOn(StructureType::Bridge), 0.0);
        QCOMPARE(topOn(StructureType::Barge), 32.0);
    }

    void aChaseRunsRoundAWheelAndFiresOutward()
    {
        Show show = withNewStructure(emptyShow(), StructureType::Wheel, 9);
        show.presets = {builtIn("Gold Comet")};
        const Shot first = firedFrom(show, {.preset = show.presets[0]->id}, show.positions.last().id);
        const QList<Shot> cues =
            *sequenced(show, {first}, *routeOf(show, {first}, Sequence::Places::All), {});
        QCOMPARE(cues.size(), 9);
        for (int index = 0; index < 9; ++index)
            QCOMPARE(cues[index].angle, -140.0 + 35 * index);

        for (const Shot& cue : cues)
            show.cues.put(cue);
        Structure wheel = show.structures[0];
        for (const double heading : {30, 90, 180, -120}) {
            wheel.heading = heading;
            const Show turned = withStructure(show, wheel);
            const Vec3 hub = wheel.toSite({0, proportion::hubHeight, 0.03});
            for (const Shot& cue : shotsIn(turned.cues))
                KAMURO_NEAR(
                    (turned.placeOf(cue.position) - hub).unit().dot(tubeDirection(cue.angle, cue.pitch)), 1.0,
                    0.001);
            const QSet<PositionId> onWheel = positionsOn(turned, wheel.id);
            for (const Show& off : {withoutStructure(turned, wheel.id), withoutPositions(turned, onWheel),
                                    withPositionsMoved(turned, onWheel, {500, 0, 0}),
                                    *withLayout(turned, onWheel, {.name = "Row"})})
                QVERIFY(std::ranges::all_of(
                    shotsIn(off.cues), [](const Shot& cue) { return cue.angle == 0 && cue.pitch == 0; }));
        }
    }

    void aCometFallsFromAHeightUntilItMeetsTheGround()
    {
        const auto endOf = [](int height) {
            const Schedule schedule(*showFrom(
                QString(
                    R"("roughness": 0, "positions": [{"name": "A", "y": %1}], "cues": [{"preset": "Gold Comet", "position": "A", "angle": 150, "pitch": -40}])")
                    .arg(height)));
            const Cluster comet =
                fly(*schedule.first().preset, schedule.first().launch, Part::Burst).clusters.back();
            return comet.stateOf(comet.packets[0], 0, comet.packets[0].life[0]).place;
        };
        KAMURO_NEAR(endOf(20).y, -20.0, 0.3);
        KAMURO_NEAR(endOf(20).unit().dot(tubeDirection(150, -40)), 1.0, 0.01);
        QVERIFY(endOf(200).y < -30 && endOf(200).x > 0 && endOf(200).z > 0);
    }

    void aLayoutNamesItsPositionsInOrderAndKeepsTheirCues()
    {
        Show show = emptyShow();
        show.presets = {builtIn("Red Peony")};
        show.cues.put(Shot{.preset = show.presets[0]->id, .position = show.positions.last().id});
        QSet<PositionId> all;
        for (const Position& position : std::as_const(show.positions))
            all.insert(position.id);
        for (const auto shape :
             {Layout::Shape::Line, Layout::Shape::Arc, Layout::Shape::Circle, Layout::Shape::Grid}) {
            const Show laid = *withLayout(show, all, {shape, 12, 3, 200, "Row"});
            const QList<Position> row = laid.sortedPositions();
            QVERIFY(validate(laid) && row.size() == 12 && laid.cues[0].shot()->position == row.last().id);
            const auto [left, right] = std::ranges::minmax(row, {}, &Position::x);
            KAMURO_NEAR(right.x - left.x, 200.0, 0.01);
            const double step = (row[1].place() - row[0].place()).length();
            for (int index = 1; index < 12; ++index) {
                QCOMPARE(row[index].name, QString("Row %1").arg(index + 1));
                if (shape != Layout::Shape::Grid || index % 4 != 0)
                    KAMURO_NEAR((row[index].place() - row[index - 1].place()).length(), step, 0.01);
            }
        }
        QCOMPARE(withLayout(show, all, {.count = 2, .name = "Row"})->positions.size(), 2);
    }

    void automaticGroupsHoldNeighbours()
    {
        QList<Position> positions;
        for (const double x : {-200, -195, -190, -185, -180, -175, 0, 190, 200})
            positions.append(Position{.x = x});
        const auto groups = [&] {
            QStringList names;
            for (const Position& position : std::as_const(positions))
                names.append(neighbourhoodsOf(positions).value(position.id));
            return names.mid(5).join(u',');
        };
        QCOMPARE(groups(), "Far left,Centre,Far right,Far right");
        positions.last().z = -120;
        positions[6].y = 90;
        QCOMPARE(groups(), "Front left,High centre,Front right,Back centre");
    }

    void finalesCoordinatesAreReadInFull()
    {
        const auto missOf = [](Vec3 tube, Vec3 wanted) { return (tube - wanted.unit()).length(); };
        KAMURO_NEAR(missOf(tubeOf("0 0 0 0 0 0 0 45 0", "45"), {0, 1, 1}), 0.0, 1e-6);
        KAMURO_NEAR(missOf(tubeOf("0 0 0 0 0 0 90 135 0", "135"), {1, -1, 0}), 0.0, 1e-6);
        KAMURO_NEAR(missOf(tubeOf("0 0 0 -90 0 0 0 45 0"), {-1, 1, 0}), 0.0, 1e-6);
        KAMURO_NEAR(missOf(tubeOf("0 0 0 0 0 90 0 0 0"), {-1, 0, 0}), 0.0, 1e-6);
        KAMURO_NEAR(missOf(tubeOf("0 0 0 0 -45 0 0 0 0"), {0, 1, -1}), 0.0, 1e-6);
        KAMURO_NEAR(missOf(tubeOf("0 0 0 180 0 0", "45"), {-1, 1, 0}), 0.0, 1e-6);

        const Result<Imported> sheet =
            imported("Ignition Event Time,Effect Name,Position Name,Coordinates\n5,Gold Comet,A,10 32.5 -7 0 "
                     "0 0 30 20 0\n");
        QVERIFY(sheet->warnings.isEmpty() && sheet->show.settings.cameraMode() == CameraMode::Director);
        const Show again = imported(QString::fromUtf8(cueSheetCsv(sheet->show)))->show;
        QCOMPARE(again.positions[0].place(), (Vec3{10, 32.5, -7}));
        QVERIFY(again.cues[0].shot()->pitch > 15 &&
                again.cues[0].shot()->pitch == sheet->show.cues[0].shot()->pitch);
    }

    void aWaterfallHangsAlongItsBridge()
    {
        Show show = withNewStructure({}, StructureType::Bridge, 1);
        show.structures[0].heading = 90;
        show.presets = {builtIn("Waterfall")};
        show.cues.put(Shot{.preset = show.presets[0]->id, .position = show.positions[0].id});
        const Bloom curtain = bloomsOf(*show.presets[0], Schedule(show).first().launch, 3).front();
        const Vec3 size = boxOf({{curtain.places, {}}}).size();
        QVERIFY(size.z > 4 * size.x);
    }

    void withoutItsLastKeyTheCameraStandsStill()
    {
        const CameraKey key{{}, CameraKeyId::fresh(), 3};
        const Show filmed = withCameraKeys(emptyShow(), {key});
        QVERIFY(filmed.settings.camera.mode == CameraMode::Keys);
        QVERIFY(withoutCameraKey(filmed, key.id).settings.camera.mode == CameraMode::Fixed);
    }
};

const bool siteTestAdded = addSuite<SiteTest>();

} // namespace kamuro::test

#include "site_test.moc"
