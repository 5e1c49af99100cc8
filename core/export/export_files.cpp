#include "core/export/export_files.h"

#include "core/base/destination.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace kamuro {
namespace {

QRegularExpressionMatch placeIn(const QString& name)
{
    static const QRegularExpression place(QStringLiteral("%(0[1-9])?d"));
    return place.match(name);
}

Result<> checkBeside(const ExportPlan& plan, const QString& name)
{
    const Result<> result = checkDestination(QFileInfo(plan.path).dir().filePath(name), plan.inputs);
    return result ? result : Error{aboutFile(name, result.error().message)};
}

Result<> checkSequenceFiles(const ExportPlan& plan)
{
    if (Result<> result = checkSystemAllows(plan.path); !result)
        return result;
    QStringList later;
    const QMap<int, QString> old = framesOnDisk(plan.path);
    for (const auto [number, name] : old.asKeyValueRange()) {
        if (Result<> result = checkBeside(plan, name); !result)
            return result;
        if (number >= plan.times.count())
            later.append(name);
    }
    if (later.isEmpty() || plan.replacesSequence)
        return {};
    constexpr int mostNamed = 8;
    const QString names =
        later.size() <= mostNamed ? later.join(u", ") : later.first() + " … " + later.last();
    return Error{
        Tr::tr(
            "frames of an earlier sequence would stay in this one: %1; remove them, or choose another name")
            .arg(names)};
}

Result<> checkSpriteSheetFiles(const ExportPlan& plan)
{
    const QString name = descriptionNameFor(plan.path);
    const QString path = QFileInfo(plan.path).dir().filePath(name);
    if (Result<> result = checkBeside(plan, name); !result || !QFileInfo::exists(path))
        return result;
    const Result<QByteArray> bytes = readBytes(path);
    const QJsonObject old = QJsonDocument::fromJson(bytes ? *bytes : QByteArray()).object();
    if (old[u"image"].isString() && old.contains(u"frames") && old[u"fps"].isDouble())
        return {};
    return Error{
        Tr::tr("its JSON would replace “%1”, which is not that of a sprite sheet; choose another name")
            .arg(name)};
}

Result<> checkEachFile(const ExportPlan& plan)
{
    if (plan.layout() == ExportLayout::Sequence)
        return checkSequenceFiles(plan);
    if (const QDir folder = QFileInfo(realPath(plan.path)).dir(); !folder.exists())
        return Error{Tr::tr("there is no folder %1").arg(QDir::toNativeSeparators(folder.path()))};
    const Result<> result = checkDestination(plan.path, plan.inputs);
    return result && plan.layout() == ExportLayout::SpriteSheet ? checkSpriteSheetFiles(plan) : result;
}

} // namespace

bool isSequencePattern(const QString& path)
{
    return placeIn(QFileInfo(path).fileName()).hasMatch();
}

QString numbered(QString name, int frame)
{
    const QRegularExpressionMatch place = placeIn(name);
    return name.replace(place.capturedStart(), place.capturedLength(),
                        QString::number(frame).rightJustified(place.captured(1).toInt(), u'0'));
}

QMap<int, QString> framesOnDisk(const QString& pattern)
{
    const QString form = QFileInfo(pattern).fileName();
    const QRegularExpressionMatch place = placeIn(form);
    const qsizetype around = form.size() - place.capturedLength();
    QMap<int, QString> frames;
    for (const QString& name :
         QFileInfo(pattern).dir().entryList(QDir::AllEntries | QDir::Hidden | QDir::System, QDir::Unsorted)) {
        const int number = name.mid(place.capturedStart(), name.size() - around).toInt();
        if (number >= 0 && numbered(form, number) == name)
            frames.insert(number, name);
    }
    return frames;
}

QString descriptionNameFor(const QString& sheetPath)
{
    return QFileInfo(sheetPath).completeBaseName() + ".json";
}

QString freePathFor(const ExportPlan& plan, const QString& folder, const QString& name, QStringList& taken)
{
    const bool isSequence = plan.layout() == ExportLayout::Sequence;
    const auto pathOf = [&](const QString& stem) {
        return QDir(folder).filePath(stem + (isSequence ? "-%04d" : "") + plan.formatInfo().ending);
    };
    taken.append(freeStem(fileNameFor(QString(name).replace(u'%', u'_'), ""), [&](const QString& stem) {
        const QString path = pathOf(stem);
        const bool hasDescription =
            plan.layout() == ExportLayout::SpriteSheet && QDir(folder).exists(descriptionNameFor(path));
        return taken.contains(stem, Qt::CaseInsensitive) || hasDescription ||
               (isSequence ? !framesOnDisk(path).isEmpty() : QFileInfo::exists(path));
    }));
    return pathOf(taken.last());
}

Result<> checkFiles(const ExportPlan& plan)
{
    const Result<> result = checkEachFile(plan);
    return result ? result : notSaved(plan.path, result.error().message);
}

} // namespace kamuro
