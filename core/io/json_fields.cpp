#include "core/io/json_fields.h"

#include "core/model/names.h"
#include "core/model/tr.h"

#include <QJsonArray>

#include <algorithm>
#include <limits>

namespace kamuro {
namespace {

Result<Value> fromJson(const kind::Number& /*kind*/, const QJsonValue& json)
{
    if (!json.isDouble())
        return wrongType(Tr::tr("a number"), json);
    return Value(json.toDouble());
}

Result<Value> fromJson(const kind::Count& count, const QJsonValue& json)
{
    const double number = json.toDouble(0.5);
    if (number != std::floor(number))
        return wrongType(Tr::tr("a whole number"), json);
    if (auto failure = checkRange(number, count.range, Unit::None))
        return *failure;
    return Value(static_cast<int>(number));
}

Result<Value> fromJson(const kind::Toggle& /*kind*/, const QJsonValue& json)
{
    if (!json.isBool())
        return wrongType(Tr::tr("true or false"), json);
    return Value(json.toBool());
}

Result<Value> fromJson(const kind::Text& /*kind*/, const QJsonValue& json)
{
    if (!json.isString())
        return wrongType(Tr::tr("a text in quotes"), json);
    return Value(json.toString());
}

Result<Value> fromJson(const kind::Color& /*kind*/, const QJsonValue& json)
{
    // Eight digits are refused: Qt puts alpha first and the web puts it last.
    const QString text = json.toString().trimmed();
    const QColor color = QColor::fromString(text);
    if (!color.isValid() || color.alpha() != 255 || (text.startsWith(u'#') && text.size() > 7))
        return wrongType(Tr::tr("a colour such as \"#ff2050\""), json);
    return Value(Rgb::of(color));
}

Result<Value> fromJson(const kind::Choice& choice, const QJsonValue& json)
{
    const QString wanted = nameKey(json.toString()).replace(u' ', u'-').replace(u'_', u'-');
    QStringList keys;
    for (const kind::Choice::Option& option : choice.options)
        keys.append(QLatin1String(option.key));
    if (!keys.contains(wanted))
        return wrongType(Tr::tr("one of %1").arg(keys.join(u", ")), json);
    return Value(static_cast<int>(keys.indexOf(wanted)));
}

Result<Value> fromJson(const kind::Changes& /*kind*/, const QJsonValue& json)
{
    const QString wanted = Tr::tr("a list such as [{\"at\": 0.5, \"color\": \"#5258ff\"}]");
    if (!json.isArray())
        return wrongType(wanted, json);
    ColorChanges changes;
    for (const QJsonValue item : json.toArray()) {
        if (item.toObject().size() != 2 || !item[u"at"].isDouble())
            return wrongType(wanted, item);
        auto color = fromJson(kind::Color{}, item[u"color"]);
        if (!color)
            return color;
        changes.append({item[u"at"].toDouble(), std::get<Rgb>(*color)});
    }
    std::ranges::stable_sort(changes, {}, &ColorChange::at);
    return Value(changes);
}

QJsonValue toJson(const FieldSpec& field, const Value& value)
{
    if (const auto* choice = std::get_if<kind::Choice>(&field.kind))
        return QLatin1String(choice->options.at(std::get<int>(value)).key);
    return std::visit(
        Match{[](Automatic) { return QJsonValue(); },
              [](Rgb color) { return QJsonValue(color.color().name()); },
              [](const ColorChanges& changes) {
                  QJsonArray list;
                  for (const ColorChange& change : changes)
                      list.append(QJsonObject{{"at", change.at}, {"color", change.color.color().name()}});
                  return QJsonValue(list);
              },
              [](const auto& plain) { return QJsonValue(plain); }},
        value);
}

void putAt(QJsonObject& object, QStringView key, const QJsonValue& json)
{
    const qsizetype dot = key.indexOf(u'.');
    if (dot < 0) {
        object.insert(key, json);
        return;
    }
    QJsonObject inner = object.take(key.left(dot)).toObject();
    putAt(inner, key.mid(dot + 1), json);
    object.insert(key.left(dot), inner);
}

} // namespace

std::optional<Value> takeValue(JsonRecord& record, const FieldSpec& field)
{
    const QJsonValue json = record.take(field.key);
    if (json.isUndefined() || (field.canBeAutomatic && (json.isNull() || json.toString() == u"auto")))
        return {};
    const Result<Value> value =
        std::visit([&](const auto& kind) { return fromJson(kind, json); }, field.kind);
    if (const Failure failure = value ? checkValue(field, *value) : value.error()) {
        record.fail(field.key, failure->message);
        return {};
    }
    return *value;
}

void putValue(QJsonObject& object, const FieldSpec& field, const Value& value)
{
    const QJsonValue json = toJson(field, value);
    const bool empty = json == QJsonValue(QJsonArray()) || json == QJsonValue(QString());
    if (!empty)
        putAt(object, field.key, json);
}

} // namespace kamuro
