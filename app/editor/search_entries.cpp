#include "app/editor/search_entries.h"

#include "core/base/tr.h"
#include "core/describe/vocabulary.h"
#include "core/text/shown_name.h"
#include "widgets/help/menu_commands.h"
#include "widgets/panels/panel.h"

#include <QMenuBar>
#include <QToolButton>

namespace kamuro {
namespace {

QString otherWordsOf(const FieldSpec& field)
{
    QStringList words{fieldText(field.tooltip), QLatin1String(field.label)};
    if (field.otherNames != nullptr)
        words += {fieldText(field.otherNames), QLatin1String(field.otherNames)};
    if (const auto* choice = std::get_if<kind::Choice>(&field.kind)) {
        for (const kind::Choice::Option& option : choice->options)
            words.append(fieldText(option.label));
    }
    return words.join(u' ');
}

QList<SearchEntry> entriesOf(Panel& panel, const QString& dockTitle, Docks& docks)
{
    QList<SearchEntry> entries;
    for (const Setting& setting : panel.settings()) {
        entries.append({fieldText(setting.field->label),
                        setting.group.isEmpty() ? dockTitle : dockTitle + " ▸ " + setting.group,
                        {},
                        otherWordsOf(*setting.field),
                        setting.isOffered,
                        [&docks, &panel, setting] {
                            docks.reveal(panel);
                            panel.goTo(setting.unfold());
                        }});
    }
    for (QToolButton* tile : panel.findChildren<QToolButton*>()) {
        if (tile->property("role").toString() != u"tile")
            continue;
        entries.append({tile->accessibleName().isEmpty() ? tile->text() : tile->accessibleName(),
                        dockTitle,
                        {},
                        tile->objectName(),
                        tile->isVisibleTo(&panel),
                        [&docks, tile] {
                            docks.reveal(*tile);
                            tile->click();
                        }});
    }
    return entries;
}

} // namespace

QList<SearchEntry> searchEntriesOf(QMainWindow& window, Docks& docks, EditorState& state)
{
    QList<SearchEntry> entries;
    for (const MenuCommand& command : commandsOf(*window.menuBar()))
        entries.append({command.title(), command.menu, command.keys(), command.action->toolTip(),
                        command.action->isEnabled(), [action = command.action] { action->trigger(); }});

    QList<SearchEntry> settings;
    for (const QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        for (Panel* panel : dock->findChildren<Panel*>())
            settings += entriesOf(*panel, dock->windowTitle(), docks);
    }
    // Several shapes have a field of one name, and several panels have one form.
    std::ranges::stable_partition(settings, &SearchEntry::isUsable);
    QSet<QString> listed;
    for (const SearchEntry& setting : std::as_const(settings)) {
        const QString name = setting.title + setting.place.section(u'▸', -1);
        if (!listed.contains(name))
            entries.append(setting);
        listed.insert(name);
    }

    QSet<QString> names;
    for (const PresetRef& preset : state.allPresets()) {
        if (!names.contains(preset->name)) {
            entries.append({shownName(preset->name),
                            Tr::tr("Presets"),
                            {},
                            searchWordsOf(*preset),
                            true,
                            [&docks, &state, preset] {
                                state.presetEditor.choosePreset(preset);
                                docks.setWorkspace(Workspace::Design);
                            }});
        }
        names.insert(preset->name);
    }
    return entries;
}

} // namespace kamuro
