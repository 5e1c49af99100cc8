#pragma once

#include "core/model/preset/preset.h"

#include <variant>

namespace kamuro {

/// The colours that a cue has in place of those of its preset or its pattern.
struct CueColors {
    Auto<Rgb> main; ///< While it is automatic, only CueResolver knows it.
    Palette swaps;

    bool isSet() const { return !main.automatic || !swaps.isEmpty(); }
    bool operator==(const CueColors&) const = default;
};

/// One firing of a preset; cueFields() explains each field.
struct Shot {
    CueId id = CueId::fresh();
    PresetId preset;
    PositionId position; ///< A shot without one is fired from the origin.
    double time = 0;
    double angle = 0;
    double pitch = 0;
    int seed = 0;
    // While these are automatic, only withDefaultsResolved() gives their values.
    Auto<double> height;
    Auto<double> liftTime;
    Auto<double> delay;
    bool keepsIgnition = false;
    bool angleGuessed = false;
    QString address;
    QString text;
    MarkerId marker; ///< The shot moves with this marker, as the cues of a COBRA step do.
    CueColors colors;
    bool composed = false;

    QString set; ///< The name of its NamedSet; empty for none.

    /// Copied from its preset by withDefaultsResolved(). Not saved.
    FiredAs lift;

    bool operator==(const Shot&) const = default;
};

using PositionMap = QMap<PositionId, PositionId>;

/// A number of beats from the start of a block, and the time of the show at which it falls.
struct TimedBeat {
    double beat = 0;
    double time = 0;

    bool operator==(const TimedBeat&) const = default;
};

/// One use of a pattern; cueFields() explains each field.
struct Block {
    CueId id = CueId::fresh();
    PatternId pattern;
    double time = 0;
    int seed = 0;
    MarkerId marker;
    CueColors colors;
    bool composed = false;
    bool mirrored = false;
    int shift = 0;
    double stretch = 1;
    /// Maps each position of the pattern to the one that the block fires from. An entry is computed once,
    /// from `mirrored` and `shift`, so no later change to the site moves a cue.
    PositionMap destinations;
    /// Empty while the block follows the beats of the music. After an edit has moved or removed those, it
    /// holds the block's own beats: at least two, in ascending order.
    QList<TimedBeat> ownBeats;
    QString set; ///< As for a shot.

    bool isMirroredOrShifted() const { return mirrored || shift != 0; }

    bool operator==(const Block&) const = default;
};

/// A shot or a block.
class Cue {
public:
    Cue() = default;
    Cue(Shot shot) : m_value(std::move(shot)) {}
    Cue(Block block) : m_value(std::move(block)) {}

    /// These give null for a cue of the other type.
    const Shot* shot() const { return std::get_if<Shot>(&m_value); }
    Shot* shot() { return std::get_if<Shot>(&m_value); }
    const Block* block() const { return std::get_if<Block>(&m_value); }
    Block* block() { return std::get_if<Block>(&m_value); }
    bool isBlock() const { return block() != nullptr; }

    /// Calls `work` with the shot or the block.
    template <class Work>
    decltype(auto) visit(Work work) const
    {
        return std::visit(work, m_value);
    }
    template <class Work>
    decltype(auto) visit(Work work)
    {
        return std::visit(work, m_value);
    }

    CueId id() const
    {
        return visit([](const auto& cue) { return cue.id; });
    }
    double time() const
    {
        return visit([](const auto& cue) { return cue.time; });
    }
    MarkerId marker() const
    {
        return visit([](const auto& cue) { return cue.marker; });
    }
    const CueColors& colors() const
    {
        return *visit([](const auto& cue) { return &cue.colors; });
    }
    const QString& set() const
    {
        return *visit([](const auto& cue) { return &cue.set; });
    }
    /// None for a block.
    PresetId preset() const { return isBlock() ? PresetId() : shot()->preset; }
    /// None for a shot.
    PatternId pattern() const { return isBlock() ? block()->pattern : PatternId(); }

    void setTime(double time)
    {
        visit([time](auto& cue) { cue.time = time; });
    }
    void setMarker(MarkerId marker)
    {
        visit([marker](auto& cue) { cue.marker = marker; });
    }
    void putInSet(const QString& name)
    {
        visit([&](auto& cue) { cue.set = name; });
    }
    void setColors(const CueColors& colors)
    {
        visit([&](auto& cue) { cue.colors = colors; });
    }

    bool operator==(const Cue&) const = default;

private:
    std::variant<Shot, Block> m_value;
};

constexpr Range cueAngles{-180, 180};
constexpr Range cuePitches{-90, 90};
constexpr Range blockStretches{0.01, 100};

/// The shots among some cues.
template <class Cues>
QList<Shot> shotsIn(const Cues& cues)
{
    QList<Shot> shots;
    for (const Cue& cue : cues) {
        if (const Shot* shot = cue.shot())
            shots.append(*shot);
    }
    return shots;
}

inline QList<Cue> asCues(const QList<Shot>& shots)
{
    return {shots.begin(), shots.end()};
}

const Fields<Cue>& cueFields();
/// The fields of a cue in a pattern, whose time is in beats.
const Fields<Cue>& patternCueFields();

/// The direction of a tube with this angle and this pitch, in degrees.
Vec3 tubeDirection(double angle, double pitch);
/// The shot with all that it does not override taken from its preset. `altitude` is that of its position.
Shot withDefaultsResolved(Shot shot, const ResolvedPreset& preset, double altitude = 0);
/// When the shot is lit, in seconds. It may be before 0.
double ignitionOf(const Shot& shot, const ResolvedPreset& preset);

} // namespace kamuro
