#include "core/base/files.h"
#include "core/format/json_fields.h"
#include "core/format/pack.h"
#include "core/model/show/show.h"
#include "docs/generator/pages.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace kamuro::manual {
namespace {

QString valuesOf(const FieldSpec& field)
{
    if (const std::optional<kind::Number> number = numberOf(field)) {
        return QString::number(number->range.min, 'g', 12) + " to " +
               QString::number(number->range.max, 'g', 12) +
               unitSuffix(number->unit == Unit::Fraction ? Unit::None : number->unit);
    }
    return std::visit<QString>(
        Visitor{[](const kind::Choice& choice) {
                    QStringList keys;
                    for (const kind::Choice::Option& option : choice.options)
                        keys.append(QStringLiteral("`%1`").arg(option.key));
                    return keys.join(u", ");
                },
                [](const kind::Text& text) {
                    return QStringLiteral("text, up to %1 characters").arg(text.maxLength);
                },
                [](const kind::Toggle&) { return QStringLiteral("`true`, `false`"); },
                [](const kind::KeyList& keys) {
                    return "a list of `[time, value]`, with values from " + valuesOf({.kind = keys.value});
                },
                [](const kind::Path&) { return QStringLiteral("a path"); },
                [](const kind::Place&) { return QStringLiteral("`[x, y, z]` in metres"); },
                [](const kind::Color&) { return QStringLiteral("a colour"); },
                [](const auto&) { return QStringLiteral("see [Files](files.md#lists)"); }},
        field.kind);
}

template <class Owner>
QString rowsOf(const Fields<Owner>& table, const Owner& blank,
               const std::function<bool(const FieldSpec&)>& wanted)
{
    QString rows;
    for (const Field<Owner>& entry : table) {
        if (!entry.exists(blank) || !wanted(entry))
            continue;
        FieldSpec flat = entry;
        flat.key = QStringLiteral("value");
        QJsonObject holder;
        putValue(holder, flat, entry.get(blank));
        const QString json =
            QString::fromUtf8(
                QJsonDocument(QJsonArray{holder.value(flat.key)}).toJson(QJsonDocument::Compact))
                .mid(1)
                .chopped(1);
        const QString byDefault = entry.canBeAutomatic ? QStringLiteral("automatic")
                                  : holder.isEmpty()   ? QStringLiteral("none")
                                                       : u'`' + json + u'`';
        rows += QStringLiteral("| `%1` | %2 | %3 | %4 |\n")
                    .arg(entry.key, valuesOf(entry), byDefault, entry.tooltip);
    }
    return rows;
}

QString tableOf(const QString& heading, const QString& rows)
{
    return rows.isEmpty()
               ? QString()
               : u'\n' + heading + "\n\n| key | values | default | meaning |\n|---|---|---|---|\n" + rows;
}

} // namespace

Result<> writeFields(const QDir& docs)
{
    const auto any = [](const FieldSpec&) { return true; };
    const auto ofEveryShape = [](const FieldSpec& field) {
        return QStringList{"type", "body", "thickness", "rotation", "tilt", "turn", "flipped"}.contains(
            field.key);
    };
    QString page = QStringLiteral(
        "# Fields\n\nEvery key of a [show or preset file](files.md). A dot stands for an object: "
        "`sparks.life` is "
        "`\"sparks\": {\"life\": …}`.\n`./dev docs` makes this page from the program's field tables.\n");
    page += tableOf("## Show", rowsOf(settingsFields(), {}, any));
    page += tableOf("## Position", rowsOf(positionFields(), {}, any));
    page += tableOf("## A group in `groups`", rowsOf(groupFields(), {}, any));
    page += tableOf("## Structure", rowsOf(structureFields(), {}, any));
    page += tableOf("## A key in `camera.keys`", rowsOf(cameraKeyFields(), {}, any));
    page += tableOf("## A view in `camera.views`", rowsOf(viewFields(), {}, any));
    page += tableOf("## A set in `sets`", rowsOf(setFields(), {}, any));
    page += tableOf("## A title in `titles`", rowsOf(titleFields(), {}, any));
    page += tableOf("## A price in `prices`", rowsOf(priceFields(), {}, any));
    page += tableOf("## Marker", rowsOf(markerFields(), {}, any));
    page += tableOf("## A song in `music`", rowsOf(songFields(), {}, any));
    page += tableOf("## Cue", rowsOf(cueFields(), {}, any));
    page += tableOf("## A block, besides the `time`, `seed` and colours of a cue",
                    rowsOf<Cue>(cueFields(), Block(), [](const FieldSpec& field) {
                        return findField(cueFields(), Cue(), field.key) == nullptr;
                    }));
    page += tableOf("## Pattern", rowsOf(patternFields(), {}, any));
    page +=
        tableOf("## A pattern's cue, in place of `time`",
                rowsOf(patternCueFields(), {}, [](const FieldSpec& field) { return field.key == u"beat"; }));
    page += tableOf("## A preset file's `pack`", rowsOf(packFields(), {}, any));
    page += tableOf("## Preset", rowsOf(presetFields(), {}, any));
    page += tableOf("## Layer", rowsOf(layerFields(), {}, [](const FieldSpec& field) {
                        return !field.key.startsWith(u"shape.");
                    }));
    page += tableOf("## A morph, beside the keys of its figure", rowsOf(transitionFields(), {}, any));
    page += tableOf("## A layer's `shape`", rowsOf(shapeFields(), {}, ofEveryShape));
    for (std::size_t type = 0; type < shapeTypes().options.size(); ++type)
        page += tableOf(QStringLiteral("### `%1`").arg(shapeTypes().withValue(type)->key),
                        rowsOf(shapeFields(), {alternativeAt<Form>(type)}, std::not_fn(ofEveryShape)));
    return writeFile(docs.filePath(QStringLiteral("fields.md")), page.toUtf8());
}

} // namespace kamuro::manual
