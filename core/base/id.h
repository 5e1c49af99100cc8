#pragma once

#include <QHashFunctions>

#include <atomic>
#include <compare>

namespace kamuro {

/// Identifies one object across edits and undo. Ids last until the program exits and are never saved.
template <class Thing>
struct Id {
    quint64 number = 0;

    static Id fresh()
    {
        static std::atomic<quint64> last = 0;
        return {++last};
    }
    explicit operator bool() const { return number != 0; }
    auto operator<=>(const Id&) const = default;
    friend size_t qHash(Id id, size_t seed = 0) { return ::qHash(id.number, seed); }
};

using CameraKeyId = Id<struct CameraKey>;
using CueId = Id<class Cue>;
using LayerId = Id<struct Layer>;
using MarkerId = Id<struct Marker>;
using PatternId = Id<struct Pattern>;
using PositionId = Id<struct Position>;
using PresetId = Id<struct Preset>;
using SongId = Id<struct Song>;
using StructureId = Id<struct Structure>;
using TitleId = Id<struct Title>;

} // namespace kamuro
