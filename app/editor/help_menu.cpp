#include "app/editor/help_menu.h"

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

void searchCommands(QMainWindow& window)
{
    CommandSearch search(&window, commandsOf(*window.menuBar()));
    if (search.exec() == QDialog::Accepted)
        search.chosen()->trigger();
}

void showAbout(QMainWindow& window)
{
    tell(&window, "Kamuro " + QCoreApplication::applicationVersion(),
         Tr::tr("A design and preview tool for fireworks. It fires nothing and gives no safety distances.\n\n"
                "The German, Japanese and Chinese texts are model-translated.\n\n"
                "Free software under the GNU General Public License, version 3 or later."));
}

} // namespace

QAction* addHelpMenu(QMainWindow& window)
{
    QAction* search = whenTriggered(
        makeAction(&window, "findCommand", Tr::tr("&Search…"), "search", {Qt::CTRL | Qt::Key_K}),
        [&window] { searchCommands(window); });
    fill(window.menuBar()->addMenu(Tr::tr("&Help")),
         {whenTriggered(makeAction(&window, "manual", Tr::tr("&Manual"), nullptr, {Qt::Key_F1}),
                        [&window] { showManual(window); }),
          search,
          whenTriggered(makeAction(&window, "keySheet", Tr::tr("&Keys"), nullptr, {Qt::SHIFT | Qt::Key_F1}),
                        [&window] { KeyList(&window, commandsOf(*window.menuBar())).exec(); }),
          nullptr, whenTriggered(makeAction(&window, "about", Tr::tr("&About Kamuro")), [&window] {
              showAbout(window);
          })});
    return search;
}

} // namespace kamuro
