#include "app/editor/editor.h"

#include "app/actions/action_registry.h"
#include "core/base/destination.h"
#include "core/format/built_in.h"

#include <QFileInfo>

namespace kamuro {

void Editor::start(const QString& path)
{
    m_window.appear();
    const QString last = ShowFiles::recent().value(0);
    if (!m_window.registry().recovery.offer()) {
        openOrPlayDemo(path.isEmpty() && QFileInfo::exists(last) ? last : path);
    } else if (!path.isEmpty() &&
               std::ranges::none_of(m_state.document.inputs(), std::bind_front(isSameFile, path))) {
        m_second = std::make_unique<Editor>(m_state.ownFolder);
        m_second->m_window.appear();
        m_second->m_window.move(m_window.pos() + QPoint(40, 40));
        m_second->openOrPlayDemo(path);
    }
}

void Editor::openOrPlayDemo(const QString& path)
{
    ActionRegistry& actions = m_window.registry();
    if (!path.isEmpty() && actions.files.open(path))
        return;
    actions.files.openExample(exampleNames().first());
    actions.play.loop->setChecked(true);
    m_state.playback.setPlaying(true);
    m_window.offerFirstSteps();
}

} // namespace kamuro
