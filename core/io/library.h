#pragma once

#include "core/model/preset.h"

#include <QDir>
#include <QObject>

namespace kamuro {

/// The user's own presets: a folder with a file for each, so that damage to one costs no other.
class Library : public QObject {
    Q_OBJECT

public:
    explicit Library(const QString& folder, QObject* parent = nullptr);

    /// In order of name.
    const QList<PresetRef>& presets() const { return m_sorted; }
    /// What could not be read from the folder.
    const QStringList& problems() const { return m_problems; }

    /// Keeps a copy, in place of the preset of that name if there is one.
    Failure store(const Preset& preset);
    Failure rename(PresetId id, const QString& name);
    Failure remove(PresetId id);

signals:
    void changed();

private:
    struct Entry {
        PresetRef preset;
        QString path;
    };

    /// Writes the file of `entry` again, with `replacement` or nothing in its place.
    Failure rewrite(const Entry& entry, const PresetRef& replacement);
    Entry entryOf(PresetId id) const;
    void sort();

    QDir m_folder;
    QList<Entry> m_entries;
    QList<PresetRef> m_sorted;
    QStringList m_problems;
};

} // namespace kamuro
