#include "core/format/json_fields.h"

#include "core/base/tr.h"
#include "core/format/json_lists.h"
#include "core/model/show/names.h"

#include <QJsonArray>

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
    if (auto result = checkRange(number, count.range); !result)
        return result.error();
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

Result<Value> fromJson(const kind::Path& /*kind*/, const QJsonValue& json)
{
    return fromJson(kind::Text{}, json);
}

Result<Value> fromJson(const kind::Choice& choice, const QJsonValue& json)
{
    const QString wanted = nameKey(json.toString()).replace(u' ', u'-').replace(u'_', u'-');
    const kind::Choice::Option* option = choice.withKey(wanted);
    if (option == nullptr)
        return wrongType(Tr::tr("one of %1").arg(choice.keys().join(u", ")), json);
    return Value(option->value);
}

QJsonValue jsonOf(const FieldSpec& field, const Value& value)
{
    if (const auto* choice = std::get_if<kind::Choice>(&field.kind);
        choice != nullptr && value != Value(Automatic{}))
        return QLatin1String(choice->withValue(std::get<int>(value))->key);
    return std::visit(Visitor{[](Automatic) { return QJsonValue("auto"); },
                              [](Rgb color) { return toJson(color); },
                              [](Vec3 place) { return toJson(place); },
                              [](const Outline& outline) { return toJson(outline); },
                              [](const Sliders& sliders) { return toJson(sliders); },
                              [](const LifeCurves& curves) { return toJson(curves); },
                              []<class Item>(const QList<Item>& items) {
                                  QJsonArray list;
                                  for (const Item& item : items)
                                      list.append(toJson(item));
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
    if (json.isUndefined())
        return {};
    if (field.canBeAutomatic && (json.isNull() || json.toString() == u"auto"))
        return Automatic{};
    const Result<Value> value =
        std::visit([&](const auto& kind) { return fromJson(kind, json); }, field.kind);
    if (const Result<> result = value ? checkValue(field, *value) : value.error(); !result) {
        record.fail(field.key, result.error().message);
        return {};
    }
    return *value;
}

void putValue(QJsonObject& object, const FieldSpec& field, const Value& value)
{
    const QJsonValue json = jsonOf(field, value);
    if (json != QJsonValue(QJsonArray()) && json != QJsonValue(QJsonObject()))
        putAt(object, field.key, json);
}

void putEvenIfEmpty(QJsonObject& object, const FieldSpec& field, const Value& value)
{
    putAt(object, field.key, jsonOf(field, value));
}

} // namespace kamuro
