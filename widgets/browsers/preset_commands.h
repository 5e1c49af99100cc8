#pragma once

#include "core/base/notifier.h"
#include "core/store/kamuro_file.h"
#include "widgets/browsers/preset_browser.h"

namespace kamuro {

/// The commands on whole presets, with their dialogs.
class PresetCommands : public QObject {
    Q_OBJECT

public:
    PresetCommands(Notifier& notifier, Selection& selection, PresetEditor& presetEditor, Library& library,
                   PresetBrowser& browser);

    /// For the Preset menu; null stands for a separator.
    const QList<QAction*>& menu() const { return m_menu; }
    QAction* makeUniqueAction() const { return m_makeUnique; }
    QAction* variationsAction() const { return m_variations; }
    QAction* saveAction() const { return m_save; }
    void importFile(const QString& path);

private:
    using Shelf = PresetBrowser::Shelf;

    void refresh();
    void add(const QString& label, const Preset& preset);
    void save();
    void rename();
    void remove();
    /// Adds import and export, and gives the browser its commands.
    void offerExchange(QAction* create, const QList<QAction*>& onPresets);
    void take(const std::function<Result<KamuroFile>(const Progress&)>& read);
    void exportStars(const QString& filter, const char* ending,
                     QByteArray (*write)(const ResolvedPreset&, const Launch&));
    QList<PresetRef> chosen() const;
    void exportPresets(const QList<PresetRef>& presets, const Pack& pack = {});
    void exportPack(const QList<PresetRef>& presets);
    /// Stores them in the library, asking once what to do about names that are taken. Returns the name of the
    /// last one that was stored, if any was.
    QString saveToLibrary(const QList<PresetRef>& presets);

    Notifier& m_notifier;
    Selection& m_selection;
    PresetEditor& m_presetEditor;
    Library& m_library;
    PresetBrowser& m_browser;
    QAction* m_rename;
    QAction* m_delete;
    QAction* m_makeUnique;
    QAction* m_save;
    QAction* m_variations;
    QAction* m_export;
    QAction* m_exportLibrary;
    QList<QAction*> m_menu;
};

} // namespace kamuro
