#include "core/store/pattern_library.h"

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
    for (const auto& [path, stamp] : m_folder.files()) {
        if (const auto old = std::ranges::find(known, path, &Entry::path);
            old != known.end() && old->stamp == stamp) {
            m_entries.append(*old);
            continue;
        }
        if (m_unreadable.value(path) == stamp)
            continue;
        const Result<KamuroFile> file = readKamuroFile(path);
        if (file && file->isPatterns) {
            m_entries.append({path, stamp, *file->show()});
            problems.append(file->warnings);
        } else {
            m_unreadable.insert(path, stamp);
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

    if (const Result<> result = savePatterns(m_folder.freePathFor(name), excerpt); !result)
        return result.error();
    reload();
    return name;
}

Result<> PatternLibrary::remove(const QString& path)
{
    if (Result<> result = LibraryFolder::moveToTrash(path, QFileInfo(path).fileName()); !result)
        return result;
    reload();
    return {};
}

} // namespace kamuro
