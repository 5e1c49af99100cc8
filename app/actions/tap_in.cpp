#include "app/actions/tap_in.h"

#include "core/document/cue_commands.h"
#include "core/format/built_in.h"
#include "core/text/shown_name.h"
#include "widgets/controls/controls.h"

namespace kamuro {

TapIn::TapIn(EditorState& state, QWidget* window) : QMenu(tr("&Tap in"), window), m_state(state)
{
    for (int key = 0; key < Favourites::keys; ++key) {
        addAction(whenTriggered(makeAction(this, "tapIn", {}, nullptr, {Qt::Key_1 + key}),
                                [this, key] { fire(key); }));
        actions().last()->setAutoRepeat(false);
    }
    connect(this, &QMenu::aboutToShow, this, [this] {
        const Deck deck = m_state.deck();
        for (int key = 0; key < Favourites::keys; ++key)
            actions().at(key)->setText(shownName(deck[key].preset->name).replace(u'&', QStringLiteral("&&")));
    });
}

void TapIn::fire(int key)
{
    // Key presses are slightly early or late. Successive cues step out from the centre, alternating sides.
    constexpr double slip = 0.12;
    const double now = m_state.playback.time();
    const double beat = m_state.selection.landingAt(now);
    const QList<Position> positions = m_state.document.show().sortedPositions();
    const qsizetype stride = std::max<qsizetype>(1, positions.size() / 5);
    const qsizetype turn = m_fired++ % std::clamp<qsizetype>(positions.size(), 1, 5);
    const qsizetype index = (positions.size() - 1) / 2 + (turn % 2 == 1 ? 1 : -1) * stride * ((turn + 1) / 2);
    m_state.presetEditor.choosePreset(m_state.deck().at(key).preset);
    placeCue(m_state.selection, *m_state.presetEditor.preset(),
             positions.isEmpty() ? PositionId{} : positions[index].id,
             m_state.playback.playing() && std::abs(beat - now) <= slip ? beat : now);
}

} // namespace kamuro
