#include "widgets/browsers/preset_commands.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/export/star_export.h"
#include "core/model/show/names.h"
#include "core/presets/preset_edits.h"
#include "core/text/shown_name.h"
#include "widgets/browsers/variations_dialog.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/prompts.h"

#include "core/base/destination.h"
#include "core/document/cue_commands.h"
#include "core/schedule/framing.h"
#include "core/schedule/schedule.h"
#include "widgets/browsers/pack_dialogs.h"
#include "widgets/browsers/removal.h"
#include "widgets/controls/waiting.h"
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace kamuro {
namespace {

QString presetFilter()
{
    return PresetCommands::tr("Kamuro presets (*.kpreset)");
}

QList<PresetRef> inPack(QList<PresetRef> presets, const Pack& pack)
{
    for (PresetRef& preset : presets)
        preset = preset->adjusted([&](Preset& own) { own.pack = pack.name; });
    return presets;
}

QString quotedNames(const QList<PresetRef>& presets)
{
    constexpr int mostNames = 8;
    QStringList names;
    for (const PresetRef& preset : presets.mid(0, mostNames))
        names.append(PresetCommands::tr("“%1”").arg(shownName(preset->name)));
    return names.join(u", ") + (presets.size() > mostNames ? QStringLiteral("…") : QString());
}

} // namespace

PresetCommands::PresetCommands(Notifier& notifier, Selection& selection, PresetEditor& presetEditor,
                               Library& library, PresetBrowser& browser)
    : QObject(&browser), m_notifier(notifier), m_selection(selection), m_presetEditor(presetEditor),
      m_library(library), m_browser(browser),
      m_rename(makeAction(this, "renamePreset", tr("&Rename…"), "rename", {Qt::Key_F2})),
      m_delete(makeAction(this, "deletePreset", tr("De&lete"), "delete")),
      m_makeUnique(makeAction(this, "makeUnique", tr("Make &unique"))),
      m_save(makeAction(this, "saveToLibrary", tr("&Save to library"), "library", {Qt::CTRL | Qt::Key_L})),
      m_variations(makeAction(this, "variations", tr("&Variations…"), "dice")),
      m_export(makeAction(this, "exportPresets", tr("&Export…"), "export")),
      m_exportLibrary(makeAction(this, "exportLibrary", tr("Export the &whole library…")))
{
    auto* create =
        makeAction(this, "newPreset", tr("&New preset"), "add", {Qt::CTRL | Qt::SHIFT | Qt::Key_N});
    auto* duplicate = makeAction(this, "duplicatePreset", tr("&Duplicate"), "duplicate");
    auto* favourite = makeAction(this, "favouritePreset", tr("Star or unstar as a &favourite"));
    m_makeUnique->setToolTip(
        tr("Give the selected cues a copy of their own, so that edits leave the others alone"));
    m_menu = {create,    duplicate, m_variations, m_rename, m_delete,
              favourite, nullptr,   m_makeUnique, m_save,   nullptr};
    create->setIconText(tr("New"));
    offerExchange(create, {duplicate, m_rename, m_delete, favourite, m_save});

    connect(favourite, &QAction::triggered, this, [this] {
        for (const PresetRef& preset : chosen())
            m_browser.favourites().toggle(*preset);
    });
    connect(create, &QAction::triggered, this, [this] { add(tr("New preset"), newShell()); });
    connect(duplicate, &QAction::triggered, this, [this] {
        const PresetRef original = m_presetEditor.preset();
        add(tr("Duplicate preset"), *copyOf(*original, freeName(original->name, {original->name})));
    });
    connect(m_variations, &QAction::triggered, this,
            [this] { VariationsDialog(m_presetEditor, m_browser.window()).exec(); });
    connect(m_rename, &QAction::triggered, this, &PresetCommands::rename);
    connect(m_delete, &QAction::triggered, this, &PresetCommands::remove);
    connect(m_makeUnique, &QAction::triggered, this,
            [this] { makeUnique(m_selection, *m_presetEditor.preset()); });
    connect(m_save, &QAction::triggered, this, &PresetCommands::save);
    connect(&browser, &PresetBrowser::selectionChanged, this, &PresetCommands::refresh);
    onChange(selection, SelectionPart::Cues, this, [this] { refresh(); });
    onChange(selection.document(), ShowPart::Cues | ShowPart::Patterns, this, [this] { refresh(); });
    refresh();
}

void PresetCommands::offerExchange(QAction* create, const QList<QAction*>& onPresets)
{
    auto* importing = makeAction(this, "importPresets", tr("&Import…"), "import");
    importing->setToolTip(tr("Import presets into your library"));
    auto* packing = makeAction(this, "exportPack", tr("Export as a pac&k…"));
    auto* copy =
        makeAction(this, "copyPresetText", tr("&Copy as text"), nullptr, {Qt::CTRL | Qt::SHIFT | Qt::Key_C});
    auto* paste = makeAction(this, "pastePresetText", tr("&Paste from text"), nullptr,
                             {Qt::CTRL | Qt::SHIFT | Qt::Key_V});
    auto* csv = makeAction(this, "exportStarsCsv", tr("Export star positions as CSV…"));
    auto* svg = makeAction(this, "exportStarsSvg", tr("Export star positions as SVG…"));
    m_menu += {importing, m_export, packing, m_exportLibrary, copy, paste, nullptr, csv, svg};
    m_browser.offer({create, importing, m_export}, onPresets + QList{m_export, packing, copy, paste});

    connect(importing, &QAction::triggered, this, [this] {
        if (const QString path = askFileToOpen(&m_browser, tr("Import presets"), presetFilter());
            !path.isEmpty())
            importFile(path);
    });
    connect(m_export, &QAction::triggered, this, [this] {
        if (chosen().size() > 1)
            exportPack(chosen());
        else
            exportPresets(chosen());
    });
    connect(packing, &QAction::triggered, this, [this] { exportPack(chosen()); });
    connect(m_exportLibrary, &QAction::triggered, this, [this] { exportPresets(m_library.presets()); });
    connect(copy, &QAction::triggered, this, [this] {
        QGuiApplication::clipboard()->setText(QString::fromUtf8(presetsText(chosen())));
        m_notifier.notify(tr("Copied %n preset(s) as text.", nullptr, static_cast<int>(chosen().size())));
    });
    connect(paste, &QAction::triggered, this, [this] {
        take([text = QGuiApplication::clipboard()->text()](const Progress& progress) {
            const Result<KamuroFile> pasted = parseKamuroText(text, progress);
            return pasted ? pasted : Error{tr("The clipboard: %1").arg(pasted.error().message)};
        });
    });
    connect(csv, &QAction::triggered, this, [this] { exportStars(tr("Tables (*.csv)"), ".csv", starsCsv); });
    connect(svg, &QAction::triggered, this,
            [this] { exportStars(tr("SVG pictures (*.svg)"), ".svg", starsSvg); });
}

QList<PresetRef> PresetCommands::chosen() const
{
    return m_browser.selection().size() > 1 ? m_browser.selection() : QList{m_presetEditor.preset()};
}

void PresetCommands::exportStars(const QString& filter, const char* ending,
                                 QByteArray (*write)(const ResolvedPreset&, const Launch&))
{
    const PresetRef preset = m_presetEditor.preset();
    const QString path =
        askFileToSave(&m_browser, tr("Export star positions"), filter, fileNameFor(preset->name, ending));
    if (!path.isEmpty() && succeeded(&m_browser, tr("Nothing was exported."),
                                     writeFile(path, write(*preset, firstCueOf(soloShow(preset)).launch),
                                               m_selection.document().inputs())))
        m_notifier.notify(tr("Exported the stars of “%1”.").arg(shownName(preset->name)));
}

void PresetCommands::refresh()
{
    const qsizetype selected = m_browser.shelf() == Shelf::BuiltIn ? 0 : m_browser.selection().size();
    m_rename->setEnabled(selected == 1);
    m_delete->setEnabled(selected > 0);
    m_export->setToolTip(plainTip(tr("Export %1 to a file").arg(quotedNames(chosen()))));
    m_exportLibrary->setEnabled(!m_library.presets().isEmpty());
    const int uses = m_selection.document().schedule().usesOf(m_presetEditor.preset()->id);
    m_makeUnique->setEnabled(uses > 1 &&
                             (uses > m_selection.cues().size() ||
                              uses > selectedUses(m_selection, m_presetEditor.preset()->id).size()));
}

void PresetCommands::add(const QString& label, const Preset& preset)
{
    m_presetEditor.addPreset(label, preset);
    m_browser.setShelf(Shelf::Show);
}

void PresetCommands::save()
{
    if (m_presetEditor.preset()->name.startsWith(newShell().name)) {
        const QString name =
            askName(&m_browser, tr("Save to library"), shownName(m_presetEditor.preset()->name));
        if (name.isEmpty() || !m_presetEditor.renamePreset(name))
            return;
    }
    saveToLibrary({m_presetEditor.preset()});
}

void PresetCommands::rename()
{
    const PresetRef preset = m_browser.selection().first();
    const QString name = askName(&m_browser, tr("Rename preset"), shownName(preset->name));
    if (name.isEmpty() || name == shownName(preset->name))
        return;
    if (m_browser.shelf() == Shelf::Show)
        m_presetEditor.renamePreset(name);
    else if (succeeded(&m_browser, tr("The preset was not renamed."), m_library.rename(preset->id, name)))
        m_presetEditor.choosePreset(presetNamed(m_library.presets(), name));
}

void PresetCommands::remove()
{
    const QList<PresetRef> presets = m_browser.selection();
    if (m_browser.shelf() == Shelf::Show) {
        const auto without = [&](Show show) {
            for (const PresetRef& preset : presets)
                show = withoutPreset(show, preset->id);
            return show;
        };
        removeFromShow(
            &m_browser, m_selection.document(),
            {tr("Delete preset"), tr("Delete %1 from this show?").arg(quotedNames(presets)), without});
    } else if (ask(&m_browser, tr("Delete %1 from your library?").arg(quotedNames(presets)),
                   tr("You can restore from the trash. Shows keep their own copies."), {tr("Delete")})) {
        for (const PresetRef& preset : presets) {
            if (!succeeded(&m_browser, tr("The preset was not deleted."), m_library.remove(preset->id)))
                return;
        }
    }
}

void PresetCommands::importFile(const QString& path)
{
    take(std::bind_front(readKamuroFile, path));
}

void PresetCommands::take(const std::function<Result<KamuroFile>(const Progress&)>& read)
{
    const std::optional<Result<KamuroFile>> outcome = waitFor(&m_browser, tr("Reading the presets…"), read);
    if (!outcome)
        return;
    const Result<KamuroFile>& file = *outcome;
    if (!file) {
        tell(&m_browser, tr("Nothing was imported."), file.error().message);
        return;
    }
    warnOf(&m_browser, tr("Parts of the file were not understood."), file->warnings);
    const QString name =
        saveToLibrary(file->pack.name.isEmpty()
                          ? file->presets()
                          : askWhichToImport(&m_browser, file->pack, inPack(file->presets(), file->pack)));
    if (const PresetRef kept = presetNamed(m_library.presets(), name))
        m_presetEditor.choosePreset(kept);
}

void PresetCommands::exportPack(const QList<PresetRef>& presets)
{
    if (const std::optional<Pack> pack = askPack(&m_browser, presets))
        exportPresets(inPack(presets, *pack), *pack);
}

void PresetCommands::exportPresets(const QList<PresetRef>& presets, const Pack& pack)
{
    const QString name = !pack.name.isEmpty()  ? pack.name
                         : presets.size() == 1 ? presets.first()->name
                                               : tr("Presets");
    const QString path =
        askFileToSave(&m_browser, tr("Export presets"), presetFilter(), fileNameFor(name, ".kpreset"));
    if (!path.isEmpty() && succeeded(&m_browser, tr("Nothing was exported."),
                                     savePresets(path, presets, m_selection.document().inputs(), pack)))
        m_notifier.notify(tr("Exported to %1").arg(QDir::toNativeSeparators(path)));
}

QString PresetCommands::saveToLibrary(const QList<PresetRef>& presets)
{
    m_library.reload();
    const auto clashes = [this](const PresetRef& preset) {
        const PresetRef old = presetNamed(m_library.presets(), preset->name);
        return old && !isCopyOf(*preset, *old);
    };
    QList<PresetRef> clashing;
    std::ranges::copy_if(presets, std::back_inserter(clashing), clashes);
    const std::optional<int> answer =
        clashing.isEmpty()
            ? 0
            : ask(&m_browser,
                  tr("Your library already has %1, with another design.").arg(quotedNames(clashing)), {},
                  {tr("Keep both"), tr("Replace")});
    if (!answer || presets.isEmpty())
        return {};
    QString name;
    for (const PresetRef& preset : presets) {
        name = *answer == 0 && clashes(preset)
                   ? freeName(preset->name, namesOf(m_library.presets() + presets))
                   : preset->name;
        if (!succeeded(&m_browser, tr("The preset was not saved."), m_library.store(*copyOf(*preset, name))))
            return {};
    }
    m_browser.setShelf(Shelf::Library);
    m_notifier.notify(presets.size() == 1 ? tr("“%1” is in your library.").arg(shownName(name))
                                          : tr("%n preset(s) added to your library.", nullptr,
                                               static_cast<int>(presets.size())));
    return name;
}

} // namespace kamuro
