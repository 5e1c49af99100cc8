#include "app/editor/arrange_actions.h"

#include "core/base/limits.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/options_dialog.h"

namespace kamuro {

ArrangeActions::ArrangeActions(Workbench& bench, QWidget* window)
    : QObject(window), m_bench(bench), m_window(window)
{
    const auto tool = [this](const char* name, const QString& text, Qt::Key key,
                             const std::function<void()>& work) {
        m_all.append(doing(makeAction(this, name, text, nullptr, {Qt::SHIFT | key}), work));
    };
    tool("mirror", tr("&Mirror across the centre"), Qt::Key_M,
         [this] { m_bench.putCues(tr("Mirror"), mirrored(m_bench.show(), chosen())); });
    tool("flip", tr("Fl&ip left and right"), Qt::Key_X,
         [this] { m_bench.putCues(tr("Flip"), flipped(m_bench.show(), chosen())); });
    tool("fan", tr("&Fan the angles…"), Qt::Key_F, [this] { fan(); });
    tool("chase", tr("C&hase across the positions…"), Qt::Key_C, [this] { chase(); });
    tool("spread", tr("Spread &evenly in time"), Qt::Key_E, [this] {
        const double bar = m_bench.schedule().beats().secondsIn(TimeUnit::Bars, chosen().first().time);
        m_bench.putCues(tr("Spread evenly"), spreadInTime(m_bench.show(), chosen(), bar));
    });
    tool("snapToBeats", tr("Snap to the &beats"), Qt::Key_B,
         [this] { m_bench.putCues(tr("Snap to the beats"), snappedToBeats(m_bench.show(), chosen())); });
    tool("repeat", tr("&Repeat on each beat or bar…"), Qt::Key_R, [this] { repeat(); });
    tool("usePreset", tr("Change to the current &preset"), Qt::Key_P,
         [this] { m_bench.changePreset(m_bench.preset()); });
    const auto follow = [this] {
        for (QAction* action : std::as_const(m_all))
            action->setEnabled(!m_bench.cues().isEmpty());
    };
    connect(&bench, &Workbench::changed, this, follow);
    follow();
}

void ArrangeActions::fan()
{
    static const Fields<Fan> fields{
        field("degrees", &Fan::degrees,
              kind::Number{
                  {-2 * limits::steepestAngle, 2 * limits::steepestAngle}, Unit::Degrees, 0, {-120, 120}},
              QT_TRANSLATE_NOOP("Field", "Fan angle"),
              QT_TRANSLATE_NOOP("Field", "From the first cue to the last; negative leans them inward"))
            .in(Section::Options),
        field("shots", &Fan::shots, kind::Count{{2, 200}, {2, 15}}, QT_TRANSLATE_NOOP("Field", "Shots"),
              QT_TRANSLATE_NOOP("Field", "How many cues the fan has"))
            .in(Section::Options)
            .when([](const Fan& fan) { return fan.ofOneCue; })};
    m_fan.ofOneCue = m_bench.cues().size() == 1;
    const QString explanation = m_fan.ofOneCue
                                    ? tr("The selected cue becomes a fan from its position.")
                                    : tr("The selected cues lean at equal steps, from left to right.");
    if (!askOptions(m_window, tr("Fan"), explanation, fields, m_fan))
        return;
    const QList<Cue> cues = chosen();
    m_bench.putCues(tr("Fan"), cues.size() == 1
                                   ? fanOf(m_bench.show(), cues.first(), m_fan.shots, m_fan.degrees)
                                   : fanned(m_bench.show(), cues, m_fan.degrees));
}

void ArrangeActions::chase()
{
    static const Fields<Chase> fields{
        field("step", &Chase::step, kind::Number{{0, 60}, Unit::Seconds, 3, {0, 1}},
              QT_TRANSLATE_NOOP("Field", "Step"), QT_TRANSLATE_NOOP("Field", "From one position to the next"))
            .in(Section::Options),
        field("sweep", &Chase::sweep,
              kind::Choice{{{Sweep::Rightward, "right", QT_TRANSLATE_NOOP("Field", "Left to right")},
                            {Sweep::Leftward, "left", QT_TRANSLATE_NOOP("Field", "Right to left")},
                            {Sweep::Outward, "out", QT_TRANSLATE_NOOP("Field", "Centre to the sides")},
                            {Sweep::Inward, "in", QT_TRANSLATE_NOOP("Field", "Sides to the centre")}}},
              QT_TRANSLATE_NOOP("Field", "Direction"),
              QT_TRANSLATE_NOOP("Field", "The order in which the positions fire"))
            .in(Section::Options)};
    if (!m_chase.asked)
        m_chase.step = toMilliseconds(m_bench.schedule().beats().secondsIn(TimeUnit::Beats, 0) / 2);
    if (!askOptions(
            m_window, tr("Chase"),
            tr("The selected cues fire one after another across the positions. A single cue is copied "
               "to each."),
            fields, m_chase))
        return;
    m_chase.asked = true;
    m_bench.putCues(tr("Chase"), chased(m_bench.show(), chosen(), m_chase.sweep, m_chase.step));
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
        m_bench.putCues(tr("Repeat"), repeated(m_bench.show(), chosen(), m_repeats.every, m_repeats.times));
}

} // namespace kamuro
