#include "app/editor/first_steps.h"

#include "core/format/built_in.h"
#include "core/presets/preset_edits.h"
#include "core/text/shown_name.h"
#include "widgets/controls/controls.h"
#include "widgets/studio/studio.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace kamuro {

FirstSteps::FirstSteps(EditorState& state, ActionRegistry& actions, Docks& docks, Studio& studio,
                       Canvas& canvas)
    : m_state(state), m_actions(actions), m_hint(new Hint)
{
    setObjectName("firstSteps");
    setProperty("role", "floating");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 4, 6, 10);
    grid->setSpacing(5);
    grid->addWidget(makeLabel(tr("What would you like to do?"), "heading"), 0, 0, 1, 2);
    grid->addWidget(makeButton(whenTriggered(makeAction(this, "closeFirstSteps", tr("Close"), "close"),
                                             [this] { hide(); })),
                    0, 1, Qt::AlignRight);
    int offered = 0;
    const auto offer = [&](QAction* action) {
        QToolButton* button = makeButton(action, "button");
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        grid->addWidget(button, 1 + offered / 2, offered % 2);
        ++offered;
        return button;
    };
    offer(whenTriggered(makeAction(this, "startShell", tr("Design a shell"), "shell"), [this] {
        if (beginPreset())
            m_hint->say(tr("Pick a shape on the right, and click the dot for its colour. Then press “Add to "
                           "the show”."));
    }));
    offer(whenTriggered(makeAction(this, "startSong", tr("Make a show to a song"), "music"),
                        [this] { beginWithSong(); }));
    offer(whenTriggered(makeAction(this, "startName", tr("Put a name in the sky"), "text"), [this, &studio] {
        if (!beginPreset())
            return;
        studio.open(static_cast<int>(indexIn<Form, form::Text>));
        m_hint->say(tr("Type the name. Then press “Add to the show”."));
    }));
    QToolButton* examples = offer(makeAction(this, "startExample", tr("Open an example"), "open"));
    auto* menu = new QMenu(examples);
    examples->setMenu(menu);
    examples->setPopupMode(QToolButton::InstantPopup);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { m_actions.files.fillExamplesMenu(*menu); });
    // The menu says so before its entry has opened the example.
    connect(menu, &QMenu::triggered, this, &FirstSteps::playExample, Qt::QueuedConnection);

    canvas.addOverlay(this, Qt::AlignBottom | Qt::AlignHCenter);
    canvas.addOverlay(m_hint, Qt::AlignBottom | Qt::AlignHCenter);
    hide();
    connect(&state.document, &Document::changed, this, &QWidget::hide);
    connect(&docks, &Docks::workspaceChanged, this, &QWidget::hide);
    connect(&docks, &Docks::workspaceChanged, m_hint, &QWidget::hide);
    connect(&state.document, &Document::replaced, m_hint, &QWidget::hide);
    connect(&studio, &Studio::wanted, m_hint, &QWidget::hide);
    connect(&state.presetEditor, &PresetEditor::changed, m_hint, [this](PresetEditor::Parts parts) {
        if (parts.testFlag(PresetEditor::Part::CurrentLayer))
            m_hint->hide();
    });
    onChange(state.document, ShowPart::Cues, m_hint, [this] { m_hint->hide(); });
}

bool FirstSteps::beginPreset()
{
    if (!m_actions.files.startNew())
        return false;
    m_state.presetEditor.addPreset(tr("New preset"), newShell());
    return true;
}

void FirstSteps::beginWithSong()
{
    const QString song = m_actions.music.askSong();
    if (song.isEmpty() || !m_actions.files.startNew())
        return;
    m_state.soundtrack.adopt(song);
    m_hint->say(tr("Once the song is on the timeline, press “Compose” for a first draft."));
}

void FirstSteps::playExample()
{
    // The offer is still in sight if the user has kept the open show.
    if (isVisible())
        return;
    m_state.playback.setPlaying(true);
    m_hint->say(tr("Space pauses. Double-click a cue on the timeline to see how its firework is made."));
}

} // namespace kamuro
