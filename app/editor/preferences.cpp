#include "app/editor/preferences.h"

#include "app/editor/languages.h"
#include "core/text/units.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/prompts.h"

#include <QActionGroup>
#include <QApplication>
#include <QSettings>

namespace kamuro {
namespace {

constexpr auto feetKey = "window/feet";

void addOption(QMenu& menu, QActionGroup* group, QAction* option, bool chosen)
{
    option->setCheckable(true);
    option->setChecked(chosen);
    menu.addAction(group->addAction(option));
}

} // namespace

Preferences::Preferences(QWidget* window) : m_window(window)
{
    setFeetShown(QSettings().value(feetKey).toBool());
}

void Preferences::addTo(QMenu& menu)
{
    addLengths(*menu.addMenu(tr("Len&gths")));
    //: Keep the English word beside yours, for someone who has chosen a language by mistake.
    addLanguages(*menu.addMenu(tr("&Language")));
}

void Preferences::addLanguages(QMenu& menu)
{
    auto* group = new QActionGroup(this);
    for (const Language& language : QList<Language>{{{}, tr("The system’s language")}} + languages()) {
        const bool isTranslation = !language.code.isEmpty() && language.code != u"en";
        QAction* option =
            makeAction(this, qPrintable("language_" + language.code),
                       isTranslation ? tr("%1 (model-translated)").arg(language.ownName) : language.ownName);
        addOption(menu, group,
                  whenTriggered(option,
                                [this, code = language.code] {
                                    chooseLanguage(code);
                                    if (ask(m_window, tr("The language changes when Kamuro starts again."),
                                            {}, {tr("&Restart now")}, tr("Later")))
                                        emit restartWanted();
                                }),
                  language.code == chosenLanguage());
    }
}

void Preferences::addLengths(QMenu& menu)
{
    auto* group = new QActionGroup(this);
    for (const bool feet : {false, true}) {
        addOption(
            menu, group,
            whenTriggered(makeAction(this, feet ? "feet" : "metres", feet ? tr("&Feet") : tr("&Metres")),
                          [feet] {
                              QSettings().setValue(feetKey, feet);
                              setFeetShown(feet);
                              for (QWidget* widget : QApplication::allWidgets()) {
                                  QEvent change(QEvent::LocaleChange);
                                  QApplication::sendEvent(widget, &change);
                                  widget->update();
                              }
                          }),
            feet == feetShown());
    }
}

} // namespace kamuro
