#include "core/document/working_show.h"

#include "core/cues/open_block.h"

namespace kamuro {

const Block* WorkingShow::openedBlock() const
{
    const Cue* cue = m_document.show().cues.find(m_opened);
    return cue != nullptr && m_document.show().fires(*cue) ? cue->block() : nullptr;
}

void WorkingShow::open(CueId block)
{
    if (block == m_opened)
        return;
    m_opened = block;
    m_schedule = openedBlock() != nullptr ? m_document.schedule() : Schedule();
    follow();
}

void WorkingShow::follow()
{
    if (openedBlock() != nullptr)
        m_schedule.follow(withBlockOpened(m_document.show(), m_opened));
    else
        open({});
}

bool WorkingShow::apply(const QString& label, Result<Show> next)
{
    if (const Block* block = openedBlock(); block != nullptr && next)
        next = withBlockClosed(show(), *next, *block);
    return m_document.apply(label, std::move(next));
}

} // namespace kamuro
