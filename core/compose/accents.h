#pragma once

#include "core/model/show/music.h"
#include "core/sound/hits.h"

namespace kamuro {

/// A moment of a song that gets a firing of its own, in the show's time.
struct Accent {
    enum class Kind : std::uint8_t { Soft, Strong, Wall, HeldNote };

    Kind kind = Kind::Soft;
    double time = 0;
    double seconds = 0; ///< How long a held note lasts.
};

/// What Compose hears in a song, apart from its bars.
class SongAccents {
public:
    /// `seconds` is the stretch of the show to listen to. A song that has no hits gets those of its
    /// recording.
    SongAccents(Song song, const Recording& recording, Range seconds);

    /// The time of the last strong hit.
    double ending() const { return m_ending; }
    const QList<Accent>& all() const { return m_accents; }
    /// The nearest time at which a sound sets in, if there is one within `reach` seconds.
    std::optional<double> onsetNear(double time, double reach) const;

private:
    double findEnding() const;
    QList<Accent> findAccents() const;

    /// Those of some times of the file that are heard in the stretch, and not faded.
    Times heard(const Times& inFile) const;

    Song m_song;
    Loudness m_loudness;
    Range m_seconds;
    double m_ending = 0;
    QList<Accent> m_accents;
};

} // namespace kamuro
