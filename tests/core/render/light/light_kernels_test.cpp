#include "core/render/light/spark_detail-inl.h"
#include "core/render/light/spark_kernel.h"
#include "core/render/light/star_kernels.h"
#include "core/render/look/spark_light-inl.h"
#include "core/sim/shell.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <numeric>

namespace kamuro::test {

class LightKernelsTest : public QObject {
    Q_OBJECT

    using Numbers = HWY_NAMESPACE::Triple<double>;
    using PlainStar = HWY_NAMESPACE::BurningStar<double>;

    /// The green light of one tile, in which a point is shared out bilinearly.
    struct Picture {
        std::vector<double> pixels = std::vector<double>(std::size_t{tile::width} * tile::height);

        void add(const Camera& camera, Vec3 place, double flux)
        {
            const QPointF at = camera.project(place) - QPointF(0.5, 0.5);
            const double scale = camera.focal / camera.depthOf(place);
            if (at.x() < 0 || at.y() < 0 || at.x() >= tile::width - 1 || at.y() >= tile::height - 1)
                return;
            for (const QPoint corner : {QPoint(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
                const QPoint pixel = QPoint(static_cast<int>(at.x()), static_cast<int>(at.y())) + corner;
                pixels[pixel.y() * tile::width + pixel.x()] += flux * scale * scale *
                                                               (1 - std::abs(at.x() - pixel.x())) *
                                                               (1 - std::abs(at.y() - pixel.y()));
            }
        }
        static Picture of(SplatBins& bins)
        {
            bins.sortLoose();
            std::vector<float> memory(2 * tile::floats);
            bins.draw(0, 1, memory.data() + tile::marginFloats);
            Picture picture;
            for (int pixel = 0; pixel < std::ssize(picture.pixels); ++pixel)
                picture.pixels[pixel] = memory[tile::marginFloats + pixel / tile::width * tile::rowFloats +
                                               pixel % tile::width * 4L + 1];
            return picture;
        }
        double light() const { return std::accumulate(pixels.begin(), pixels.end(), 0.0); }
        /// The light that is in other pixels than in `wanted`, as a fraction of all that.
        double errorFrom(const Picture& wanted) const
        {
            double error = 0;
            double sum = 0;
            for (std::size_t pixel = 0; pixel < pixels.size(); ++pixel) {
                error += std::abs(pixels[pixel] - wanted.pixels[pixel]);
                sum += wanted.pixels[pixel];
            }
            return error / sum;
        }
    };

    static Numbers unitsOf(std::uint32_t bits)
    {
        return {bits % 1024 / 1024.0, (bits >> 10U) % 1024 / 1024.0, (bits >> 20U) % 1024 / 1024.0};
    }

    static std::uint32_t hashed(std::uint32_t bits)
    {
        bits = (bits ^ (bits >> 16U)) * hashFactors[0];
        bits = (bits ^ (bits >> 15U)) * hashFactors[1];
        return bits ^ (bits >> 16U);
    }

    static Cluster clusterOf(int stars)
    {
        const PresetRef preset = presetFrom(
            QStringLiteral(
                R"("layers": [{"stars": %1, "diameter": 40, "size": 1, "color": "green", "changes": [{"at": 0.4, "color": "white"}], )"
                R"("sparks": {"type": "gold", "glitter": 0.4}}])")
                .arg(stars));
        return fly(*preset, launchOf({}, *preset, 0, usualRoughness), Part::Burst).clusters.back();
    }

    static View viewOf(double shutter)
    {
        const ShowSettings settings{
            .aspect = Aspect::Free, .framing = {0, 130, 60, 60}, .camera = {.fixed = {.orbit = 20}}};
        return View(Camera::of(settings, {tile::width, tile::height}), {0.1F, static_cast<float>(shutter)});
    }

    static PlainStar starOf(const Cluster& cluster, int star)
    {
        const StarPacket& packet = cluster.packets.front();
        return {cluster.look,
                packet.burn[star],
                packet.power[star],
                packet.lag[star],
                {packet.color[0][star], packet.color[1][star], packet.color[2][star]},
                unitsOf(packet.seed[star])};
    }

    template <SparkEmitter::Kind Kind>
    static void addPlainSparks(const PacketInView& source, int star, const DrawnEmitter& emitter,
                               const View& view, Picture& picture)
    {
        const StarPacket& packet = *source.packet;
        const PlainStar burning = starOf(*source.cluster, star);
        const HWY_NAMESPACE::EmittingStar emitting(emitter, burning);
        const double shutter = view.exposure.shutter;
        constexpr int plainSamples = Kind == SparkEmitter::Kind::Glints ? 3 : 1;
        Leg leg;
        for (Legs legs(source, 0, source.now); legs.next(leg);) {
            const double wanted = emittingMetres(leg) * emitter.perMetre;
            const double offset = legOffset(packet, leg);
            for (std::uint32_t number = 0; number < wanted; ++number) {
                const double shed = leg.start + leg.seconds * HWY_NAMESPACE::birthFraction<double>(
                                                                  number, burning.random.z + offset);
                const double life = emitting.lifeOf(number, 3 * offset);
                const double age = source.now - shed;
                if (age < 0 || age - shutter >= life || shed >= packet.life[star])
                    continue;
                const std::uint32_t bits = hashed(packet.seed[star] + legKey(leg, Kind) + number);
                const auto [place, velocity] = source.cluster->stateOf(packet, star, shed);
                Numbers random = unitsOf((bits ^ (bits >> 13U)) * hashFactors[2]);
                if (Kind == SparkEmitter::Kind::Glints)
                    random.z = 1 - HWY_NAMESPACE::rankOf<double>(number, wanted, random.z);
                const HWY_NAMESPACE::Spark<double, Kind> spark(
                    emitting, {shed, {place.x, place.y, place.z}, {velocity.x, velocity.y, velocity.z}}, life,
                    unitsOf(bits), random);
                const int steps = shutter > 0 ? 200 : plainSamples;
                const Range ages{std::max(0.0, age - shutter), std::min(age, life)};
                const double weight =
                    shutter > 0 ? (ages.max - ages.min) / steps * view.exposure.shutterRate() : 1.0 / steps;
                for (int step = 0; step < steps; ++step) {
                    const double then = shutter > 0 ? std::lerp(ages.min, ages.max, (step + 0.5) / steps)
                                                    : std::max(0.0, age - step * emitter.lag);
                    const Numbers at = spark.placeAt(then);
                    picture.add(view.camera, source.origin + Vec3{at.x, at.y, at.z},
                                spark.lightAt(then).y * weight * std::min(1.0, wanted - number));
                }
            }
        }
    }

    static Picture sparksOf(const Cluster& cluster, double share)
    {
        const View view = viewOf(0);
        const LevelOfDetail lod{
            .detail = 9, .lensSigma = 0.1, .exposure = view.exposure, .sparkShare = share};
        SplatArena chunks;
        SplatBins bins({1, 1}, chunks);
        for (const StarPacket& packet : cluster.packets) {
            for (const auto streamOf : {embersOf, emberLineOf, glintsOf}) {
                if (const DrawnEmitter emitter = streamOf(cluster.sparks, lod); emitter.flux > 0)
                    splatSparks({&cluster, &packet, {}, 1.3F, 1.3F}, emitter, view, 1, bins);
            }
        }
        return Picture::of(bins);
    }

private slots:
    void headsMatchThePlainFormulas()
    {
        const Cluster cluster = clusterOf(11);
        const View view = viewOf(0);
        const PacketInView source{&cluster, cluster.packets.data(), {9, 0, 25}, 1.1F, 1.1F};
        SplatArena chunks;
        SplatBins bins({1, 1}, chunks);
        QCOMPARE(splatHeads(source, view, 0.5, bins), 11);
        Picture wanted;
        for (int star = 0; star < 11; ++star) {
            const PlainStar plain = starOf(cluster, star);
            const double flux = plain.fluxAt(1.1) * look::flameSeen(cluster.look.flame, view.lens.aperture) *
                                plain.flare() * look::headLight(0.1) * view.lens.flameGain;
            const double inHalo = look::haloLight * plain.haloShare() / 2;
            const Vec3 place = source.origin + cluster.stateOf(*source.packet, star, 1.1).place;
            wanted.add(view.camera, place,
                       flux * (paled(plain.colorAt(1.1), look::flamePaleness).y * (1 + inHalo) +
                               plain.colorAt(1.1).y * inHalo));
        }
        // The halo lies a little aside.
        KAMURO_NEAR(Picture::of(bins).errorFrom(wanted), 0.0, 0.05);
    }

    void trailsMatchAPlainIntegral()
    {
        const Cluster cluster = clusterOf(11);
        for (const double shutter : {0.0, 1.2}) {
            const View view = viewOf(shutter);
            const PacketInView source{&cluster, cluster.packets.data(), {9, 0, 25}, 0.3F, 1.5F};
            SplatArena chunks;
            SplatBins bins({1, 1}, chunks);
            ViewSpan span{{0, 2}, view};
            // It stands still for a photograph, and else it moves on.
            const auto cameraAt = [&](double time) {
                Camera camera = view.camera;
                camera.eye += Vec3{3, 1, 0} * (shutter > 0 ? 0 : time);
                return camera;
            };
            span.end = cameraAt(2);
            splatTrails(source, span, 1.5, bins);
            Picture wanted;
            constexpr double step = 0.001;
            for (int sample = 0; sample < 11 * 1200; ++sample) {
                const int star = sample / 1200;
                const double age = 0.3 + (sample % 1200 + 0.5) * step;
                const double rate = shutter > 0 ? view.exposure.shutterRate() * (1 + look::haloLight)
                                                : cluster.look.trail * look::trailLight(0.1) *
                                                      std::numbers::ln2 / 0.1 * std::exp2((age - 1.5) / 0.1);
                const PlainStar plain = starOf(cluster, star);
                wanted.add(cameraAt(age), source.origin + cluster.stateOf(*source.packet, star, age).place,
                           plain.colorAt(age).y * plain.fluxAt(age) * view.lens.flameGain * rate * step);
            }
            KAMURO_NEAR(Picture::of(bins).errorFrom(wanted), 0.0, 0.03);
        }
    }

    void streamsMatchThePlainFormulas_data()
    {
        QTest::addColumn<int>("stars");
        QTest::addColumn<double>("shutter");
        QTest::addColumn<double>("tolerance");
        QTest::newRow("a block") << 11 << 0.0 << 0.005;
        QTest::newRow("one star, shared out over the lanes") << 1 << 0.0 << 0.005;
        QTest::newRow("a photograph, whose few samples stand for all") << 11 << 0.7 << 0.1;
    }
    void streamsMatchThePlainFormulas()
    {
        QFETCH(int, stars);
        QFETCH(double, shutter);
        QFETCH(double, tolerance);
        using enum SparkEmitter::Kind;
        const Cluster cluster = clusterOf(stars);
        const View view = viewOf(shutter);
        const LevelOfDetail lod{.detail = 3, .exposure = view.exposure, .air = {2, 0.3, 0}};
        const PacketInView source{&cluster, cluster.packets.data(), {9, 0, 25}, 1.3F, 1.3F};
        const auto errorOf = [&](const DrawnEmitter& emitter, auto addPlain) {
            SplatArena chunks;
            SplatBins bins({1, 1}, chunks);
            splatSparks(source, emitter, view, 1, bins);
            Picture wanted;
            for (int star = 0; star < stars; ++star)
                addPlain(source, star, emitter, view, wanted);
            return Picture::of(bins).errorFrom(wanted);
        };
        KAMURO_NEAR(errorOf(embersOf(cluster.sparks, lod), addPlainSparks<Embers>), 0.0, tolerance);
        KAMURO_NEAR(errorOf(glintsOf(cluster.sparks, lod), addPlainSparks<Glints>), 0.0, 2 * tolerance);
    }

    void aShareOfTheSparksHasTheLightOfAll()
    {
        const Cluster cluster = clusterOf(160);
        const Picture whole = sparksOf(cluster, 1);
        for (const double share : {0.7, 0.45, 0.2, 0.03}) {
            const Picture thinned = sparksOf(cluster, share);
            KAMURO_NEAR(thinned.light() / whole.light(), 1.0, 0.04);
            KAMURO_NEAR(thinned.errorFrom(whole), 0.0, 0.3);
        }
    }

    void aGlintCountsOnceHoweverItIsDrawn()
    {
        const Cluster cluster = clusterOf(16);
        const auto countOf = [&](double streak) {
            DrawnEmitter glints = glintsOf(cluster.sparks, {});
            glints.streak = streak;
            SplatArena chunks;
            SplatBins bins({1, 1}, chunks);
            return splatSparks({&cluster, cluster.packets.data(), {}, 1.3F, 1.3F}, glints, viewOf(0), 1,
                               bins);
        };
        QVERIFY(countOf(0) > 20);
        QCOMPARE(countOf(1), countOf(0));
    }

    void nothingPopsAsTheSkyFills()
    {
        const Cluster cluster = clusterOf(16);
        Picture last = sparksOf(cluster, 1);
        for (int step = 1; step < 2000; ++step) {
            const Picture next = sparksOf(cluster, std::pow(0.998, step));
            KAMURO_NEAR(next.errorFrom(last), 0.0, 0.02);
            last = next;
        }
    }
};

const bool lightKernelsTestAdded = addSuite<LightKernelsTest>();

} // namespace kamuro::test

#include "light_kernels_test.moc"
