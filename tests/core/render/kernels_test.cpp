#include "core/base/rng.h"
#include "core/render/image/float_image.h"
#include "core/render/light/splat_bins.h"
#include "core/render/light/tile_kernels.h"
#include "core/render/post/plane_kernels.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <bit>
#include <numeric>

namespace kamuro::test {

class KernelsTest : public QObject {
    Q_OBJECT

    static FloatImage noise(QSize size)
    {
        FloatImage image(size);
        for (int index = 0; index < 4 * size.width() * size.height(); ++index)
            image.row(0)[index] = static_cast<float>(Rng(index).unit());
        return image;
    }

private slots:
    void splatsMatchThePlainFormula()
    {
        const QPoint corner(128, 64);
        const std::vector<Splat> splats{{{1, 2, 3}, 130.3F, 70.8F, 0.04F, 0.02F, 0.03F, 120, 60, 140, 80},
                                        {{5, 0, 1}, 254.9F, 95.1F, 0.25F, 0, 0.25F, 252, 92, 257, 97},
                                        {{2, 0, 1}, 190.2F, 78.4F, 0.021F, -0.04F, 0.02F, 150, 40, 230, 120}};
        std::vector<float> pixels(tile::floats + tile::marginFloats);
        drawSplats(splats, corner, 1, pixels.data());
        for (int y = 0; y < tile::height; ++y) {
            for (int x = 0; x < tile::width; ++x) {
                double red = 0;
                for (const Splat& splat : splats) {
                    const double dx = corner.x() + x + 0.5 - splat.x;
                    const double dy = corner.y() + y + 0.5 - splat.y;
                    red +=
                        splat.peak.red * std::pow(std::max(0.0, 1 - splat.xx * dx * dx - splat.xy * dx * dy -
                                                                    splat.yy * dy * dy),
                                                  4);
                }
                KAMURO_NEAR(pixels[y * tile::rowFloats + 4L * x], red, 1e-4);
            }
        }
    }

    void aPointIsSharedOutBilinearly()
    {
        SplatArena chunks;
        SplatBins bins({1, 1}, chunks);
        bins.loose() = {{17.25F}, {5.75F}, {1}, {2}, {3}, 1};
        bins.sortLoose();
        std::vector<float> memory(2 * tile::floats);
        float* pixels = memory.data() + tile::marginFloats;
        bins.draw(0, 2, pixels);

        for (const QPoint corner : {QPoint(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
            const double share = (corner.x() == 0 ? 0.75 : 0.25) * (corner.y() == 0 ? 0.25 : 0.75);
            const float* pixel = pixels + (5 + corner.y()) * tile::rowFloats + 4L * (17 + corner.x());
            KAMURO_NEAR(pixel[2], 6 * share, 1e-6);
        }
        KAMURO_NEAR(std::accumulate(memory.begin(), memory.end(), 0.0), 12.0, 1e-5);
    }

    void pointsOnTheEdgesOfTilesLoseNoLight_data()
    {
        QTest::addColumn<float>("light");
        for (const float light : {1e-4F, 0.03F, 1.9999F, 511.9F, 60'000.0F})
            QTest::addRow("%g", light) << light;
    }
    void pointsOnTheEdgesOfTilesLoseNoLight()
    {
        QFETCH(float, light);
        const tile::Grid grid{2, 2};
        SplatArena chunks;
        SplatBins bins(grid, chunks);
        LoosePoints& loose = bins.loose();
        for (loose.count = 0; loose.count < 499; ++loose.count) {
            const Rng rng(loose.count);
            loose.x[loose.count] = static_cast<float>(tile::width - 0.5 + 2 * rng[0].signedUnit());
            loose.y[loose.count] = static_cast<float>(tile::height - 0.5 + 2 * rng[1].signedUnit());
            loose.green[loose.count] = light;
        }
        bins.sortLoose();
        double sum = 0;
        for (int index = 0; index < grid.count(); ++index) {
            std::vector<float> memory(2 * tile::floats);
            bins.draw(index, 1, memory.data() + tile::marginFloats);
            for (int y = 0; y < tile::height; ++y) {
                const float* row = memory.data() + tile::marginFloats + y * tile::rowFloats;
                sum = std::accumulate(row, row + 4L * tile::width, sum);
            }
        }
        KAMURO_NEAR(sum / 499 / light, 1.0, 0.002);
    }

    void finishingAddsPacksAndReduces()
    {
        const FloatImage trails = noise({tile::stride, tile::height});
        FloatImage fresh = noise({tile::stride, tile::height});
        Planes reduced = planesOf({tile::width / 4, tile::height / 4});
        const auto packed = std::make_unique<tile::Packed>();
        finishLight(trails.row(0), 2, fresh.row(0), {packed.get(), &reduced, {}});
        double sum = 0;
        for (int cell = 0; cell < 16; ++cell) {
            const int x = 124 + cell % 4;
            const int y = 28 + cell / 4;
            const double green = 3 * trails.row(y)[4 * x + 1];
            KAMURO_NEAR(std::bit_cast<float>(std::uint32_t{packed->rows[y][1][x]} << 16U), green,
                        green / 256);
            QVERIFY(fresh.row(y)[4 * x + 1] == 0);
            sum += green;
        }
        QCOMPARE(packed->light.anywhere & packed->light.left & packed->light.right, ~0U);
        KAMURO_NEAR(reduced[1].row(7)[31], sum / 16, 1e-5);
    }

    void finishingNotesWhichRowsAreUsed()
    {
        std::vector<float> fresh(tile::floats);
        fresh[3 * tile::rowFloats + 4L * 2 + 1] = 1;
        fresh[9 * tile::rowFloats + 4L * 60] = 1;
        fresh[31 * tile::rowFloats + 4L * 127 + 2] = 1;
        Planes reduced = planesOf({tile::width / 4, tile::height / 4});
        const auto packed = std::make_unique<tile::Packed>();
        finishLight(nullptr, 1, fresh.data(), {packed.get(), &reduced, {}});
        const auto bitsOf = [](tile::UsedRows rows) { return QList{rows.anywhere, rows.left, rows.right}; };
        QCOMPARE(bitsOf(packed->light), bitsOf({1U << 3U | 1U << 9U | 1U << 31U, 1U << 3U, 1U << 31U}));
    }

    void theBlurIsBinomial()
    {
        Plane source({11, 6});
        for (int pixel = 0; pixel < 66; ++pixel)
            source.row(pixel / 11)[pixel % 11] = static_cast<float>(Rng(pixel).unit());
        Plane blurred({11, 6});
        blurRows(source, blurred, {0, 6});
        const std::array<double, 5> taps{1, 4, 6, 4, 1};
        for (int pixel = 0; pixel < 66; ++pixel) {
            double sum = 0;
            for (int tap = 0; tap < 25; ++tap) {
                const QPoint from(pixel % 11 + tap % 5 - 2, pixel / 11 + tap / 5 - 2);
                if (QRect(0, 0, 11, 6).contains(from))
                    sum += taps[tap % 5] * taps[tap / 5] * source.row(from.y())[from.x()] / 256;
            }
            KAMURO_NEAR(blurred.row(pixel / 11)[pixel % 11], sum, 1e-6);
        }
    }

    void halvingAndEnlargingKeepARampInPlace()
    {
        Plane ramp({13, 9});
        for (int pixel = 0; pixel < 13 * 9; ++pixel) {
            const int row = pixel / 13;
            ramp.row(row)[pixel % 13] = static_cast<float>(pixel % 13 + 20 * row);
        }
        Plane half({7, 5});
        halveRows(ramp, half, {0, 5});
        addEnlargedRows(ramp, ramp, 2, half, {0, 9});
        KAMURO_NEAR(ramp.row(4)[5], 3.0 * (5 + 20 * 4), 1e-3);
        KAMURO_NEAR(ramp.row(5)[8], 3.0 * (8 + 20 * 5), 1e-3);
    }

    void reflectionsSumTheirTapsAndTheirColumns()
    {
        Plane rows({21, 2});
        for (int x = 0; x < 21; ++x) {
            rows.row(0)[x] = static_cast<float>(x);
            rows.row(1)[x] = static_cast<float>(x * x);
        }
        Plane out({21, 1});
        sumTaps(std::array{Tap{rows.row(0), 2}, Tap{rows.row(1), 0.5F}}, out.row(0), 21);
        sumDownward(rows, rows, {0, 2});
        for (int x = 0; x < 21; ++x) {
            KAMURO_NEAR(out.row(0)[x], 2 * x + 0.5 * x * x, 1e-3);
            QCOMPARE(rows.row(1)[x], static_cast<float>(x + x * x));
        }
    }
};

const bool kernelsTestAdded = addSuite<KernelsTest>();

} // namespace kamuro::test

#include "kernels_test.moc"
