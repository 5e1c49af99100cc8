#include "core/format/kamuro_text.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/format/json_fields.h"
#include "core/format/migrations.h"
#include "core/format/preset_json.h"
#include "core/format/show_json.h"
#include "core/schedule/validate.h"
#include <QJsonArray>
#include <QJsonDocument>

namespace kamuro {
namespace {

constexpr QStringView showFormat = u"kamuro-show";
constexpr QStringView patternsFormat = u"kamuro-patterns";
constexpr QStringView presetsFormat = u"kamuro-presets";

const Fields<Pack>& fieldsUnderPack()
{
    static const auto fields = [] {
        Fields<Pack> table;
        addPart(table, QStringLiteral("pack."), packFields(), [](const Pack& pack) { return &pack; });
        return table;
    }();
    return fields;
}

void checkVersion(JsonRecord& file)
{
    const QString key = QStringLiteral("version");
    const QJsonValue version = file.take(key);
    if (version.toDouble() > formatVersion()) {
        file.fail(key,
                  Tr::tr("the file is of version %1, from a newer Kamuro; this one reads up to version %2")
                      .arg(version.toDouble())
                      .arg(formatVersion()));
    } else if (!version.isUndefined() && version.toInt() < 1) {
        file.fail(key, wrongType(Tr::tr("a whole number from 1"), version).message);
    }
}

QByteArray textOf(QJsonObject object, QStringView format)
{
    object.insert(u"format", format.toString());
    object.insert(u"version", formatVersion());
    const QByteArray indented = QJsonDocument(object).toJson();
    return indented.size() <= limits::showBytes ? indented
                                                : QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace

Result<KamuroFile> parseKamuroText(const QString& text, const Progress& progress)
{
    const Result<QJsonObject> object = parseJsonObject(text);
    if (!object)
        return object.error();
    ReadMessages findings;
    const int version = object->value(u"version").toInt(1);
    JsonRecord file(migrated(*object, version), {}, findings);
    // The key is only for text editors. Taking it avoids a warning about an unknown key.
    file.take(QStringLiteral("$schema"));
    const QString formatKey = QStringLiteral("format");
    const QString format = file.takeText(formatKey);
    if (format != showFormat && format != presetsFormat && format != patternsFormat) {
        file.fail(formatKey, Tr::tr("this is not a Kamuro file, whose \"format\" is \"%1\" or \"%2\"")
                                 .arg(showFormat, presetsFormat));
    }
    checkVersion(file);

    const bool isPatterns = format == patternsFormat;
    const bool isShow = format == showFormat || isPatterns;
    const Show show =
        isShow ? readShow(file, version, progress) : Show{.presets = readPresets(file, progress)};
    if (!isShow && show.presets.isEmpty())
        file.fail(QStringLiteral("presets"), Tr::tr("the file holds no presets"));
    Pack pack;
    if (!isShow)
        readFields(file, fieldsUnderPack(), pack);
    if (isPatterns && show.patterns.isEmpty())
        file.fail(QStringLiteral("patterns"), Tr::tr("the file holds no patterns"));
    file.finish();
    if (!progress.report(1))
        return cancelled();
    if (const Result<> result = findings.result ? validate(show) : findings.result; !result)
        return result.error();
    if (isShow)
        return KamuroFile{show, findings.warnings, isPatterns};
    return KamuroFile{show.presets, findings.warnings, false, pack};
}

QByteArray showText(const Show& show)
{
    return textOf(showToJson(show), showFormat);
}

QByteArray patternsText(Show show)
{
    show.structures.clear();
    show.groups.clear();
    show.cues = {};
    const QJsonObject whole = showToJson(show);
    QJsonObject object;
    for (const char* key : {"positions", "aliases", "presets", "patterns"})
        object.insert(QLatin1String(key), whole[QLatin1String(key)]);
    return textOf(object, patternsFormat);
}

QByteArray presetsText(const QList<PresetRef>& presets, const Pack& pack)
{
    QJsonObject object = writeFields(fieldsUnderPack(), pack);
    object.insert(u"presets", presetsToJson(presets));
    return textOf(object, presetsFormat);
}

} // namespace kamuro
