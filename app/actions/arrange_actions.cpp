#include "app/actions/arrange_actions.h"

#include "core/cues/caliber_edits.h"
#include "core/cues/time_edits.h"
#include "core/document/cue_commands.h"
#include "widgets/controls/controls.h"
#include "widgets/fields/options_dialog.h"

namespace kamuro {

ArrangeActions::ArrangeActions(EditorState& state, QWidget* window)
    : QObject(window), m_state(state), m_window(window), m_sequence(state, window)
{
    const auto tool = [this](const char* name, const QString& text, Qt::Key key,
                             const std::function<void()>& work) {
        m_all.append(whenTriggered(makeAction(this, name, text, nullptr, {Qt::SHIFT | key}), work));
    };
    tool("chase", tr("Se&quence…"), Qt::Key_C, [this] { m_sequence.chase(); });
    tool("fan", tr("Sequence as a &fan…"), Qt::Key_F, [this] { m_sequence.fan(); });
    const QList<QAction*> ofShots = m_all;
    tool("mirror", tr("&Mirror across the centre"), Qt::Key_M, [this] {
        putCues(m_state.selection, tr("Mirror"),
                mirrored(m_state.selection.working().show(), m_state.selection.selectedCues()));
    });
    tool("flip", tr("Fl&ip left and right"), Qt::Key_X, [this] {
        putCues(m_state.selection, tr("Flip"),
                flipped(m_state.selection.working().show(), m_state.selection.selectedCues()));
    });
    for (const bool larger : {true, false}) {
        const QString text = larger ? tr("One calibre larger") : tr("One calibre smaller");
        tool(larger ? "largerCaliber" : "smallerCaliber", text, larger ? Qt::Key_H : Qt::Key_J,
             [this, larger, text] {
                 m_state.selection.working().apply(text,
                                                   withCaliberStepped(m_state.selection.working().show(),
                                                                      m_state.selection.cues(), larger));
             });
    }
    tool("spread", tr("Spread &evenly in time"), Qt::Key_E, [this] {
        const double bar = m_state.selection.working().schedule().beats().secondsIn(
            TimeUnit::Bars, m_state.selection.selectedCues().first().time());
        putCues(m_state.selection, tr("Spread evenly"),
                spreadInTime(m_state.selection.working().show(), m_state.selection.selectedCues(), bar));
    });
    tool("stretch", tr("Stretch &to the playhead"), Qt::Key_T, [this] {
        putCues(m_state.selection, tr("Stretch"),
                stretchedTo(m_state.selection.working().schedule(), m_state.selection.selectedCues(),
                            m_state.selection.landingAt(m_state.playback.time())));
    });
    tool("endOnPlayhead", tr("End on the play&head"), Qt::Key_N, [this] {
        putCues(m_state.selection, tr("End on the playhead"),
                endedAt(m_state.selection.working().schedule(), m_state.selection.selectedCues(),
                        m_state.selection.landingAt(m_state.playback.time())));
    });
    tool("snapToBeats", tr("Snap to the &beats"), Qt::Key_B, [this] {
        putCues(m_state.selection, tr("Snap to the beats"),
                snappedToBeats(m_state.selection.working().show(), m_state.selection.selectedCues()));
    });
    tool("repeat", tr("&Repeat on each beat or bar…"), Qt::Key_R, [this] { repeat(); });
    tool("usePreset", tr("Change to the current &preset"), Qt::Key_P,
         [this] { changePreset(m_state.selection, m_state.presetEditor.preset()); });
    const auto follow = [this, ofShots = ofShots + m_all.last(1)] {
        for (QAction* action : std::as_const(m_all))
            action->setEnabled(!m_state.selection.cues().isEmpty());
        const bool hasShots = std::ranges::any_of(m_state.selection.cues(), [this](CueId id) {
            return !m_state.selection.working().schedule().blocks().contains(id);
        });
        for (QAction* action : ofShots)
            action->setEnabled(hasShots);
    };
    state.follow({}, SelectionPart::Cues, this, follow);
}

void ArrangeActions::repeat()
{
    static const Fields<Repeats> fields{
        field("times", &Repeats::times, kind::Count{{1, 10'000}, {1, 32}},
              QT_TRANSLATE_NOOP("Field", "Copies"),
              QT_TRANSLATE_NOOP("Field", "How many times the selection is repeated"))
            .in(Section::Options),
        field("every", &Repeats::every,
              kind::Choice{{{Repeat::EachBeat, "beat", QT_TRANSLATE_NOOP("Field", "Beat")},
                            {Repeat::EachBar, "bar", QT_TRANSLATE_NOOP("Field", "Bar")}}},
              QT_TRANSLATE_NOOP("Field", "On each"),
              QT_TRANSLATE_NOOP("Field", "How far apart the copies are"))
            .in(Section::Options)};
    if (askOptions(m_window, tr("Repeat"), tr("Copies of the selected cues follow the beats of the music."),
                   fields, m_repeats))
        putCues(m_state.selection, tr("Repeat"),
                repeated(m_state.selection.working().show(), m_state.selection.selectedCues(),
                         m_repeats.every, m_repeats.times));
}

} // namespace kamuro
