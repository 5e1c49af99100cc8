#include "core/base/rng.h"
#include "core/render/air/light_grid_kernel.h"
#include "core/render/look/sensor-inl.h"
#include "core/render/look/smoke_light-inl.h"
#include "core/render/post/compose_kernel.h"
#include "core/render/post/linear_light.h"
#include "core/render/post/plane_kernels.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include <bit>

namespace kamuro::test {

class PostKernelsTest : public QObject {
    Q_OBJECT

    static constexpr QSize reduced{3 * tile::width / 4, 3 * tile::height / 4};

    static void fill(Plane& plane, double most, int seed)
    {
        for (int y = 0; y < plane.height(); ++y) {
            for (int x = 0; x < plane.width() + Plane::margin; ++x)
                plane.row(y)[x] = static_cast<float>(most * Rng(seed)[y][x % plane.width()].unit());
        }
    }

    static double bilinear(const Plane& plane, double x, double y)
    {
        const auto along = [&](int row) {
            const float* line = plane.row(row % plane.height()) + static_cast<int>(x) % plane.width();
            return std::lerp(line[0], line[1], x - std::floor(x));
        };
        return std::lerp(along(static_cast<int>(y)), along(static_cast<int>(y) + 1), y - std::floor(y));
    }

    /// Runs of rows are dark, in each tile others.
    static bool isUsed(QPoint pixel)
    {
        return Rng(0)[pixel.x() / tile::width][(pixel.y() + 2) / 5].unit() < 0.5;
    }

    /// A few bright pixels among dark ones, each as exact as it is packed.
    static std::uint16_t packedLightAt(QPoint pixel, int channel)
    {
        const auto light = static_cast<float>(6 * std::pow(Rng(channel)[pixel.x()][pixel.y()].unit(), 24));
        return isUsed(pixel) ? std::bit_cast<std::uint32_t>(light) >> 16U : 0;
    }

    static double blurredAt(QPoint pixel, int channel, std::span<const float> blur)
    {
        const int reach = static_cast<int>(blur.size()) - 1;
        double sum = 0;
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x)
                sum +=
                    blur[std::abs(x)] * blur[std::abs(y)] *
                    std::bit_cast<float>(std::uint32_t{packedLightAt(pixel + QPoint(x, y), channel)} << 16U);
        }
        return sum;
    }

    static std::array<double, 3> plainLevels(const Composition& composition, QPoint pixel, Light sky)
    {
        using namespace HWY_NAMESPACE;
        const Underlay& underlay = *composition.underlay;
        const SmokeImage& smoke = *composition.smoke;
        const auto enlarged = [&](const Plane& plane, double reduction) {
            return bilinear(plane, (pixel.x() + 0.5) / reduction - 0.5, (pixel.y() + 0.5) / reduction - 0.5);
        };
        const double opacity = enlarged(smoke.opacity, smoke.reduction);
        const std::array behind{sky.red, sky.green, sky.blue};
        const auto exposed = [&](int channel) {
            return blurredAt(pixel, channel, composition.lensBlur) * composition.gain *
                       (1 - starHiding * opacity) +
                   enlarged(smoke.light[channel], smoke.reduction) +
                   enlarged(underlay.glow[channel], 4) * (1 + smokeGlow * opacity) +
                   behind[channel] * (1 - sceneryHiding * opacity);
        };
        const Triple<double> burnt = burntOut<double>({exposed(0), exposed(1), exposed(2)});
        const auto level = [](double light) {
            return 255 * (std::sqrt(clipped(light) + displayToe * displayToe) - displayToe) / displayWhite;
        };
        return {level(burnt.x), level(burnt.y), level(burnt.z)};
    }

private slots:
    void composingMatchesThePlainFormulas()
    {
        Underlay underlay(reduced);
        SmokeImage smoke(4 * reduced);
        for (int channel = 0; channel < 3; ++channel) {
            fill(underlay.glow[channel], 0.05, channel);
            fill(smoke.light[channel], 0.3, 3 + channel);
        }
        fill(smoke.opacity, 1, 6);
        std::vector<tile::Packed> tiles(9);
        tile::Neighbourhood around{};
        for (int index = 0; index < 9; ++index) {
            tile::Packed& own = tiles[index];
            for (int y = 0; y < tile::height; ++y) {
                const QPoint start = tile::Grid{3, 3}.corner(index) + QPoint(0, y);
                own.light.anywhere |= isUsed(start) ? 1U << y : 0;
                for (int cell = 0; cell < 3 * tile::width; ++cell)
                    own.rows[y][cell % 3][cell / 3] =
                        isUsed(start) ? packedLightAt(start + QPoint(cell / 3, 0), cell % 3) : 0x4000;
            }
            own.light.left = own.light.anywhere;
            own.light.right = own.light.anywhere;
            around[index / 3][index % 3] = &tiles[index];
        }
        const std::vector<Light> sky(3UL * tile::height, lightOf({0x102030}));
        QImage picture = paddedPicture(4 * reduced, QImage::Format_RGB32);
        for (const std::vector<float>& blur : {std::vector{0.7F, 0.15F},
                                               {0.4F, 0.2F, 0.08F, 0.02F},
                                               {0.3F, 0.2F, 0.1F, 0.03F, 0.01F, 0.01F}}) {
            smoke.reduction = blur.size() == 4 ? 4 : 2;
            const Composition composition{.underlay = &underlay,
                                          .lensBlur = blur,
                                          .smoke = &smoke,
                                          .gain = 1.3F,
                                          .sky = sky,
                                          .pixels = reinterpret_cast<QRgb*>(picture.bits()),
                                          .rowPixels = 3L * tile::width};
            composeTile(composition, {tile::width, tile::height}, around, nullptr);
            for (int cell = 0; cell < tile::width * tile::height; ++cell) {
                const QPoint pixel(tile::width + cell % tile::width, tile::height + cell / tile::width);
                const auto [red, green, blue] = plainLevels(composition, pixel, sky.front());
                KAMURO_NEAR(qRed(picture.pixel(pixel)), red, 1.1);
                KAMURO_NEAR(qGreen(picture.pixel(pixel)), green, 1.1);
                KAMURO_NEAR(qBlue(picture.pixel(pixel)), blue, 1.1);
            }
        }
    }

    void shadingSmokeMatchesThePlainFormulas()
    {
        using namespace HWY_NAMESPACE;
        SmokeImage smoke(2 * reduced);
        const QSize size = smoke.opacity.size();
        std::array sums{Plane(size), Plane(size), Plane(size), Plane(size)};
        fill(sums[1], 1, 1);
        fill(sums[3], 3, 2);
        shadeSmokeRows(sums, smoke, {0, size.height()});
        const double depth = sums[3].row(9)[21];
        KAMURO_NEAR(smoke.opacity.row(9)[21], opacityOf(depth), 1e-5);
        KAMURO_NEAR(smoke.light[1].row(9)[21],
                    sums[1].row(9)[21] / depth * opacityOf(depth) *
                        shadeOf<double>(sums[3].row(10)[20], sums[3].row(8)[22]),
                    1e-4);
    }

    void lightingTheAirMatchesThePlainFormulas()
    {
        Underlay underlay(reduced);
        Planes sharp = planesOf(reduced);
        Plane haze(reduced);
        int seed = 0;
        for (Plane* plane : {&underlay.glow[1], &underlay.falling[1], &sharp[1], &haze})
            fill(*plane, 3, ++seed);
        const auto at = [](const Plane& plane) -> double { return plane.row(9)[21]; };
        const std::array before{at(underlay.glow[1]), at(underlay.falling[1]), at(sharp[1])};
        lightAirRows(underlay, sharp, haze, {2, 3}, {.inHaze = {0, 0.1F, 0}}, {0, reduced.height()});
        KAMURO_NEAR(at(underlay.glow[1]), 2 * before[0] + at(haze) * (3 * before[1] + 0.1), 1e-4);
        KAMURO_NEAR(at(underlay.falling[1]), 3 * before[1], 1e-4);
        KAMURO_NEAR(at(sharp[1]), HWY_NAMESPACE::mirroredLight(2 * before[2]), 1e-4);
    }

    void theLightGridMatchesThePlainFormula()
    {
        const std::array sources{LightSource{{30, 5, 420}, 90, {1000, 0, 0}}};
        std::array<float, 4L * 16> nodes{};
        lightRow({{-40, 12, 400}, 9, 16, 110}, sources, nodes.data());
        KAMURO_NEAR(nodes[4L * 5],
                    1000 * HWY_NAMESPACE::fallingLight(25.0 * 25 + 7 * 7 + 20 * 20, 20, 90, 110), 1e-6);
    }

    void aDeepPictureMatchesThePlainSensor()
    {
        QImage linear(37, 1, QImage::Format_RGBA32FPx4);
        auto* pixels = reinterpret_cast<std::array<float, 4>*>(linear.bits());
        for (int x = 0; x < linear.width(); ++x) {
            const auto light = [x](int channel) {
                return static_cast<float>(std::exp2(x / 3.0 - 9) * Rng(x)[channel].unit());
            };
            pixels[x] = {light(0), light(1), light(2), 1};
        }
        const QImage deep = deepPictureOf(linear, true);
        for (int x = 0; x < linear.width(); ++x) {
            const Light plain = recordedLight({pixels[x][0], pixels[x][1], pixels[x][2]});
            const QRgba64 pixel = reinterpret_cast<const QRgba64*>(deep.constBits())[x];
            // One step of ProRes's ten bits.
            KAMURO_NEAR(pixel.green() / 65'535.0, displayedOf(plain.green), 1.0 / 1024);
            QCOMPARE(pixel.alpha(), std::max({pixel.red(), pixel.green(), pixel.blue()}));
        }
    }
};

const bool postKernelsTestAdded = addSuite<PostKernelsTest>();

} // namespace kamuro::test

#include "post_kernels_test.moc"
