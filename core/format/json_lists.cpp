#include "core/format/json_lists.h"

#include "core/base/tr.h"
#include "core/format/json_record.h"

#include <QJsonArray>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace kamuro {
namespace {

std::optional<Rgb> colorIn(const QJsonValue& json)
{
    // Eight digits are refused: Qt puts alpha first and the web puts it last.
    const QString text = json.toString().trimmed();
    const QColor color = QColor::fromString(text);
    if (!color.isValid() || color.alpha() != 255 || (text.startsWith(u'#') && text.size() > 7))
        return {};
    return Rgb::of(color);
}

bool hasOnly(const QJsonValue& json, const QStringList& keys)
{
    return json.isObject() && std::ranges::all_of(json.toObject().keys(),
                                                  [&](const QString& key) { return keys.contains(key); });
}

std::optional<ColorChange> changeIn(const QJsonValue& json)
{
    const std::optional<Rgb> color = colorIn(json[u"color"]);
    if (!hasOnly(json, {"at", "color"}) || !json[u"at"].isDouble() || !color)
        return {};
    return ColorChange{json[u"at"].toDouble(), *color};
}

std::optional<Contour> contourIn(const QJsonValue& json)
{
    static const QRegularExpression gaps(QStringLiteral("[\\s,]+"));
    const bool hasDepth = json[u"points"].isUndefined();
    const QString key = hasDepth ? QStringLiteral("points3d") : QStringLiteral("points");
    const qsizetype axes = hasDepth ? 3 : 2;
    const QStringList numbers = json[key].toString().split(gaps, Qt::SkipEmptyParts);
    Contour contour{{}, colorIn(json[u"color"])};
    bool readable = hasOnly(json, {key, "color"}) && (contour.color || json[u"color"].isUndefined()) &&
                    !numbers.isEmpty() && numbers.size() % axes == 0;
    const auto numberAt = [&](qsizetype index) { return readable ? numbers[index].toDouble(&readable) : 0; };
    for (qsizetype index = 0; readable && index < numbers.size(); index += axes)
        contour.points.push_back({numberAt(index), numberAt(index + 1), hasDepth ? numberAt(index + 2) : 0});
    return readable ? std::optional(contour) : std::nullopt;
}

/// Reads contours of one point each, of which a stipple has thousands.
std::optional<Outline> dotsIn(const QJsonValue& json)
{
    const std::optional<Contour> places = contourIn(QJsonObject{{"points", json[u"dots"]}});
    const QStringList colors = json[u"colors"].toString().split(u' ', Qt::SkipEmptyParts);
    const bool hasColors = !json[u"colors"].isUndefined();
    if (!hasOnly(json, {"dots", "colors"}) || !places ||
        (hasColors && colors.size() != std::ssize(places->points)))
        return {};
    Outline dots;
    for (const Vec3& place : places->points) {
        dots.append({{place}, hasColors ? colorIn(colors[dots.size()]) : std::nullopt});
        if (hasColors && !dots.last().color)
            return {};
    }
    return dots;
}

std::optional<Outline> linesIn(const QJsonValue& json)
{
    if (!json[u"dots"].isUndefined())
        return dotsIn(json);
    const std::optional<Contour> contour = contourIn(json);
    return contour ? std::optional(Outline{*contour}) : std::nullopt;
}

std::optional<CurvePoint> curvePointIn(const QJsonValue& json)
{
    if (json.toArray().size() != 2 || !json[0].isDouble() || !json[1].isDouble())
        return {};
    return CurvePoint{json[0].toDouble(), json[1].toDouble()};
}

std::optional<Tube> tubeIn(const QJsonValue& json)
{
    const QJsonObject object = json.toObject();
    const Tube tube{object[u"time"].toDouble(), object[u"angle"].toDouble(),
                    object[u"effect"].toInt(object.contains(u"effect") ? 0 : 1)};
    const bool numbers =
        std::all_of(object.begin(), object.end(), [](const QJsonValue& value) { return value.isDouble(); });
    return hasOnly(json, {"time", "angle", "effect"}) && numbers ? std::optional(tube) : std::nullopt;
}

/// An entry may stand for several items.
template <class Entry, class Item = Entry>
Result<Value> listIn(const QJsonValue& json, std::optional<Entry> (*itemIn)(const QJsonValue&),
                     const char* example)
{
    const QString wanted = Tr::tr("a list such as %1").arg(QLatin1String(example));
    if (!json.isArray())
        return wrongType(wanted, json);
    QList<Item> items;
    for (const QJsonValue entry : json.toArray()) {
        const std::optional<Entry> item = itemIn(entry);
        if (!item)
            return wrongType(wanted, entry);
        items.append(*item);
    }
    return Value(items);
}

} // namespace

Result<Value> fromJson(const kind::Color& /*kind*/, const QJsonValue& json)
{
    const std::optional<Rgb> color = colorIn(json);
    if (!color)
        return wrongType(Tr::tr("a colour such as \"#ff2050\""), json);
    return Value(*color);
}

Result<Value> fromJson(const kind::Colors& /*kind*/, const QJsonValue& json)
{
    return listIn(json, colorIn, R"(["#ff002f", "#5258ff"])");
}

Result<Value> fromJson(const kind::Changes& /*kind*/, const QJsonValue& json)
{
    Result<Value> changes = listIn(json, changeIn, R"([{"at": 0.5, "color": "#5258ff"}])");
    if (changes)
        std::ranges::stable_sort(std::get<ColorChanges>(*changes), {}, &ColorChange::at);
    return changes;
}

Result<Value> fromJson(const kind::Curves& /*kind*/, const QJsonValue& json)
{
    LifeCurves curves;
    QStringList keys;
    bool readable = true;
    for (const LifeCurveRole& role : lifeCurveRoles()) {
        keys.append(role.key);
        const QJsonValue list = json[keys.last()];
        readable = readable && (list.isArray() || list.isUndefined());
        for (const QJsonValue entry : list.toArray()) {
            const std::optional<CurvePoint> point = curvePointIn(entry);
            readable = readable && point;
            (curves.*role.member).append(point.value_or(CurvePoint()));
        }
        std::ranges::stable_sort(curves.*role.member, {}, &CurvePoint::at);
    }
    if (!readable || !hasOnly(json, keys))
        return wrongType(Tr::tr("curves such as %1")
                             .arg(R"({"brightness": [[0, 1], [1, 0.2]], "size": [], "sparks": []})"),
                         json);
    return Value(curves);
}

Result<Value> fromJson(const kind::KeyList& /*kind*/, const QJsonValue& json)
{
    return listIn(json, curvePointIn, "[[0, 1], [0.4, 1.2]]");
}

Result<Value> fromJson(const kind::Lines& /*kind*/, const QJsonValue& json)
{
    return listIn<Outline, Contour>(json, linesIn, R"([{"points": "0,0 1,0.5", "color": "#5258ff"}])");
}

Result<Value> fromJson(const kind::TubeList& /*kind*/, const QJsonValue& json)
{
    return listIn(json, tubeIn, R"([{"time": 0.5, "angle": -20, "effect": 1}])");
}

Result<Value> fromJson(const kind::Letters& /*kind*/, const QJsonValue& json)
{
    const QJsonObject object = json.toObject();
    Sliders sliders;
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        if (entry->isDouble() && entry.key().size() == 1)
            sliders.insert(entry.key(), entry->toDouble());
    }
    if (!json.isObject() || sliders.size() != object.size())
        return wrongType(Tr::tr("a number for each letter, such as {\"a\": 2}"), json);
    return Value(sliders);
}

Result<Value> fromJson(const kind::Place& /*kind*/, const QJsonValue& json)
{
    if (json.toArray().size() != 3 || !json[0].isDouble() || !json[1].isDouble() || !json[2].isDouble())
        return wrongType(Tr::tr("three numbers in [ ]"), json);
    return Value(Vec3{json[0].toDouble(), json[1].toDouble(), json[2].toDouble()});
}

Result<Value> fromJson(const kind::TimeList& /*kind*/, const QJsonValue& json)
{
    if (!json.isArray())
        return wrongType(Tr::tr("a list of seconds"), json);
    Times times;
    for (const auto& item : json.toArray()) {
        if (!item.isDouble())
            return wrongType(Tr::tr("a number"), item);
        times.append(item.toDouble());
    }
    return Value(times);
}

QJsonValue toJson(Vec3 place)
{
    return QJsonArray{place.x, place.y, place.z};
}

QJsonValue toJson(double seconds)
{
    return seconds;
}

QJsonValue toJson(Rgb color)
{
    return color.color().name();
}

QJsonValue toJson(const ColorChange& change)
{
    return QJsonObject{{"at", change.at}, {"color", toJson(change.color)}};
}

QJsonValue toJson(const CurvePoint& point)
{
    return QJsonArray{point.at, point.value};
}

QJsonValue toJson(const Contour& contour)
{
    // As one text, as in SVG: a list of numbers would take a line of the file for each.
    const auto exact = [](double number) {
        return QString::number(number, 'f', QLocale::FloatingPointShortest);
    };
    const bool hasDepth = std::ranges::any_of(contour.points, [](Vec3 point) { return point.z != 0; });
    QStringList points;
    for (const Vec3& point : contour.points)
        points.append(exact(point.x) + u',' + exact(point.y) +
                      (hasDepth ? u',' + exact(point.z) : QString()));
    QJsonObject object{{hasDepth ? "points3d" : "points", points.join(u' ')}};
    if (contour.color)
        object.insert(u"color", toJson(*contour.color));
    return object;
}

QJsonValue toJson(const Outline& outline)
{
    constexpr qsizetype fewestDots = 8;
    QJsonArray list;
    for (auto first = outline.begin(); first != outline.end();) {
        const auto end = std::find_if_not(first, outline.end(), [&](const Contour& contour) {
            return contour.points.size() == 1 && contour.points.front().z == 0 &&
                   contour.color.has_value() == first->color.has_value();
        });
        if (end - first < fewestDots) {
            list.append(toJson(*first));
            ++first;
            continue;
        }
        Contour places;
        QStringList colors;
        for (; first != end; ++first) {
            places.points.push_back(first->points.front());
            if (first->color)
                colors.append(toJson(*first->color).toString());
        }
        QJsonObject dots{{"dots", toJson(places)[u"points"]}};
        if (!colors.isEmpty())
            dots.insert(u"colors", colors.join(u' '));
        list.append(dots);
    }
    return list;
}

QJsonValue toJson(const LifeCurves& curves)
{
    QJsonObject object;
    for (const LifeCurveRole& role : lifeCurveRoles()) {
        QJsonArray points;
        for (const CurvePoint& point : curves.*role.member)
            points.append(toJson(point));
        if (!points.isEmpty())
            object.insert(QLatin1String(role.key), points);
    }
    return object;
}

QJsonValue toJson(const Tube& tube)
{
    return QJsonObject{{"time", tube.time}, {"angle", tube.angle}, {"effect", tube.effect}};
}

QJsonValue toJson(const Sliders& sliders)
{
    QJsonObject object;
    for (const auto [letter, value] : sliders.asKeyValueRange())
        object.insert(letter, value);
    return object;
}

} // namespace kamuro
