#include "core/model/show/structure.h"

#include "core/base/limits.h"

namespace kamuro {
namespace {

struct StructureTraits {
    double usualMetres = 0;
    Vec3 corner; ///< The upper right front corner of its bounding box.
};

StructureTraits traitsOf(StructureType type)
{
    using namespace proportion;
    switch (type) {
    case StructureType::Bridge:
        return {420, {0.5, pylonHeight, deckHalfWidth}};
    case StructureType::Tower:
        return {240, {0.09, 1, 0.09}};
    case StructureType::Wheel:
        return {120, {0.54, hubHeight + 0.54, 0.14}};
    case StructureType::Barge:
        break;
    }
    return {60, {0.5, 0.1, bargeHalfWidth}};
}

/// A position just outside the structure, which would hide effects that start inside it.
Vec3 mountOf(StructureType type, int index, int count)
{
    using namespace proportion;
    const double along = count > 1 ? index / (count - 1.0) : 0.5;
    switch (type) {
    case StructureType::Bridge:
        return {0.9 * (along - 0.5), deckHeight + 0.002, deckHalfWidth + 0.004};
    case StructureType::Tower: {
        // In pairs from the bottom up, and an odd one on the spire.
        const int pairs = count / 2;
        const int pair = index / 2;
        if (pair == pairs)
            return {0, 1, 0};
        const double tier = tiers * (pair + 1.0) / pairs;
        const double halfWidth = tierHalfWidth(static_cast<int>(std::ceil(tier)) - 1) + 0.003;
        return {index % 2 == 0 ? -halfWidth : halfWidth, std::lerp(podiumHeight, crownHeight, tier / tiers),
                halfWidth};
    }
    case StructureType::Wheel: {
        // Clockwise. The bottom is left out, as a position there would fire at the ground.
        constexpr double arc = radians(280);
        return Vec3{0, hubHeight, 0.03} + Vec3{0, 0.5, 0}.rotated(arc * (0.5 - along));
    }
    case StructureType::Barge:
        break;
    }
    return {0.74 * (along - 0.5) - 0.04, bargeHeight + 0.005, 0};
}

} // namespace

double Structure::metres() const
{
    return size.automatic ? traitsOf(type).usualMetres : *size;
}

Box Structure::bounds() const
{
    const Vec3 corner = traitsOf(type).corner;
    return {{-corner.x, 0, -corner.z}, corner};
}

const kind::Choice& structureTypes()
{
    static const kind::Choice choice{
        {{StructureType::Bridge, "bridge", QT_TRANSLATE_NOOP("Field", "Bridge")},
         {StructureType::Tower, "tower", QT_TRANSLATE_NOOP("Field", "Tower")},
         {StructureType::Wheel, "wheel", QT_TRANSLATE_NOOP("Field", "Big wheel")},
         {StructureType::Barge, "barge", QT_TRANSLATE_NOOP("Field", "Barge")}}};
    return choice;
}

const Fields<Structure>& structureFields()
{
    static const auto fields = [] {
        Fields<Structure> table{
            field("name", &Structure::name, kind::Text{limits::nameLength},
                  QT_TRANSLATE_NOOP("Field", "Name"),
                  QT_TRANSLATE_NOOP("Field", "What positions call the structure"))
                .in(Section::Structure),
            field("type", &Structure::type, structureTypes(), QT_TRANSLATE_NOOP("Field", "Structure"),
                  QT_TRANSLATE_NOOP("Field", "What it is")),
            field("size", &Structure::size, kind::Number{{10, 1500}, Unit::Metres, 0, {20, 800}},
                  QT_TRANSLATE_NOOP("Field", "Size"),
                  QT_TRANSLATE_NOOP(
                      "Field",
                      "The length of a bridge or a barge, the height of a tower, or the diameter of a wheel"),
                  [](const Structure& structure, const Preset&) { return structure.metres(); })
                .in(Section::Structure),
            field("x", &Structure::x, kind::Number{siteRange, Unit::Metres, 1, {}},
                  QT_TRANSLATE_NOOP("Field", "Across"),
                  QT_TRANSLATE_NOOP("Field", "How far to the right of the centre it stands"))
                .in(Section::Structure),
            field("z", &Structure::z, kind::Number{siteRange, Unit::Metres, 1, {}},
                  QT_TRANSLATE_NOOP("Field", "Forward"),
                  QT_TRANSLATE_NOOP("Field", "How far toward the audience it stands"))
                .in(Section::Structure),
            field("heading", &Structure::heading, kind::Number{{-180, 180}, Unit::Degrees, 0, {-90, 90}},
                  QT_TRANSLATE_NOOP("Field", "Heading"),
                  QT_TRANSLATE_NOOP("Field", "How far its front is turned to the right"))
                .in(Section::Structure),
            field("lamps", &Structure::lamps, kind::Color{}, QT_TRANSLATE_NOOP("Field", "Lamps"),
                  QT_TRANSLATE_NOOP("Field", "The colour of its lamps; black turns them off"))
                .in(Section::Structure)};
        // A structure has no preset, so resolveFields() cannot compute its automatic size.
        const Structure any;
        fieldOf(table, any, any.size).getWith([](const Structure& structure) {
            return Value(structure.metres());
        });
        return table;
    }();
    return fields;
}

std::vector<Vec3> mountsOf(const Structure& structure, int count)
{
    std::vector<Vec3> places(count);
    for (int index = 0; index < count; ++index)
        places[index] = structure.toSite(mountOf(structure.type, index, count));
    return places;
}

} // namespace kamuro
