#include "core/cuesheet/import/placement.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/show/show.h"
#include "core/text/time_text.h"

#include <QRegularExpression>

#include "core/model/show/cue.h"
#include <algorithm>
#include <cmath>

namespace kamuro {
namespace {

constexpr Range deviceCounts{1, 1000};
/// As Finale has them, in degrees. The tilt leans a tube toward the audience, and the pan then turns it.
/// After those the position is pitched, rolled and turned to its heading.
struct Coordinates {
    Vec3 place;
    double heading = 0;
    double pitch = 0;
    double roll = 0;
    double pan = 0;
    double tilt = 0;

    Vec3 tube() const { return Vec3{0, 1, 0}.tilted(-radians(tilt)).turned(radians(pan)); }
    Vec3 onSite(Vec3 way) const
    {
        return way.tilted(-radians(pitch)).rotated(radians(roll)).turned(radians(heading));
    }
    bool isTurned() const { return heading != 0 || pitch != 0 || roll != 0; }
};

TubeLean leanOf(Vec3 way)
{
    const auto tidy = [](double angle) { return std::round(1e6 * degrees(angle)) / 1e6 + 0.0; };
    const double upright = std::hypot(way.y, way.z);
    const double side = way.y < -1e-9 ? -1 : 1;
    return {tidy(std::atan2(way.x, side * upright)),
            upright < 1e-9 ? 0 : tidy(std::atan2(side * way.z, side * way.y))};
}

std::optional<Coordinates> coordinatesOf(CellReader& cells)
{
    enum Index : std::uint8_t { X, Y, Z, Heading, Pitch, Roll, Pan, Tilt };
    const std::optional<double> x = cells.measure(Column::X, siteRange);
    const std::optional<double> y = cells.measure(Column::Y, siteHeights);
    const std::optional<double> z = cells.measure(Column::Z, siteRange);
    if (x || z)
        return Coordinates{{x.value_or(0), y.value_or(0), z.value_or(0)}};

    static const QRegularExpression separator(QStringLiteral(R"([,;]? |;)"));
    QList<double> numbers;
    for (const QString& part : cells.text(Column::Coordinates).split(separator, Qt::SkipEmptyParts))
        numbers.append(numberIn(part).value_or(HUGE_VAL));
    if (numbers.isEmpty())
        return {};
    if (numbers.size() <= Z ||
        std::ranges::any_of(numbers, [](double number) { return std::abs(number) > siteRange.max; })) {
        cells.checked(Column::Coordinates, {}, siteRange);
        return {};
    }

    Vec3 place = Vec3{numbers[X], numbers[Y], numbers[Z]} * sizeOf(cells.unit(Column::Coordinates));
    if (!checkRange(place.y, siteHeights, Unit::Metres))
        cells.warnOnce(Tr::tr(
            "a position is under the ground or too high, so it is put at the nearest height that can be"));
    place.y = std::clamp(place.y, siteHeights.min, siteHeights.max);
    return Coordinates{place,
                       numbers.value(Heading),
                       numbers.value(Pitch),
                       numbers.value(Roll),
                       numbers.value(Pan),
                       numbers.value(Tilt)};
}

/// Such as -30, 30°, 30L or "right 30".
std::optional<double> leanIn(const QString& text, SheetUnit unit)
{
    static const QRegularExpression side(QStringLiteral(R"((?<![a-z])(?:(l|left)|r|right)(?![a-z]))"),
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = side.match(text);
    const std::optional<double> degrees = measureIn(QString(text).remove(side), Quantity::Angle, unit);
    return degrees && match.hasCaptured(1) ? -std::abs(*degrees) : degrees;
}

/// Finale draws the tubes with strokes before it lists their angles: "\|/ -45 0 45".
QList<double> listedAngles(CellReader& cells, std::optional<int> devices)
{
    static const QRegularExpression separator(QStringLiteral(R"([\s;/|\\]+|,\s+|,(?=[-+−]))"));
    static const QRegularExpression anySeparator(QStringLiteral(R"([\s;/|\\,]+)"));
    const QString text = cells.text(Column::Angle);
    if (text.isEmpty())
        return {};
    const SheetUnit unit = cells.unit(Column::Angle);
    // A comma is a decimal mark, unless that would not give one angle for each device.
    QStringList parts = text.split(anySeparator, Qt::SkipEmptyParts);
    if (parts.size() != devices) {
        const QStringList spaced = text.split(separator, Qt::SkipEmptyParts);
        if (leanIn(text, unit))
            parts = {text};
        else if (std::ranges::all_of(spaced,
                                     [&](const QString& part) { return leanIn(part, unit).has_value(); }))
            parts = spaced;
    }
    QList<double> angles;
    for (const QString& part : parts.isEmpty() ? QStringList{text} : parts) {
        const std::optional<double> angle = cells.checked(Column::Angle, leanIn(part, unit), cueAngles);
        if (!angle)
            return {};
        angles.append(*angle);
    }
    return angles;
}

} // namespace

Placement placementOf(CellReader& cells)
{
    const std::optional<Coordinates> coordinates = coordinatesOf(cells);
    const std::optional<int> stated = cells.count(Column::Devices, deviceCounts);
    QList<double> angles = listedAngles(cells, stated);
    // The angle may only repeat the tilt, and then the pan says which way it leans.
    constexpr double sameAngle = 0.5;
    const Coordinates given = coordinates.value_or(Coordinates());
    TubeLean lean{0, cells.measure(Column::Pitch, cuePitches).value_or(0)};
    if (given.tilt != 0) {
        lean = leanOf(given.tube());
        if (angles.isEmpty() ||
            (angles.size() == 1 && std::abs(std::abs(angles.first()) - std::abs(given.tilt)) < sameAngle))
            angles = {lean.angle};
    }
    const qsizetype devices = stated ? *stated : std::max<qsizetype>(angles.size(), 1);
    if (angles.size() > 1 && angles.size() != devices)
        cells.warn(Tr::tr("the angles (%1) are not as many as the devices (%2), so they are used in turn")
                       .arg(angles.size())
                       .arg(devices));
    Placement placement;
    if (coordinates)
        placement.place = coordinates->place;
    for (qsizetype device = 0; device < devices; ++device) {
        lean.angle = angles.isEmpty() ? 0 : angles[device % angles.size()];
        placement.leans.append(given.isTurned() ? leanOf(given.onSite(tubeDirection(lean.angle, lean.pitch)))
                                                : lean);
    }
    placement.leavesAnglesOpen = angles.isEmpty() && !given.isTurned();
    return placement;
}

} // namespace kamuro
