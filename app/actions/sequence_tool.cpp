#include "app/actions/sequence_tool.h"

#include "core/document/cue_commands.h"
#include "widgets/fields/options_dialog.h"

namespace kamuro {

QList<Shot> SequenceTool::shots() const
{
    return shotsIn(m_state.selection.selectedCues());
}

void SequenceTool::chase()
{
    QSet<PositionId> positions;
    const QList<Shot> cues = shots();
    for (const Shot& cue : cues)
        positions.insert(cue.position);
    const bool standApart = positions.size() > 1 && !positions.contains(PositionId());
    m_chase.places = standApart ? Sequence::Places::Own : Sequence::Places::All;
    ask(m_chase);
}

void SequenceTool::fan()
{
    constexpr int usualShots = 5;
    m_fan.shots = shots().size() > 1 ? 1 : m_fan.shots > 1 ? m_fan.shots : usualShots;
    ask(m_fan);
}

void SequenceTool::replay()
{
    constexpr double before = 0.4;
    constexpr double longestBurn = 3;
    const QList<Shot> cues = shots();
    const auto [first, last] = std::ranges::minmax(cues, {}, &Shot::time);
    const double burn =
        std::min(longestBurn, extentOf(*m_state.selection.working().show().preset(last.preset)).burn);
    const Range seconds{std::max(0.0, first.time - before), last.time + burn};
    m_state.playback.setLoopRange(seconds);
    m_state.playback.setLooping(true);
    m_state.playback.seek(seconds.min);
    m_state.playback.setPlaying(true);
}

void SequenceTool::ask(Sequence& sequence)
{
    const QList<Shot> cues = shots();
    if (cues.isEmpty())
        return;
    Sequence edited = sequence;
    edited.seed = freshSeed();
    const auto shell = std::ranges::find_if(cues, [&](const Shot& cue) {
        return m_state.selection.working().show().preset(cue.preset)->lift.hasHeight();
    });
    edited.hasShells = shell != cues.end();
    if (edited.hasShells && edited.heights == Sequence::Heights::Kept) {
        constexpr double lowShare = 0.55;
        edited.highest = std::round(
            *withDefaultsResolved(*shell, *m_state.selection.working().show().preset(shell->preset)).height);
        edited.lowest = std::max(burstHeights.min, std::round(lowShare * edited.highest));
    }
    OptionsDialog dialog(m_window, tr("Sequence"), tr("The sky plays the sequence as you set it."),
                         sequenceFields(), edited);
    dialog.setObjectName("sequence");
    // Over the panels, so that the sky stays in sight.
    dialog.setTextWidth(46);
    dialog.adjustSize();
    dialog.move(m_window->mapToGlobal(QPoint(m_window->width() - dialog.width() - 8, 30)));

    const double playhead = m_state.playback.time();
    const bool wasLooping = m_state.playback.looping();
    std::optional<Gesture> trial;
    const auto follow = [&] {
        if (edited.angles == Sequence::Angles::Crossing && edited.shots < 2) {
            edited.shots = 2;
            dialog.form().refresh();
        }
        // Each trial starts from the cues as they were.
        trial.reset();
        trial.emplace(m_state.document, GestureKind::Trial);
        const Result<QList<PositionId>> route = routeOf(
            m_state.selection.working().show(), cues, edited.places, m_state.site.positions(), edited.group);
        const Result<QList<Shot>> laid =
            route ? sequenced(m_state.selection.working().show(), cues, *route, edited) : route.error();
        bool isLaid = false;
        trial->edit([&] {
            isLaid = putCues(m_state.selection, tr("Sequence"), laid ? Result(asCues(*laid)) : laid.error());
        });
        dialog.setVerdict(isLaid ? tr("%n cue(s)", nullptr, static_cast<int>(laid->size()))
                          : laid ? tr("The show cannot take these cues.")
                                 : laid.error().message,
                          isLaid);
        replay();
    };
    QObject::connect(&dialog, &OptionsDialog::edited, &dialog, follow);
    follow();
    if (dialog.exec() == QDialog::Accepted) {
        if (trial)
            trial->commit();
        sequence = edited;
    }
    trial.reset();
    m_state.playback.setPlaying(false);
    m_state.playback.setLooping(wasLooping);
    m_state.playback.setLoopRange(m_state.selection.range());
    m_state.playback.seek(playhead);
}

} // namespace kamuro
