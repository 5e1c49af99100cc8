#include "core/render/scenery/worlds.h"

#include "core/base/rng.h"
#include "core/render/image/noise.h"
#include "core/render/scenery/scenery_kernels.h"

namespace kamuro {
namespace {

constexpr double builtUpMetres = 1250;
constexpr double quayMetres = 70;
constexpr double streetWidth = 22;
constexpr Light sodiumLight{1, 0.5F, 0.16F};
constexpr Light whiteLight{0.9F, 0.95F, 1};
constexpr Light warningLight{1, 0.05F, 0.03F};

/// From 0 in the suburbs to 1 among the tallest towers. Those behind the show stand to either side of it.
double downtownAt(Vec3 place)
{
    static constexpr std::array centres{Vec3{-560, 0, -1020}, Vec3{600, 0, -1080},  Vec3{-1750, 0, -60},
                                        Vec3{1950, 0, 250},   Vec3{-2150, 0, 1900}, Vec3{1500, 0, 3000}};
    double most = 0;
    for (const Vec3 centre : centres)
        most = std::max(most, std::exp(-(place - centre).dot(place - centre) / (370 * 370)));
    return most;
}

Light floodlight(Rng rng)
{
    static constexpr std::array colours{Light{1, 0.55F, 0.2F}, Light{1, 0.62F, 0.3F}, Light{1, 0.8F, 0.55F},
                                        Light{0.08F, 0.2F, 1}, Light{0.45F, 0.1F, 1}, Light{0.15F, 0.7F, 1},
                                        Light{1, 0.5F, 0.15F}};
    return colours[rng.bits() % colours.size()];
}

Solid upright(Vec3 foot, Vec3 size)
{
    return {foot + Vec3{0, size.y / 2, 0},
            {Vec3{size.x / 2, 0, 0}.turned(cityTurn), Vec3{0, size.y / 2, 0},
             Vec3{0, 0, size.z / 2}.turned(cityTurn)}};
}

object::Windows windowsOf(double height, Rng rng)
{
    const bool isOffice = rng[0].unit() < 0.15 + height / 260;
    return {static_cast<float>(3.3 + 0.9 * rng[1].unit()),
            static_cast<float>((isOffice ? 2.6 : 3.4) + 1.6 * rng[2].unit()),
            static_cast<float>(0.14 + 0.42 * std::pow(rng[3].unit(), 1.5)),
            isOffice ? static_cast<float>(0.45 + 0.5 * rng[4].unit()) : 0.08F,
            static_cast<float>(0.6 + 3.6 * std::pow(rng[5].unit(), 2)),
            rng[6].bits()};
}

/// A tall building narrows in steps toward its top, and may have a lit crown and a mast.
void addBuilding(World& city, Vec3 foot, Vec3 size, Rng rng)
{
    const double inland = -shoreDistanceAt(foot);
    const bool isFloodlit = rng[0].unit() < (inland < 2.2 * quayMetres ? 0.4 : 0.04);
    const auto strength = static_cast<float>(0.4 + rng[2].unit());
    const Light glow =
        isFloodlit ? floodlight(rng[1]) * (0.3F * strength) : sodiumLight * (0.014F * strength);
    const object::Windows windows = windowsOf(size.y, rng[3]);
    const auto albedo = static_cast<float>(0.12 + 0.33 * rng[4].unit());
    const int steps = size.y > 90 ? static_cast<int>(rng[5].bits() % 3) : 0;
    Vec3 base = foot;
    Vec3 part{size.x, size.y * (1 - 0.13 * steps), size.z};
    for (int step = 0; step <= steps; ++step) {
        city.objects.emplace_back(
            object::Cuboid{upright(base, part), {step == 0 ? glow : glow * 0.1F, 0.04F, albedo}, windows});
        base.y += part.y;
        part = {part.x * 0.72, size.y * 0.13, part.z * 0.72};
    }
    if (inland < 3 * quayMetres + 2 * size.y) {
        const Light fromWindows = sodiumLight.towards(whiteLight, 0.7F * windows.coolness) *
                                  (0.035F * windows.occupied * windows.brightness);
        city.mirrored.push_back({foot + Vec3{0, 0.45 * size.y, 0},
                                 (glow * 0.3F + fromWindows) * static_cast<float>(size.x * size.y),
                                 static_cast<float>(size.x)});
    }
    if (size.y < 80)
        return;

    const bool hasCrown = rng[6].unit() < 0.35;
    const double crown = hasCrown ? 5 + 9 * rng[7].unit() : 4;
    city.objects.emplace_back(object::Cuboid{
        upright(base, {part.x * (hasCrown ? 1.3 : 0.7), crown, part.z * (hasCrown ? 1.3 : 0.7)}),
        {hasCrown ? floodlight(rng[8]) * 1.1F : Light(), 0.06F, albedo},
        {static_cast<float>(crown), 2.5F, 0, 0, 0}});
    const Vec3 tip =
        base + Vec3{0, crown + (rng[9].unit() < 0.45 ? size.y * (0.06 + 0.14 * rng[10].unit()) : 1), 0};
    city.objects.emplace_back(object::Beam{base, tip, 1, {whiteLight * 0.01F}});
    city.objects.emplace_back(object::Lamp{tip, warningLight * 2.5F, 0.6F});
}

void addLot(World& city, Vec3 middle, Rng rng)
{
    constexpr double side = streetSpacingMetres - streetWidth;
    const double downtown = downtownAt(middle);
    const double inland = -shoreDistanceAt(middle);
    const int lots = inland < 450 || downtown > 0.2 ? 2 : 1;
    for (int lot = 0; lot < lots * lots; ++lot) {
        const Rng own = rng[lot];
        const int row = lot / lots;
        const Vec3 offset = Vec3{lot % lots + 0.5 - lots / 2.0, 0, row + 0.5 - lots / 2.0} * (side / lots);
        const double tower = own[0].unit() < 0.03 + 0.26 * downtown
                                 ? (45 + 250 * downtown) * (0.2 + 0.8 * std::pow(own[1].unit(), 1.6))
                                 : 0;
        const double height = 11 + 22 * own[2].unit() * (1 + downtown) + tower * std::min(1.0, inland / 260);
        const auto width = [&](int key) {
            return std::min(tower > 0 ? 44 : HUGE_VAL, side / lots * (0.62 + 0.33 * own[key].unit()));
        };
        if (own[3].unit() < 0.9)
            addBuilding(city, middle + offset.turned(cityTurn), {width(4), height, width(5)}, own[6]);
    }
}

/// Along two sides of a square of the street grid.
void addStreetLamps(World& city, Vec3 middle, int count, Rng rng)
{
    for (int lamp = 0; lamp < count; ++lamp) {
        const double along = (lamp + rng[lamp][0].unit()) / count * 2;
        const Vec3 place =
            (along < 1 ? Vec3{along - 0.5, 0, 0.5} : Vec3{0.5, 0, along - 1.5}) * streetSpacingMetres;
        const Light light = rng[lamp][1].unit() < 0.3 ? whiteLight : sodiumLight;
        city.streetLamps.push_back({middle + place.turned(cityTurn) + Vec3{0, 8, 0},
                                    light * static_cast<float>(2.2 * std::exp2(0.9 * rng[lamp][2].bell())),
                                    0.5F});
    }
}

void addQuay(World& city)
{
    constexpr int lamps = 900;
    for (int lamp = 0; lamp < lamps; ++lamp) {
        const Rng rng = Rng(45)[lamp];
        const std::optional<Vec3> place =
            shorePlaceAt(tau * (lamp + 0.6 * rng[0].unit()) / lamps, 4 + 25 * std::pow(rng[1].unit(), 3));
        // Each stretch of the quay has lamps of its own kind.
        const Rng stretch = Rng(46)[lamp / 9];
        const Light light = rng[2].unit() < 0.08      ? floodlight(rng[3])
                            : stretch[0].unit() < 0.3 ? whiteLight
                                                      : sodiumLight;
        if (place && rng[4].unit() < 0.45 + 0.6 * stretch[1].unit())
            city.addMirrored({*place + Vec3{0, 6, 0},
                              light * static_cast<float>(3.2 * std::exp2(0.8 * rng[5].bell())), 0.55F});
    }
}

} // namespace

World cityWorld()
{
    constexpr int streetsEachWay = 62;
    World city;
    for (int row = -streetsEachWay; row <= streetsEachWay; ++row) {
        for (int column = -streetsEachWay; column <= streetsEachWay; ++column) {
            const Vec3 middle = (Vec3{column + 0.5, 0, row + 0.5} * streetSpacingMetres).turned(cityTurn);
            const Rng rng = Rng(40)[row][column];
            const double inland = -shoreDistanceAt(middle);
            const bool isPark = smoothNoise(middle.x / 330, middle.z / 330, 44) > 0.62;
            if (inland < quayMetres || isPark || std::hypot(row, column) > streetsEachWay)
                continue;
            const bool isBuiltUp =
                inland < builtUpMetres * (0.55 + 0.45 * rng[0].unit()) && middle.length() < 4200;
            if (isBuiltUp)
                addLot(city, middle, rng[1]);
            addStreetLamps(city, middle, isBuiltUp ? 5 : 2, rng[2]);
        }
    }
    addQuay(city);
    city.ridges.push_back(
        ridgeOf(9000, [](Vec3 way) { return 130 + 190 * cloudNoise(3 * way.x, 3 * way.z, 6, 47); }));
    city.ridges.back().mist = 0.97F;
    return city;
}

} // namespace kamuro
