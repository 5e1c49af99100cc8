#pragma once

#include "core/base/box.h"
#include "core/base/id.h"
#include "core/fields/field.h"

namespace kamuro {

constexpr Range siteRange{-10'000, 10'000};
constexpr Range siteHeights{0, 2000};

enum class StructureType : std::uint8_t { Bridge, Tower, Wheel, Barge };

/// Something on the site that carries positions; structureFields() explains each field. In its own
/// coordinates, whose unit is its size, it stands on the origin and faces z.
struct Structure {
    StructureId id = StructureId::fresh();
    QString name;
    StructureType type = StructureType::Bridge;
    double x = 0;
    double z = 0;
    double heading = 0;
    Auto<double> size;
    Rgb lamps{0xffc98a};

    /// Its length, or for a tower its height, or for a wheel its diameter.
    double metres() const;
    Vec3 toSite(Vec3 own) const { return Vec3{x, 0, z} + own.turned(radians(heading)) * metres(); }
    Vec3 fromSite(Vec3 place) const
    {
        return (place - Vec3{x, 0, z}).turned(-radians(heading)) * (1 / metres());
    }
    /// In its own coordinates.
    Box bounds() const;
    bool operator==(const Structure&) const = default;
};

const kind::Choice& structureTypes();
const Fields<Structure>& structureFields();

/// The measures that both the drawing of a structure and the places of its positions follow, in units of its
/// size.
namespace proportion {

constexpr double deckHeight = 0.06;
constexpr double deckHalfWidth = 0.022;
constexpr double pylonHeight = 0.2;
constexpr double hubHeight = 0.56;
/// A tower has this many tiers, from its podium to its crown. Its spire goes on to a height of 1.
constexpr int tiers = 8;
constexpr double podiumHeight = 0.16;
constexpr double crownHeight = 0.84;
constexpr double bargeHeight = 0.035;
constexpr double bargeHalfWidth = 0.13;

constexpr double tierHalfWidth(int tier)
{
    return 0.068 - 0.005 * tier;
}

} // namespace proportion

/// The site coordinates of `count` positions on the structure, in the order in which a chase fires them.
std::vector<Vec3> mountsOf(const Structure& structure, int count);

} // namespace kamuro
