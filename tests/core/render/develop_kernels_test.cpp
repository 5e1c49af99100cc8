#include "core/base/rng.h"
#include "core/render/develop/compose_kernel.h"
#include "core/render/develop/plane_kernels.h"
#include "core/render/look/sensor-inl.h"
#include "core/render/look/smoke_light-inl.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include <bit>

namespace kamuro::test {

class DevelopKernelsTest : public QObject {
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
    static bool isUsed(QPoint pixel, int channel)
    {
        return Rng(channel / tile::smokeChannel)[pixel.x() / tile::width][(pixel.y() + 2) / 5].unit() < 0.5;
    }

    /// A few bright pixels among dark ones, each as exact as it is packed.
    static std::uint16_t packedLightAt(QPoint pixel, int channel)
    {
        const auto light = static_cast<float>(6 * std::pow(Rng(channel)[pixel.x()][pixel.y()].unit(), 24));
        return isUsed(pixel, channel) ? std::bit_cast<std::uint32_t>(light) >> 16U : 0;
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
        const Wisps& wisps = composition.wisps;
        const auto enlarged = [&](const Plane& plane) {
            return bilinear(plane, (pixel.x() - 1.5) / 4, (pixel.y() - 1.5) / 4);
        };
        const double opacity =
            opacityOf(enlarged(underlay.smoke), blurredAt(pixel, tile::smokeChannel, composition.lensBlur),
                      bilinear(*wisps.texture, wisps.first.x() + pixel.x() * wisps.step.x(),
                               wisps.first.y() + pixel.y() * wisps.step.y()),
                      wisps.crispness);
        std::array<double, 3> light{};
        for (int channel = 0; channel < 3; ++channel)
            light[channel] = blurredAt(pixel, channel, composition.lensBlur) * enlarged(underlay.gain) *
                                 clearnessOf(opacity) +
                             opacity * enlarged(underlay.falling[channel]) + enlarged(underlay.glow[channel]);
        const double brightest = std::ranges::max(light);
        const std::array behind{sky.red, sky.green, sky.blue};
        for (int channel = 0; channel < 3; ++channel) {
            const double shown =
                clipped((light[channel] + spillOf(brightest)) * toeOf(brightest) + behind[channel]);
            light[channel] = 255 * (std::sqrt(shown + displayToe * displayToe) - displayToe) / displayWhite;
        }
        return light;
    }

private slots:
    void composingMatchesThePlainFormulas()
    {
        Underlay underlay(reduced);
        for (int channel = 0; channel < 3; ++channel) {
            fill(underlay.glow[channel], 0.05, channel);
            fill(underlay.falling[channel], 0.4, 3 + channel);
        }
        fill(underlay.smoke, 1, 6);
        fill(underlay.gain, 1.5, 7);
        Plane texture({32, 32});
        fill(texture, 2, 8);
        std::vector<tile::Packed> tiles(9);
        tile::Neighbourhood around{};
        for (int index = 0; index < 9; ++index) {
            for (int cell = 0; cell < 4 * tile::width * tile::height; ++cell) {
                const QPoint at(cell / 4 % tile::width, cell / 4 / tile::width);
                tiles[index].rows[at.y()][cell % 4][at.x()] =
                    packedLightAt(tile::Grid{3, 3}.corner(index) + at, cell % 4);
            }
            for (const auto& [used, channel] :
                 {std::pair(&tiles[index].light, 0), {&tiles[index].smoke, tile::smokeChannel}}) {
                for (int y = 0; y < tile::height; ++y) {
                    if (isUsed(tile::Grid{3, 3}.corner(index) + QPoint(0, y), channel))
                        used->anywhere |= 1U << y;
                    else
                        tiles[index].rows[y][channel].fill(0x4000);
                }
                used->left = used->anywhere;
                used->right = used->anywhere;
            }
            around[index / 3][index % 3] = &tiles[index];
        }
        const std::vector<Light> sky(3UL * tile::height, lightOf({0x102030}));
        QImage picture = paddedPicture(4 * reduced, QImage::Format_RGB32);
        for (const std::vector<float>& blur : {std::vector{0.7F, 0.15F},
                                               {0.4F, 0.2F, 0.08F, 0.02F},
                                               {0.3F, 0.2F, 0.1F, 0.03F, 0.01F, 0.01F}}) {
            const Composition composition{.underlay = &underlay,
                                          .lensBlur = blur,
                                          .wisps = {&texture, {7.3, 20.9}, {0.71, 0.4}, 0.8F},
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

    void hazeMatchesThePlainFormula()
    {
        Plane smoke(reduced);
        Plane haze(reduced);
        fill(smoke, 1, 1);
        fill(haze, 9, 2);
        const double before = smoke.row(5)[93];
        addHazeRows(smoke, haze, {0, reduced.height()});
        KAMURO_NEAR(smoke.row(5)[93], before + HWY_NAMESPACE::hazeOf(haze.row(5)[93] * 1.0), 1e-5);
    }

    void lightingTheAirMatchesThePlainFormulas()
    {
        using namespace HWY_NAMESPACE;
        Underlay underlay(reduced);
        Planes sharp = planesOf(reduced);
        Planes falling = planesOf(reduced / 2);
        Plane steady(reduced / 2);
        Plane haze(reduced);
        int seed = 0;
        for (Plane* plane : {&underlay.glow[1], &underlay.smoke, &sharp[1], &falling[1], &steady, &haze})
            fill(*plane, 3, ++seed);
        const auto at = [](const Plane& plane, int away = 0) -> double {
            return plane.row(9 + away)[21 - away];
        };
        const auto enlarged = [](const Plane& half) { return bilinear(half, (21 - 0.5) / 2, (9 - 0.5) / 2); };
        const double glow = at(underlay.glow[1]);
        const double light = at(sharp[1]);
        lightAirRows(underlay, sharp,
                     {.falling = &falling,
                      .steady = &steady,
                      .haze = &haze,
                      .reliefPixels = 2,
                      .ambient = {0, 0.1F, 0},
                      .metered = 0.5F,
                      .exposure = 3},
                     {0, reduced.height()});
        const double fallen = enlarged(falling[1]);
        const double gain = 1.5 * adaptationTo(0.5 * fallen);
        KAMURO_NEAR(at(underlay.gain), 1.5 * adaptationTo(0.5 * enlarged(steady)), 1e-4);
        KAMURO_NEAR(at(sharp[1]), light * gain, 1e-4);
        KAMURO_NEAR(at(underlay.glow[1]), (glow + at(haze) * smokeTintOf(fallen, fallen)) * gain, 1e-4);
        KAMURO_NEAR(at(underlay.falling[1]),
                    (smokeTintOf(fallen, fallen) * albedoIn(0.5 * fallen) * gain + 0.1) *
                        shadeOf(at(underlay.smoke), at(underlay.smoke, 2), at(underlay.smoke, -2)),
                    1e-4);
    }
};

const bool developKernelsTestAdded = addSuite<DevelopKernelsTest>();

} // namespace kamuro::test

#include "develop_kernels_test.moc"
