#include "core/schedule/framing.h"
#include "core/schedule/schedule.h"
#include "tests/support/exact_curves.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

namespace kamuro::test {

class RoughnessTest : public QObject {
    Q_OBJECT

    static Points breaksOf(const QString& showKeys, const QString& cueKeys)
    {
        QStringList cues;
        for (int seed = 0; seed < 40; ++seed)
            cues.append(QStringLiteral(R"({"time": 5, "seed": %1, %2})").arg(seed).arg(cueKeys));
        Points places;
        const Schedule schedule(*showFrom(showKeys + R"("cues": [)" + cues.join(u',') + "]"));
        for (const ScheduledCue& scheduled : schedule.cues())
            places.push_back(ascentOf(scheduled.launch).burst.place);
        return places;
    }

    /// The standard deviation of the stars' distances from their middle, over the mean.
    static double raggednessOf(const PresetRef& preset, int seed, double roughness)
    {
        const ScheduledCue scheduled = Schedule(soloShow(preset, seed, {.roughness = roughness})).first();
        const Points stars = bloomsOf(*preset, scheduled.launch).front().places;
        double sum = 0;
        double squares = 0;
        for (const Vec3& star : stars) {
            const double radius = (star - middleOf(stars)).length();
            sum += radius;
            squares += radius * radius;
        }
        return std::sqrt(squares * static_cast<double>(stars.size()) / (sum * sum) - 1);
    }

private slots:
    void aPeonyIsAsRaggedAsTheShowIsRough()
    {
        const PresetRef peony = builtIn("Red Peony");
        for (int seed = 1; seed <= 10; ++seed) {
            // The radii of a usual shell vary by nearly a tenth. Its lobes, which each seed picks anew, make
            // the tolerance.
            KAMURO_NEAR(raggednessOf(peony, seed, usualRoughness), 0.09, 0.025);
            QVERIFY(raggednessOf(peony, seed, 0) < 0.03);
            QVERIFY(raggednessOf(peony, seed, 1) > 1.5 * raggednessOf(peony, seed, usualRoughness));
        }
    }

    void likeShellsBreakAtDifferentHeightsAndDepths()
    {
        const Vec3 spread = sizeOf(breaksOf({}, R"("preset": "Red Peony")"));
        QVERIFY(spread.x > 10 && spread.y > 20 && spread.z > 25);
        QVERIFY(sizeOf(breaksOf(R"("roughness": 0, )", R"("preset": "Red Peony")")).length() < 0.01);
    }

    void whatSomeoneHasSetStays()
    {
        const QString rough = R"("roughness": 1, )";
        QVERIFY(sizeOf(breaksOf(rough, R"("preset": "Red Peony", "height": 150, "angle": 9)")).length() <
                0.01);
        QVERIFY(sizeOf(breaksOf(rough, R"("preset": "Pink Heart")")).length() < 0.01);
        const Vec3 willows = sizeOf(breaksOf(rough, R"("preset": "Gold Willow")"));
        QVERIFY(willows.y < 0.02 && willows.z > 25);
    }

    void aFigureIsTheSameAtAnyRoughness()
    {
        const PresetRef heart = builtIn("Pink Heart");
        const auto starsAt = [&](double roughness) {
            return bloomsOf(*heart, launchOf({}, *heart, 3, roughness)).front().places;
        };
        QVERIFY(starsAt(1) == starsAt(0));
        const Light filter = fly(*heart, launchOf({}, *heart, 0, 1), Part::Burst).clusters.back().look.filter;
        QVERIFY(filter.red == 1 && filter.green == 1 && filter.blue == 1);
    }

    void ignitionsDoNotMove()
    {
        const auto scheduledAt = [](const QString& roughness) {
            return Schedule(*showFrom(roughness + R"("cues": [{"time": 9, "preset": "Red Peony"}])")).first();
        };
        QCOMPARE(scheduledAt(R"("roughness": 1, )").start(), scheduledAt(R"("roughness": 0, )").start());
        QCOMPARE(scheduledAt(R"("roughness": 1, )").ignition, scheduledAt(R"("roughness": 0, )").ignition);
    }
};

const bool roughnessTestAdded = addSuite<RoughnessTest>();

} // namespace kamuro::test

#include "roughness_test.moc"
