#include "core/document/draft_keeper.h"

namespace kamuro {

DraftKeeper::DraftKeeper(const QString& folder, std::function<Draft::Content()> content)
    : m_folder(folder), m_content(std::move(content))
{
    m_due.setSingleShot(true);
    m_due.setInterval(std::chrono::seconds(2));
    connect(&m_due, &QTimer::timeout, this, &DraftKeeper::write);
}

void DraftKeeper::writeSoon()
{
    if (!m_due.isActive())
        m_due.start();
}

void DraftKeeper::stop()
{
    m_due.stop();
    m_job.cancel();
    // A draft that is being written would outlast what is done to it next.
    m_job.wait();
}

Result<> DraftKeeper::leave()
{
    stop();
    const std::shared_ptr<Draft> draft = m_draft ? m_draft : Draft::startIn(m_folder);
    m_draft.reset();
    return draft->write(m_content());
}

void DraftKeeper::forget()
{
    stop();
    if (m_draft)
        m_draft->discard();
    m_draft.reset();
}

void DraftKeeper::write()
{
    if (m_job.running()) {
        m_due.start();
        return;
    }
    if (!m_draft)
        m_draft = Draft::startIn(m_folder);
    m_job.start([this, draft = m_draft, content = m_content()](const Progress&) -> std::function<void()> {
        return [this, result = draft->write(content)] {
            const bool wasFailing = m_failing;
            m_failing = !result;
            if (!result && !wasFailing)
                emit failed(result.error().message);
            if (!result)
                writeSoon();
        };
    });
}

} // namespace kamuro
