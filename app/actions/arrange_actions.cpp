#include "app/actions/arrange_actions.h"

#include "core/cues/time_edits.h"
#include "widgets/controls/controls.h"
#include "widgets/fields/options_dialog.h"

namespace kamuro {

ArrangeActions::ArrangeActions(Workbench& bench, Playback& playback, QWidget* window)
    : QObject(window), m_bench(bench), m_window(window), m_sequence(bench, playback, window)
{
    const auto tool = [this](const char* name, const QString& text, Qt::Key key,
                             const std::function<void()>& work) {
        m_all.append(doing(makeAction(this, name, text, nullptr, {Qt::SHIFT | key}), work));
    };
    tool("chase", tr("Se&quence…"), Qt::Key_C, [this] { m_sequence.chase(); });
    tool("fan", tr("Sequence as a &fan…"), Qt::Key_F, [this] { m_sequence.fan(); });
    const QList<QAction*> ofShots = m_all;
    tool("mirror", tr("&Mirror across the centre"), Qt::Key_M, [this] {
        m_bench.putCues(tr("Mirror"), mirrored(m_bench.working().show(), m_bench.selectedCues()));
    });
    tool("flip", tr("Fl&ip left and right"), Qt::Key_X,
         [this] { m_bench.putCues(tr("Flip"), flipped(m_bench.working().show(), m_bench.selectedCues())); });
    tool("spread", tr("Spread &evenly in time"), Qt::Key_E, [this] {
        const double bar = m_bench.working().schedule().beats().secondsIn(
            TimeUnit::Bars, m_bench.selectedCues().first().time());
        m_bench.putCues(tr("Spread evenly"),
                        spreadInTime(m_bench.working().show(), m_bench.selectedCues(), bar));
    });
    tool("stretch", tr("Stretch &to the playhead"), Qt::Key_T, [this, &playback] {
        m_bench.putCues(tr("Stretch"), stretchedTo(m_bench.working().schedule(), m_bench.selectedCues(),
                                                   m_bench.landingAt(playback.time())));
    });
    tool("endOnPlayhead", tr("End on the play&head"), Qt::Key_N, [this, &playback] {
        m_bench.putCues(tr("End on the playhead"),
                        endedAt(m_bench.working().schedule(), m_bench.selectedCues(),
                                m_bench.landingAt(playback.time())));
    });
    tool("snapToBeats", tr("Snap to the &beats"), Qt::Key_B, [this] {
        m_bench.putCues(tr("Snap to the beats"),
                        snappedToBeats(m_bench.working().show(), m_bench.selectedCues()));
    });
    tool("repeat", tr("&Repeat on each beat or bar…"), Qt::Key_R, [this] { repeat(); });
    tool("usePreset", tr("Change to the current &preset"), Qt::Key_P,
         [this] { m_bench.changePreset(m_bench.preset()); });
    const auto follow = [this, ofShots = ofShots + m_all.last(1)] {
        for (QAction* action : std::as_const(m_all))
            action->setEnabled(!m_bench.cues().isEmpty());
        const bool hasShots = std::ranges::any_of(
            m_bench.cues(), [this](CueId id) { return !m_bench.working().schedule().blocks().contains(id); });
        for (QAction* action : ofShots)
            action->setEnabled(hasShots);
    };
    connect(&bench, &Workbench::changed, this, follow);
    follow();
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
        m_bench.putCues(tr("Repeat"), repeated(m_bench.working().show(), m_bench.selectedCues(),
                                               m_repeats.every, m_repeats.times));
}

} // namespace kamuro
