#include "app/actions/title_actions.h"

#include "core/cues/marker_edits.h"
#include "core/shapes/import/picture_import.h"
#include "core/text/shown_name.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/prompts.h"
#include "widgets/controls/waiting.h"

namespace kamuro {

TitleActions::TitleActions(EditorState& state, QWidget* window)
    : QObject(window), chooseLogo(makeAction(this, "chooseLogo", tr("Choose a logo…"))),
      removeLogo(makeAction(this, "removeLogo", tr("Remove the logo"))), m_state(state), m_window(window)
{
    const auto offer = [this](const char* name, const QString& text, TitleLayout layout) {
        adding.append(whenTriggered(makeAction(this, name, text), [this, layout] { add(layout); }));
    };
    offer("addTitleCard", tr("Add a title card"), TitleLayout::Card);
    offer("addCaption", tr("Add a caption at the playhead"), TitleLayout::Caption);
    offer("addEndCard", tr("Add an end card"), TitleLayout::EndCard);
    offer("addLogo", tr("Add a logo in the corner…"), TitleLayout::Corner);
    whenTriggered(chooseLogo, [this] {
        if (Title title = *m_state.selection.title(); askLogo(title))
            m_state.document.apply(tr("Change logo"), withTitle(m_state.document.show(), title));
    });
    whenTriggered(removeLogo, [this] {
        Title title = *m_state.selection.title();
        title.logo.clear();
        m_state.document.apply(tr("Change logo"), withTitle(m_state.document.show(), title));
    });
    const auto follow = [this] {
        const Title* title = m_state.selection.title();
        chooseLogo->setEnabled(title != nullptr);
        removeLogo->setEnabled(title != nullptr && !title->logo.isEmpty());
    };
    state.follow(ShowPart::Settings, SelectionPart::Title, this, follow);
}

bool TitleActions::askLogo(Title& title)
{
    const QString path = askFileToOpen(m_window, tr("Choose a logo"),
                                       tr("Pictures (%1)").arg("*.svg *.png *.jpg *.jpeg *.webp"));
    const std::optional<Result<TracedPicture>> picture =
        path.isEmpty() ? std::nullopt
                       : waitFor(m_window, tr("Reading the logo…"), std::bind_front(importPicture, path));
    if (!picture ||
        !succeeded(m_window, tr("The logo could not be read."), *picture ? success() : picture->error()))
        return false;
    title.setLogo((*picture)->image);
    return true;
}

void TitleActions::add(TitleLayout layout)
{
    constexpr double endSeconds = 5;
    const Show& show = m_state.document.show();
    const double length = toMilliseconds(m_state.document.schedule().duration());
    Title title{.layout = layout,
                .text = show.settings.title.isEmpty() ? tr("Title") : shownName(show.settings.title)};
    if (layout == TitleLayout::Caption) {
        title.time = toMilliseconds(m_state.playback.time());
    } else if (layout == TitleLayout::EndCard) {
        // A set end is kept. Otherwise the card follows the last sparks.
        title.time = std::max(0.0, length - (show.settings.end > 0 ? endSeconds : title.fade));
        title.duration = endSeconds;
    } else if (layout == TitleLayout::Corner) {
        title.text.clear();
        title.duration = std::max(length, title.duration);
        if (!askLogo(title))
            return;
    }
    if (!m_state.document.apply(tr("Add title"), withTitle(m_state.document.show(), title)))
        return;
    emit m_state.selection.cuesPlaced();
    m_state.selection.selectTitle(title.id);
    m_state.playback.setPlaying(false);
    m_state.playback.seek(title.time + std::min(2.0, title.duration / 2));
}

} // namespace kamuro
