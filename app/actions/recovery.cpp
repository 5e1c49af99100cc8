#include "app/actions/recovery.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/prompts.h"
#include "widgets/controls/waiting.h"

namespace kamuro {

Recovery::Recovery(Document& document, Notifier& notifier, const QString& folder, ShowFiles& files,
                   QWidget* window)
    : m_notifier(notifier), m_files(files), m_window(window), m_autosave(document, folder),
      m_action(makeAction(this, "recover", tr("Recover &unsaved work…")))
{
    connect(m_action, &QAction::triggered, this, [this] {
        if (m_autosave.abandoned().isEmpty())
            m_notifier.notify(tr("There is no unsaved work to recover."));
        else
            offer();
    });
    connect(&m_autosave, &Autosave::failed, this, [this](const QString& cause) {
        m_notifier.notify(tr("Your changes would not survive a crash, so save them now. %1").arg(cause));
    });
}

bool Recovery::offer()
{
    for (const std::shared_ptr<RecoveryFile>& recoveryFile : m_autosave.abandoned()) {
        const auto read = waitFor(m_window, tr("Reading unsaved work…"),
                                  std::bind_front(&RecoveryFile::read, recoveryFile));
        if (!read)
            return false;
        const Result<RecoveryFile::Content>& content = *read;
        if (!content) {
            if (ask(m_window, tr("Some unsaved work could not be read."), content.error().message,
                    {tr("&Keep it"), tr("&Discard")}) == 1)
                recoveryFile->discard();
            continue;
        }
        const std::optional<int> answer =
            ask(m_window, tr("Recover “%1”?").arg(ShowFiles::titleOf(content->show, content->origin.path)),
                tr("Kamuro ended before it was saved. It has %n cue(s), and was last changed on %1.", nullptr,
                   static_cast<int>(content->show.cues.size()))
                    .arg(QLocale().toString(recoveryFile->written(), QLocale::ShortFormat)),
                {tr("&Recover"), tr("&Discard")}, tr("Later"));
        if (answer == 1) {
            recoveryFile->discard();
            continue;
        }
        if (!answer)
            continue;
        if (!m_files.mayDiscard())
            return false;
        m_autosave.resume(recoveryFile, *content);
        if (!m_autosave.abandoned().isEmpty())
            m_notifier.notify(tr("There is more to recover, in the File menu."));
        return true;
    }
    return false;
}

} // namespace kamuro
