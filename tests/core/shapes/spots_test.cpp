#include "core/shapes/spots.h"
#include "tests/support/exact_curves.h"
#include "tests/support/suite.h"

namespace kamuro::test {

class SpotsTest : public QObject {
    Q_OBJECT

    static Points placesOf(const Shape& shape, int count)
    {
        Points places;
        for (const Spot& spot : spotsOf(shape, count, Rng(1)))
            places.push_back(spot.place);
        return places;
    }

private slots:
    void everyShapeHasExactlyItsStars()
    {
        for (std::size_t type = 0; type < shapeTypes().options.size(); ++type) {
            Shape shape{alternativeAt<Form>(type)};
            if (shape.is<form::Drawing>())
                shape.form = form::Drawing{{{{{0.1, 0.2}, {0.5, 0.9}}, {}}}, 5, true};
            if (shape.is<form::Picture>())
                shape.form = form::Picture{{}, true, outlineOf({form::Star{}})};
            if (shape.is<form::Model>())
                shape.form = form::Model{{}, true, {}, outlineOf({form::Helix{}})};
            QVERIFY(prepare(shape));
            for (const int count : {1, 2, 3, 7, 90, 1001, 20000})
                QCOMPARE(std::ssize(placesOf(shape, count)), count);
        }
    }

    void starsAreEvenAlongTheCurve()
    {
        const Points stars = placesOf({form::Ellipse{0.3}}, 120);
        const double first = (stars[1] - stars[0]).length();
        for (std::size_t star = 0; star < stars.size(); ++star)
            KAMURO_NEAR((stars[(star + 1) % stars.size()] - stars[star]).length(), first, 0.03 * first);
    }

    void aHeartHasAStarOnEachCusp()
    {
        for (const int count : {30, 31}) {
            const Points stars = placesOf({form::Heart{}}, count);
            QVERIFY(distanceTo(stars, {0, 5.0 / 32}) < 1e-6);
            QVERIFY(distanceTo(stars, {0, -17.0 / 32}) < 1e-6);
        }
    }

    void aRoseHasAnyNumberOfPetalsWithOneToTheRight()
    {
        for (int petals = 1; petals <= 12; ++petals) {
            const Points stars = placesOf({form::Rose{petals}}, 1200);
            const double reach = std::ranges::max(stars, {}, &Vec3::length).length();
            int tips = 0;
            for (std::size_t star = 0; star < stars.size(); ++star)
                tips += stars[star].length() < 0.9 * reach &&
                                stars[(star + 1) % stars.size()].length() >= 0.9 * reach
                            ? 1
                            : 0;
            QCOMPARE(tips, petals);
            QVERIFY(distanceTo(stars, {reach, 0}) < 0.02);
        }
    }

    void flatShapesFaceTheAudienceUntilTilted()
    {
        QCOMPARE(sizeOf(placesOf({form::Ring{}}, 80)).z, 0.0);
        const Vec3 tilted = sizeOf(placesOf({form::Ring{}, 0, 60}, 80));
        KAMURO_NEAR(tilted.y, 0.5, 0.01);
        KAMURO_NEAR(tilted.z, 0.866, 0.01);
    }

    void theRingsOfADoubleRingHaveTheirOwnColourAndTilt()
    {
        int inner = 0;
        for (const Spot& spot : spotsOf({form::DoubleRing{0.5, {0x0000ff}, 90}}, 120, Rng(1))) {
            KAMURO_NEAR(spot.place.length(), spot.color ? 0.25 : 0.5, 0.001);
            KAMURO_NEAR(spot.color ? spot.place.y : spot.place.z, 0.0, 1e-9);
            inner += spot.color ? 1 : 0;
        }
        QCOMPARE(inner, 40);
    }
};

const bool spotsTestAdded = addSuite<SpotsTest>();

} // namespace kamuro::test

#include "spots_test.moc"
