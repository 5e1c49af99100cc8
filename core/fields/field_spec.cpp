#include "core/fields/field_spec.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include <algorithm>

namespace kamuro {
namespace {

template <class List, class Check>
Result<> checkEach(const List& list, qsizetype limit, Check check)
{
    if (std::ssize(list) > limit)
        return Error{Tr::tr("there are %1 of these, past the limit of %2").arg(std::ssize(list)).arg(limit)};
    for (const auto& item : list) {
        if (Result<> result = check(item); !result)
            return result;
    }
    return {};
}

Result<> checkTube(const Tube& tube)
{
    if (auto result = checkRange(tube.time, {0, limits::cakeSeconds}, Unit::Seconds); !result)
        return result;
    if (auto result = checkRange(tube.angle, {-limits::steepestAngle, limits::steepestAngle}, Unit::Degrees);
        !result)
        return result;
    return checkRange(tube.effect, {1, limits::effectsInCake});
}

Result<> checkTimes(const Times& times)
{
    if (std::ranges::adjacent_find(times, std::greater_equal()) != times.end())
        return Error{Tr::tr("each time must be later than the one before")};
    return checkEach(times, limits::beats,
                     [](double time) { return checkRange(time, {0, limits::showSeconds}, Unit::Seconds); });
}

Result<> checkCurves(const LifeCurves& curves)
{
    return checkEach(lifeCurveRoles(), lifeCurveRoles().size(), [&](const LifeCurveRole& role) {
        return checkEach(curves.*role.member, limits::pointsInCurve, [](const CurvePoint& point) {
            const Result<> result = checkRange(point.at, {0, 1}, Unit::Fraction);
            return result ? checkRange(point.value, {0, highestCurveValue}, Unit::Fraction) : result;
        });
    });
}

Result<> checkKeys(const Keyframes& keys, const kind::Number& number)
{
    const auto early = std::ranges::adjacent_find(keys, std::greater_equal(), &CurvePoint::at);
    if (early != keys.end())
        return Error{Tr::tr("each key must be later than the one before, but %1 follows %2")
                         .arg(std::next(early)->at)
                         .arg(early->at)};
    return checkEach(keys, limits::keysInCurve, [&](const CurvePoint& key) {
        const Result<> result = checkRange(key.at, {0, limits::keySeconds});
        return result ? checkRange(key.value, number.range, number.unit) : result;
    });
}

Result<> checkOutline(const Outline& outline)
{
    if (pointsIn(outline) > limits::pointsInShape)
        return Error{Tr::tr("there are more points than the limit of %1").arg(limits::pointsInShape)};
    return checkEach(outline, limits::pointsInShape, [](const Contour& contour) {
        return checkEach(contour.points, limits::pointsInShape,
                         [](Vec3 point) { return checkRange(point.length(), {0, 1e6}); });
    });
}

} // namespace

QString fieldText(const char* source)
{
    return QCoreApplication::translate("Field", source);
}

std::optional<kind::Number> numberOf(const FieldSpec& field)
{
    if (const auto* count = std::get_if<kind::Count>(&field.kind))
        return kind::Number{count->range, Unit::None, 0, count->usual};
    const auto* number = std::get_if<kind::Number>(&field.kind);
    return number != nullptr ? std::optional(*number) : std::nullopt;
}

Result<> checkRange(double value, Range range, Unit unit)
{
    if (value >= range.min && value <= range.max)
        return {};
    const auto plain = [](double number) { return QString::number(number, 'g', 12); };
    return Error{Tr::tr("%1 is outside the limits of %2 to %3")
                     .arg(plain(value), plain(range.min),
                          plain(range.max) + unitSuffix(unit == Unit::Fraction ? Unit::None : unit))};
}

Result<> checkValue(const FieldSpec& field, const Value& value)
{
    if (std::holds_alternative<Automatic>(value))
        return {};
    return std::visit(
        Visitor{[&](const kind::Number& number) {
                    return checkRange(std::get<double>(value), number.range, number.unit);
                },
                [&](const kind::Count& count) { return checkRange(std::get<int>(value), count.range); },
                [&](const kind::Choice& choice) -> Result<> {
                    if (choice.withValue(std::get<int>(value)) != nullptr)
                        return {};
                    return Error{Tr::tr("one of %1").arg(choice.keys().join(u", "))};
                },
                [&](const kind::Text& text) -> Result<> {
                    if (std::get<QString>(value).size() <= text.maxLength)
                        return {};
                    return Error{
                        Tr::tr("the text is longer than the limit of %1 characters").arg(text.maxLength)};
                },
                [&](const kind::Colors&) {
                    return checkEach(std::get<Palette>(value), limits::colorsInList,
                                     [](Rgb) { return success(); });
                },
                [&](const kind::Changes&) {
                    return checkEach(std::get<ColorChanges>(value), limits::colorsInList,
                                     [](const ColorChange& change) {
                                         return checkRange(change.at, {0, 1}, Unit::Fraction);
                                     });
                },
                [&](const kind::Curves&) { return checkCurves(std::get<LifeCurves>(value)); },
                [&](const kind::KeyList& keys) { return checkKeys(std::get<Keyframes>(value), keys.value); },
                [&](const kind::Lines&) { return checkOutline(std::get<Outline>(value)); },
                [&](const kind::Place& place) {
                    const Vec3 at = std::get<Vec3>(value);
                    return checkEach(std::array{at.x, at.y, at.z}, 3, [&](double metres) {
                        return checkRange(metres, {-place.farthest, place.farthest}, Unit::Metres);
                    });
                },
                [&](const kind::TimeList&) { return checkTimes(std::get<Times>(value)); },
                [&](const kind::TubeList&) {
                    return checkEach(std::get<Tubes>(value), limits::tubesInCake, checkTube);
                },
                [](const auto&) { return success(); }},
        field.kind);
}

const kind::Choice::Option* kind::Choice::withKey(QStringView key) const
{
    const auto found = std::ranges::find_if(
        options, [key](const Option& option) { return key == QLatin1String(option.key); });
    return found == options.end() ? nullptr : &*found;
}

QStringList kind::Choice::keys() const
{
    QStringList all;
    for (const Option& option : options)
        all.append(QLatin1String(option.key));
    return all;
}

kind::Number momentKind(const char* zeroMeans)
{
    return {{0, limits::showSeconds}, Unit::Seconds, 2, {}, zeroMeans, true};
}

} // namespace kamuro
