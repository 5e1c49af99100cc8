#include "core/store/pattern_library.h"

#include "core/base/destination.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/model/show/names.h"
#include "core/store/kamuro_file.h"

#include <QDir>

namespace kamuro {

QStringList PatternLibrary::reload()
{
    QStringList problems;
    const QList<Entry> known = std::exchange(m_entries, {});
    for (const QFileInfo& found : QDir(m_folder).entryInfoList({QStringLiteral("*.kpattern")}, QDir::Files,
                                                               QDir::Name | QDir::LocaleAware)) {
        const QString path = found.filePath();
        if (const auto old = std::ranges::find(known, path, &Entry::path);
            old != known.end() && old->modified == found.lastModified()) {
            m_entries.append(*old);
            continue;
        }
        if (m_unreadable.value(path) == found.lastModified())
            continue;
        const Result<KamuroFile> file = readKamuroFile(path);
        if (file && file->isPatterns) {
            m_entries.append({path, found.lastModified(), *file->show()});
            problems.append(file->warnings);
        } else {
            m_unreadable.insert(path, found.lastModified());
            problems.append(file ? aboutFile(path, Tr::tr("the file holds no patterns"))
                                 : file.error().message);
        }
    }
    return problems;
}

Result<QString> PatternLibrary::store(Show excerpt)
{
    reload();
    for (Pattern& pattern : excerpt.patterns)
        pattern.composed = false;
    const QByteArray text = patternsText(excerpt);
    QStringList taken;
    for (const Entry& entry : std::as_const(m_entries)) {
        taken.append(entry.show.patterns.first().name);
        if (taken.last() == excerpt.patterns.first().name && patternsText(entry.show) == text)
            return taken.last();
    }
    const QString name = freeName(excerpt.patterns.first().name, taken + patternNames(excerpt).mid(1));
    excerpt.patterns.first().name = name;
    QDir(m_folder).mkpath(QStringLiteral("."));
    if (const Result<> result =
            savePatterns(freePath(QDir(m_folder).filePath(fileNameFor(name, ".kpattern"))), excerpt);
        !result)
        return result.error();
    reload();
    return name;
}

Result<> PatternLibrary::remove(const QString& path)
{
    QFile file(path);
    if (!file.moveToTrash())
        return Error{Tr::tr("“%1” could not be put in the trash (%2), so it was kept.")
                         .arg(QFileInfo(path).fileName(), file.errorString())};
    reload();
    return {};
}

} // namespace kamuro
