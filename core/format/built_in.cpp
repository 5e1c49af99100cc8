#include "core/format/built_in.h"

#include "core/base/files.h"
#include "core/format/kamuro_text.h"
#include <QDir>

namespace kamuro {
namespace {

KamuroFile readResource(const QString& path)
{
    Result<KamuroFile> file = parseKamuroText(*readText(path));
    // The files are built in, so an error here is a bug that the user cannot fix.
    if (!file || !file->warnings.isEmpty())
        qFatal("%s: %s", qUtf8Printable(path),
               qUtf8Printable(file ? file->warnings.first() : file.error().message));
    return std::move(*file);
}

} // namespace

const QList<PresetRef>& builtInPresets()
{
    static const auto presets = [] {
        QList<PresetRef> all;
        for (const QFileInfo& entry :
             QDir(QStringLiteral(":/presets")).entryInfoList(QDir::Files, QDir::Name))
            all.append(readResource(entry.filePath()).presets());
        return all;
    }();
    return presets;
}

const QList<PresetRef>& builtInStyles()
{
    static const QList<PresetRef> styles =
        readResource(QStringLiteral(":/styles/built-in.kpreset")).presets();
    return styles;
}

QStringList exampleNames()
{
    return QDir(QStringLiteral(":/shows")).entryList(QDir::Files, QDir::Name);
}

Show exampleShow(const QString& name)
{
    return std::get<Show>(readResource(":/shows/" + name).content);
}

Show demoShow()
{
    return exampleShow(exampleNames().first());
}

} // namespace kamuro
