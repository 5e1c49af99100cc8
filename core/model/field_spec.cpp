#include "core/model/field_spec.h"

#include "core/model/limits.h"
#include "core/model/tr.h"

namespace kamuro {
namespace {

Failure checkChanges(const ColorChanges& changes)
{
    if (changes.size() > limits::colorsInList)
        return Error{Tr::tr("there are more colours than the limit of %1").arg(limits::colorsInList)};
    for (const ColorChange& change : changes) {
        if (auto failure = checkRange(change.at, {0, 1}, Unit::Share))
            return failure;
    }
    return {};
}

} // namespace

QString fieldText(const char* source)
{
    return QCoreApplication::translate("Field", source);
}

QString unitSymbol(Unit unit)
{
    switch (unit) {
    case Unit::Metres:
        return Tr::tr("m", "metres");
    case Unit::Millimetres:
        return Tr::tr("mm", "millimetres");
    case Unit::Seconds:
        return Tr::tr("s", "seconds");
    case Unit::Degrees:
        return QStringLiteral("°");
    case Unit::Speed:
        return Tr::tr("m/s", "metres a second");
    case Unit::PerMetre:
        return Tr::tr("/m", "per metre");
    case Unit::Share:
        return QStringLiteral("%");
    case Unit::None:
        break;
    }
    return {};
}

Failure checkRange(double value, Range range, Unit unit)
{
    if (value >= range.min && value <= range.max)
        return {};
    const auto plain = [](double number) { return QString::number(number, 'g', 12); };
    const QString symbol = unit == Unit::Share ? QString() : unitSymbol(unit);
    return Error{Tr::tr("%1 is outside the limits of %2 to %3")
                     .arg(plain(value), plain(range.min), (plain(range.max) + u' ' + symbol).trimmed())};
}

Failure checkValue(const FieldSpec& field, const Value& value)
{
    if (std::holds_alternative<Automatic>(value))
        return {};
    return std::visit(
        Match{[&](const kind::Number& number) {
                  return checkRange(std::get<double>(value), number.range, number.unit);
              },
              [&](const kind::Count& count) {
                  return checkRange(std::get<int>(value), count.range, Unit::None);
              },
              [&](const kind::Text& text) -> Failure {
                  if (std::get<QString>(value).size() <= text.maxLength)
                      return {};
                  return Error{
                      Tr::tr("the text is longer than the limit of %1 characters").arg(text.maxLength)};
              },
              [&](const kind::Changes&) { return checkChanges(std::get<ColorChanges>(value)); },
              [](const auto&) { return Failure{}; }},
        field.kind);
}

} // namespace kamuro
