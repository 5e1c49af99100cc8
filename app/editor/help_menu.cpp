#include "app/editor/help_menu.h"

#include "app/editor/search_entries.h"
#include "core/base/tr.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/prompts.h"
#include "widgets/help/command_search.h"
#include "widgets/help/key_list.h"
#include "widgets/help/manual_window.h"

#include <QMenuBar>

namespace kamuro {
namespace {

void showManual(QMainWindow& window)
{
    auto* manual = window.findChild<ManualWindow*>();
    if (manual == nullptr)
        manual = new ManualWindow(&window);
    manual->show();
    manual->activateWindow();
}

void search(QMainWindow& window, Docks& docks, EditorState& state)
{
    CommandSearch dialog(&window, searchEntriesOf(window, docks, state));
    if (dialog.exec() == QDialog::Accepted)
        dialog.chosen()->run();
}

void showAbout(QMainWindow& window)
{
    tell(&window, "Kamuro " + QCoreApplication::applicationVersion(),
         Tr::tr("A design and preview tool for fireworks. It fires nothing and gives no safety distances.\n\n"
                "The German, Japanese and Chinese texts are model-translated.\n\n"
                "Free software under the GNU General Public License, version 3 or later."));
}

} // namespace

QAction* addHelpMenu(QMainWindow& window, Docks& docks, EditorState& state)
{
    QAction* find = whenTriggered(
        makeAction(&window, "findCommand", Tr::tr("&Search…"), "search", {Qt::CTRL | Qt::Key_K}),
        [&] { search(window, docks, state); });
    fill(window.menuBar()->addMenu(Tr::tr("&Help")),
         {whenTriggered(makeAction(&window, "manual", Tr::tr("&Manual"), nullptr, {Qt::Key_F1}),
                        [&window] { showManual(window); }),
          find,
          whenTriggered(makeAction(&window, "keySheet", Tr::tr("&Keys"), nullptr, {Qt::SHIFT | Qt::Key_F1}),
                        [&window] { KeyList(&window, commandsOf(*window.menuBar())).exec(); }),
          nullptr, whenTriggered(makeAction(&window, "about", Tr::tr("&About Kamuro")), [&window] {
              showAbout(window);
          })});
    return find;
}

} // namespace kamuro
