#include "core/base/rng.h"
#include "core/sim/aim.h"
#include "core/sim/launch.h"
#include "tests/support/suite.h"

#include <hwy/targets.h>

namespace kamuro::test {

class BallisticsTest : public QObject {
    Q_OBJECT

private slots:
    void dragMatchesTheClosedForm()
    {
        for (const double seconds : {0.03, 0.4, 2.0, 7.0}) {
            const double exact = std::log1p(0.02 * 134 * seconds) / 0.02;
            KAMURO_NEAR(flyTo({{}, {134, 0, 0}}, {0.02, 0, {}}, seconds).place.x, exact, 0.003 * exact);
        }
    }

    void withoutDragThePathIsAParabola()
    {
        // Paths are in single precision.
        const Kinematics state = flyTo({{}, {10, 30, 0}}, {}, 2.7);
        KAMURO_NEAR(state.place.y, 30 * 2.7 - earthGravity * 2.7 * 2.7 / 2, 1e-4);
        KAMURO_NEAR(state.velocity.y, 30 - earthGravity * 2.7, 1e-4);
    }

    void aStarEndsAtTerminalVelocityInTheWind()
    {
        const Kinematics state = flyTo({}, {0.03, earthGravity, {6, 0, 0}}, 30);
        KAMURO_NEAR(state.velocity.y, -std::sqrt(earthGravity / 0.03), 0.01);
        KAMURO_NEAR(state.velocity.x, 6.0, 0.01);
    }

    void theKnotClockInverts()
    {
        const KnotClock clock;
        for (int knot = 0; knot < 50; ++knot) {
            QCOMPARE(clock.knotBefore(clock.ageAt(knot) + 1e-6), knot);
            QCOMPARE(clock.knotBefore(clock.ageAt(knot + 1) - 1e-6), knot);
        }
    }

    void aimedStarsArrive()
    {
        for (int trial = 0; trial < 500; ++trial) {
            const Rng rng(trial);
            const Vec3 target = rng[0].direction() * (100 * rng[1].unit());
            const Forces forces{0.04 * rng[2].unit(), earthGravity, {15 * rng[3].signedUnit(), 0, 0}};
            const double seconds = 0.3 + 3 * rng[4].unit();
            const Vec3 landing =
                flyTo({{}, velocitiesFor(std::array{Aim{target, forces}}, seconds, 0.01).front()}, forces,
                      seconds)
                    .place;
            KAMURO_NEAR((landing - target).length(), 0.0, 0.01);
        }
    }

    void aStarFliesAlikeOnEveryTargetAndBesideAnyOthers()
    {
        QList<Aim> aims;
        for (int star = 0; star < 37; ++star)
            aims.append(
                {Rng(star)[0].direction() * 90, {0.04 * Rng(star)[1].unit(), earthGravity, {3, 0, 0}}});
        const std::vector<Vec3> reference = velocitiesFor(aims, 1.7, 0.5);
        QVERIFY(velocitiesFor(std::span(aims).subspan(21, 1), 1.7, 0.5).front() == reference[21]);
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            const std::vector<Vec3> velocities = velocitiesFor(aims, 1.7, 0.5);
            hwy::SetSupportedTargetsForTest(0);
            QVERIFY2(velocities == reference, hwy::TargetName(target));
        }
    }

    void aShellLeavesAtItsAngleAndBreaksAtItsHeight()
    {
        for (const double angle : {-80.0, -25.0, 0.0, 45.0}) {
            for (const auto& [height, liftTime] : {std::pair{150.0, 3.5}, {1.0, 20.0}, {1000.0, 0.1}}) {
                const Ascent ascent = ascentOf({angle, height, liftTime, 0, 0});
                KAMURO_NEAR(degrees(std::atan2(ascent.start.velocity.x, ascent.start.velocity.y)), angle,
                            1e-6);
                KAMURO_NEAR(ascent.burst.place.y, height, 0.05);
            }
        }
        QVERIFY(ascentOf({0, 150, 3.5, 8, 0}).burst.place.x > 5);
    }
};

const bool ballisticsTestAdded = addSuite<BallisticsTest>();

} // namespace kamuro::test

#include "ballistics_test.moc"
