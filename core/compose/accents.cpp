#include "core/compose/accents.h"

#include <algorithm>

namespace kamuro {

SongAccents::SongAccents(Song song, const Recording& recording, Range seconds)
    : m_song(std::move(song)), m_loudness(recording), m_seconds(seconds)
{
    if (m_song.rhythm.hits.isEmpty())
        m_song.rhythm.hits = m_loudness.hits();
    m_ending = findEnding();
    m_accents = findAccents();
}

Times SongAccents::heard(const Times& inFile) const
{
    constexpr double unfaded = 0.7;
    Times times = inFile;
    times.removeIf([this](double time) {
        return !m_seconds.holds(m_song.toShow(time)) || m_song.fadeAt(m_song.toShow(time)) < unfaded;
    });
    return times;
}

double SongAccents::findEnding() const
{
    // A song that is cut short has lost its own ending.
    const Times& all = m_song.rhythm.hits;
    const Times hits = heard(all);
    const bool isWhole = !hits.isEmpty() && hits.last() == all.last();
    const std::optional<double> ending = m_loudness.endingAmong(isWhole ? hits : heard(m_loudness.onsets()));
    return ending ? m_song.toShowOnBeat(*ending) : m_song.beatsIn(m_seconds).last().time;
}

QList<Accent> SongAccents::findAccents() const
{
    constexpr double secondsForWall = 45;
    constexpr double loud = 0.6;
    constexpr double wallsApart = 2;
    Times hits = heard(m_song.rhythm.hits);
    std::ranges::stable_sort(hits, std::greater(), [this](double hit) { return m_loudness.riseAt(hit); });
    QList<Accent> accents;
    Times walls;
    for (const double hit : std::as_const(hits)) {
        const bool isLoud = m_loudness.of({hit, hit + 0.2}) > loud;
        const bool hasRoom =
            walls.size() < 4 + static_cast<qsizetype>(m_seconds.length() / secondsForWall) &&
            std::ranges::none_of(
                std::as_const(walls), [hit](double wall) { return std::abs(wall - hit) < wallsApart; });
        if (isLoud && hasRoom)
            walls.append(hit);
        accents.append({!isLoud   ? Accent::Kind::Soft
                        : hasRoom ? Accent::Kind::Wall
                                  : Accent::Kind::Strong,
                        m_song.toShowOnBeat(hit)});
    }

    // A held note sets in, and then stays nearly as loud with nothing new.
    constexpr Range heldSeconds{3, 9};
    constexpr double leastRise = 0.12;
    constexpr double softestHeld = 0.25;
    Times starts = heard(m_loudness.onsets());
    starts.removeIf([this](double time) { return m_loudness.riseAt(time) < leastRise; });
    for (qsizetype index = 0; index + 1 < starts.size(); ++index) {
        const Range note{starts[index], starts[index + 1]};
        if (heldSeconds.holds(note.length()) &&
            m_loudness.of(note) > std::max(softestHeld, 0.6 * m_loudness.of({note.min, note.min + 0.5})))
            accents.append({Accent::Kind::HeldNote, m_song.toShowOnBeat(note.min), note.length()});
    }
    return accents;
}

std::optional<double> SongAccents::onsetNear(double time, double reach) const
{
    const double inFile = m_song.toFile(time);
    const auto away = [inFile](double onset) { return std::abs(onset - inFile); };
    // A hit has the first claim.
    for (const Times* times : {&m_song.rhythm.hits, &m_loudness.onsets()}) {
        if (const auto nearest = std::ranges::min_element(*times, {}, away);
            nearest != times->end() && away(*nearest) <= reach)
            return m_song.toShowOnBeat(*nearest);
    }
    return {};
}

} // namespace kamuro
