#include "app/actions/tap_in.h"

#include "core/format/built_in.h"
#include "core/text/shown_name.h"
#include "widgets/controls/controls.h"

namespace kamuro {

TapIn::TapIn(Workbench& bench, const Playback& playback, const Library& library, const Favourites& favourites,
             QWidget* window)
    : QMenu(tr("&Tap in"), window), m_bench(bench), m_playback(playback), m_library(library),
      m_favourites(favourites)
{
    for (int key = 0; key < Favourites::keys; ++key) {
        addAction(
            doing(makeAction(this, "tapIn", {}, nullptr, {Qt::Key_1 + key}), [this, key] { fire(key); }));
        actions().last()->setAutoRepeat(false);
    }
    connect(this, &QMenu::aboutToShow, this, [this] {
        const QList<PresetRef> keyed = presets();
        for (int key = 0; key < Favourites::keys; ++key)
            actions().at(key)->setText(shownName(keyed[key]->name).replace(u'&', QStringLiteral("&&")));
    });
}

QList<PresetRef> TapIn::presets() const
{
    return m_favourites.keyed(m_bench.show().presets + m_library.presets() + builtInPresets());
}

void TapIn::fire(int key)
{
    // A hand is a little early or late. Successive cues step out from the centre to each side in turn.
    constexpr double slip = 0.12;
    const double now = m_playback.time();
    const double beat = m_bench.landingAt(now);
    const QList<Position> positions = m_bench.show().sortedPositions();
    const qsizetype stride = std::max<qsizetype>(1, positions.size() / 5);
    const qsizetype turn = m_fired++ % std::clamp<qsizetype>(positions.size(), 1, 5);
    const qsizetype index = (positions.size() - 1) / 2 + (turn % 2 == 1 ? 1 : -1) * stride * ((turn + 1) / 2);
    m_bench.choosePreset(presets().at(key));
    m_bench.placeCue(positions.isEmpty() ? PositionId{} : positions[index].id,
                     m_playback.playing() && std::abs(beat - now) <= slip ? beat : now);
}

} // namespace kamuro
