#pragma once

#include "core/fields/field.h"
#include <algorithm>

namespace kamuro {

/// The beats and bars of a piece of music.
struct Rhythm {
    Times beats; ///< Seconds from the start of the file, in ascending order.
    int beatsPerBar = 4;
    int firstBar = 0;      ///< The index of a beat that starts a bar.
    bool doubtful = false; ///< The detected beats may well be wrong, and the user has not checked them.
    /// The starts and ends of the stretches in which they are doubtful, if they are not so throughout.
    Times doubts;
    Times hits; ///< Chords, crashes and entries, on or off the beat. Like the beats, these are ascending
                ///< seconds of the file.

    bool hasDoubts() const { return doubtful || !doubts.isEmpty(); }
    bool isDoubtfulAt(double time) const
    {
        return doubtful || (std::ranges::upper_bound(doubts, time) - doubts.begin()) % 2 == 1;
    }
    /// The same without doubts.
    Rhythm trusted() const { return {beats, beatsPerBar, firstBar, false, {}, hits}; }

    /// Where a beat stands in its bar, from 0.
    int placeInBar(qsizetype beat) const
    {
        return static_cast<int>(((beat - firstBar) % beatsPerBar + beatsPerBar) % beatsPerBar);
    }
    /// The usual time from one beat to the next; half a second where there are none.
    double period() const;
    bool operator==(const Rhythm&) const = default;
};

/// A beat, with its time in seconds of the show.
struct Beat {
    double time = 0;
    int placeInBar = 0;
    int beatsPerBar = 4;
    SongId song;
};

/// One stretch of one sound file on the music track; songFields() explains each field.
struct Song {
    SongId id = SongId::fresh();
    QString file; ///< Absolute; a show file holds it relative to itself.
    double length = 0;
    double start = 0;
    double in = 0;
    double out = 0;
    double fadeIn = 0;
    double fadeOut = 0;
    double volume = 1;
    bool muted = false;
    Rhythm rhythm;

    /// The name of its file, without the ending.
    QString name() const;
    /// How a file of some length compares with the one that the song was made for.
    struct Fit {
        bool isUnknown = false; ///< The song has no length, as in a show file written by hand.
        bool differs = false;
        double lostSeconds = 0; ///< The part of the song that lies past the end of the file.
    };
    Fit fitTo(double fileSeconds) const;
    /// The stretch of the show in which it plays.
    Range span() const;
    double toShow(double inFile) const { return inFile - in + start; }
    double toFile(double inShow) const { return inShow - start + in; }
    /// The level of its fades at a time of the show; 0 outside its span.
    double fadeAt(double time) const;
    /// The beats that are heard in a stretch of the show, ends included.
    QList<Beat> beatsIn(Range seconds) const;
    /// Like toShow(), but a time that is all but on a beat is put on it.
    double toShowOnBeat(double inFile) const;
    /// The hits in a stretch of the show, as toShowOnBeat() gives them.
    Times hitsIn(Range seconds) const;
    bool operator==(const Song&) const = default;
};

/// The time ranges in which a song crossfades from the previous one and into the next. Each is empty where
/// there is no overlap.
struct Crossfades {
    Range in;
    Range out;

    /// The song's level at a time of the show, in an equal-power crossfade.
    double levelAt(double time) const;
};

/// The songs that a show is set to.
struct Music {
    QList<Song> songs;

    bool isSet() const { return !songs.isEmpty(); }
    bool hasBeats() const;
    /// When the last song is over.
    double end() const;
    /// Each file once.
    QStringList files() const;
    /// Null for an id that is not here.
    const Song* song(SongId id) const;
    /// The song that sets the beat at that time, or else the nearest. Null if there are none.
    const Song* songAt(double time) const;
    Crossfades crossfadesOf(const Song& song) const;
    /// The stretch in which a song sets the beat: up to the middle of each crossfade. It is empty for one
    /// that plays wholly within a song that has beats, as a spoken line does.
    Range leadOf(const Song& song) const;
    /// The beats that are heard in a stretch of the show, ends included, in ascending order.
    QList<Beat> beatsIn(Range seconds) const;
    std::optional<double> nearestBeat(double time) const;
    bool operator==(const Music&) const = default;
};

/// How the fireworks themselves are heard; effectSoundFields() explains each field.
struct EffectSound {
    double volume = 0.7;
    bool muted = false;
    bool delayed = false;
    double distance = 200;

    bool operator==(const EffectSound&) const = default;
};

const Fields<Song>& songFields();
const Fields<EffectSound>& effectSoundFields();

} // namespace kamuro
