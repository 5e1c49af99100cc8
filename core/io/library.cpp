#include "core/io/library.h"

#include "core/io/files.h"
#include "core/io/kamuro_file.h"
#include "core/model/names.h"
#include "core/sim/extent.h"

#include <QCollator>
#include <QUuid>

#include <algorithm>

namespace kamuro {

Library::Library(const QString& folder, QObject* parent) : QObject(parent), m_folder(folder)
{
    QStringList names;
    for (const QFileInfo& found :
         m_folder.entryInfoList({QStringLiteral("*.kpreset")}, QDir::Files, QDir::Name)) {
        const Result<KamuroFile> file = readKamuroFile(found.filePath());
        if (!file) {
            m_problems.append(file.error().message);
            continue;
        }
        m_problems.append(file->warnings);
        for (const PresetRef& preset : file->presets()) {
            // Files copied in by hand may repeat a name.
            names.append(freeName(preset->name, names));
            m_entries.append({copyOf(*preset, names.last()), found.filePath()});
        }
    }
    sort();
}

void Library::sort()
{
    m_sorted.clear();
    for (const Entry& entry : std::as_const(m_entries))
        m_sorted.append(entry.preset);
    QCollator order;
    order.setNumericMode(true);
    std::ranges::sort(m_sorted, order, &Preset::name);
}

Failure Library::store(const Preset& preset)
{
    const PresetRef copy = copyOf(preset, preset.name);
    if (const PresetRef old = presetNamed(presets(), preset.name))
        return rewrite(entryOf(old->id), copy);
    // The name is the user's text, which no file system is asked to take.
    m_folder.mkpath(QStringLiteral("."));
    return rewrite({nullptr, m_folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".kpreset")},
                   copy);
}

Failure Library::rename(PresetId id, const QString& name)
{
    const Entry entry = entryOf(id);
    if (!entry.preset)
        return Error{tr("The library no longer has that preset.")};
    if (const PresetRef other = presetNamed(presets(), name); other && other->id != id)
        return Error{tr("The library already has a preset named “%1”.").arg(other->name)};
    return rewrite(entry, copyOf(*entry.preset, name));
}

Failure Library::remove(PresetId id)
{
    const Entry entry = entryOf(id);
    return entry.preset ? rewrite(entry, nullptr) : Failure{};
}

Library::Entry Library::entryOf(PresetId id) const
{
    const auto found = std::ranges::find(m_entries, id, [](const Entry& entry) { return entry.preset->id; });
    return found == m_entries.end() ? Entry{} : *found;
}

Failure Library::rewrite(const Entry& entry, const PresetRef& replacement)
{
    QList<Entry> entries = m_entries;
    entries.removeIf([&](const Entry& other) { return other.preset == entry.preset; });
    if (replacement) {
        if (const Result<PresetRef> checked = checkedPreset(*replacement); !checked)
            return checked.error();
        entries.append({replacement, entry.path});
    }
    QList<PresetRef> inFile;
    for (const Entry& other : std::as_const(entries)) {
        if (other.path == entry.path)
            inFile.append(other.preset);
    }
    if (!inFile.isEmpty()) {
        if (auto failure = savePresets(entry.path, inFile))
            return failure;
    } else if (QFile file(entry.path); file.exists() && !file.remove()) {
        return Error{aboutFile(entry.path, file.errorString())};
    }
    m_entries = entries;
    sort();
    emit changed();
    return {};
}

} // namespace kamuro
