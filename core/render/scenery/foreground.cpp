#include "core/render/scenery/foreground.h"

#include "core/base/rng.h"

namespace kamuro {
namespace {

/// Trees as decals. Lengths are fractions of the picture's shorter side, from its lower left corner with y
/// up.
class Silhouettes {
public:
    Silhouettes(std::vector<Decal>& decals, const Camera& camera, Light ambient)
        : m_decals(decals), m_camera(camera),
          m_side(std::min(camera.outline.width(), camera.outline.height())),
          m_coat{.light = ambient * 0.03F, .reflectance = 0.002F, .smokeVisibility = 0.06F}
    {
    }

    double width() const { return m_camera.outline.width() / m_side; }

    /// A crown of sprays of leaves, dense in its middle and ragged at its edge.
    void addTree(QPointF middle, double radius, Rng rng)
    {
        constexpr int boughs = 26;
        const int sprays = qRound(420 * radius);
        addBlob(middle, QPointF(0.55, 0.55) * radius, rng);
        for (int bough = 0; bough < boughs; ++bough) {
            const Rng own = rng[bough];
            const double turn = pi * (1.6 * (bough + own[0].unit()) / boughs - 0.3);
            const QPointF way =
                QPointF(std::cos(turn), std::sin(turn)) * (radius * (0.6 + 0.65 * own[1].unit()));
            for (int spray = 0; spray < sprays; ++spray) {
                const Rng leaf = own[2][spray];
                const double out = 0.45 + 0.55 * leaf[0].unit();
                const double size = radius * (0.008 + 0.1 * (1 - out) * leaf[1].unit()) + 0.0012;
                addBlob(middle + way * out + QPointF(leaf[2].bell(), leaf[3].bell()) * (0.055 * radius),
                        {1.3 * size, size}, leaf);
            }
        }
    }

private:
    void addBlob(QPointF middle, QPointF half, Rng rng)
    {
        const QPointF at = m_camera.outline.bottomLeft() + QPointF(middle.x(), -middle.y()) * m_side;
        const QPointF pixels = half * m_side;
        const QPointF reach = pixels * 1.1 + QPointF(1, 1);
        const QRect box = QRectF(at - reach, at + reach).toAlignedRect() & QRect({}, m_camera.size);
        if (!box.isEmpty() && pixels.y() > 0.7)
            m_decals.push_back({decal::Crown{static_cast<float>(at.x()), static_cast<float>(at.y()),
                                             static_cast<float>(pixels.x()), static_cast<float>(pixels.y()),
                                             static_cast<float>(rng.unit()), false, m_coat},
                                box, 0});
    }

    std::vector<Decal>& m_decals;
    const Camera& m_camera;
    double m_side;
    Shading m_coat;
};

} // namespace

void addForeground(std::vector<Decal>& decals, const Camera& camera, bool isOverWater, Light ambient)
{
    Silhouettes front(decals, camera, ambient);
    const double width = front.width();
    // They stay below the row of the site.
    const double room =
        std::clamp((camera.outline.bottom() - camera.project({}).y()) / camera.outline.height(), 0.03, 0.075);
    constexpr double spacing = 0.06;
    for (int tree = 0; !isOverWater && tree * spacing < width; ++tree) {
        const Rng own = Rng(71)[tree];
        const double radius = room * (0.45 + 0.5 * own[0].unit());
        front.addTree({(tree + own[1].signedUnit()) * spacing, room * 0.25 * own[2].signedUnit()}, radius,
                      own);
    }
    // The distance from the nearer edge, the height of the middle, and the radius.
    constexpr std::array<std::array<double, 3>, 4> trees{
        {{0.02, 0.17, 0.13}, {0.19, 0.04, 0.085}, {0.03, 0.03, 0.14}, {0.3, -0.005, 0.05}}};
    const double scale = std::min(1.0, width / 1.7);
    for (int index = 0; const auto& [inward, up, radius] : trees) {
        front.addTree(QPointF(inward, up) * scale, radius * scale, Rng(72)[index]);
        front.addTree({width - 1.15 * inward * scale, 0.55 * up * scale}, 0.85 * radius * scale,
                      Rng(73)[index++]);
    }
}

} // namespace kamuro
