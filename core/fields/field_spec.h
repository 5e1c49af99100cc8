#pragma once

#include "core/base/result.h"
#include "core/fields/value.h"
#include "core/text/units.h"

#include "core/base/limits.h"
#include "core/base/range.h"
#include "core/base/variants.h"
#include <QStringList>
#include <algorithm>
#include <cstdint>
#include <vector>

namespace kamuro {

/// The sorts of value that a field can hold.
namespace kind {

struct Number {
    Range range;
    Unit unit = Unit::None;
    int decimals = 2;                 ///< Shown, not saved.
    Range usual;                      ///< What the slider spans; empty for no slider.
    const char* leastMeans = nullptr; ///< What is shown in place of the least value.
    bool isMoment = false;            ///< A time of the show, which can also be typed as a bar and a beat.

    /// Whether it is a time in a show or a song, which is written as the clock shows it, and not a duration.
    bool isClockTime() const { return unit == Unit::Seconds && range.max >= limits::showSeconds; }
};
struct Count {
    Range range;
    Range usual;
};
struct Toggle {};
struct Text {
    int maxLength = 0;
};
struct Color {};
struct Colors {};
struct Changes {};
struct Curves {};
/// The keys of an animated value.
struct KeyList {
    Number value;
    double rest = 0; ///< The value that changes nothing.
};
struct Path {};
// These have editors of their own.
struct Place {
    double farthest = 0; ///< The limit on each coordinate, in metres.
};
struct TimeList {};
struct Lines {};
struct Letters {};
struct TubeList {};
struct Choice {
    struct Option {
        /// `stored` is an enumerator, or the index of a variant's alternative.
        template <class Stored>
        Option(Stored stored, const char* fileKey, const char* shownLabel)
            : value(static_cast<int>(stored)), key(fileKey), label(shownLabel)
        {
        }

        int value;
        const char* key;
        const char* label;
    };

    /// Each gives null if there is no such option.
    template <class Stored>
    const Option* withValue(Stored stored) const
    {
        const auto found = std::ranges::find(options, static_cast<int>(stored), &Option::value);
        return found == options.end() ? nullptr : &*found;
    }
    const Option* withKey(QStringView key) const;
    QStringList keys() const;

    std::vector<Option> options; ///< In the order in which they are offered.
};

} // namespace kind

using Kind = std::variant<kind::Number, kind::Count, kind::Toggle, kind::Text, kind::Color, kind::Colors,
                          kind::Changes, kind::Curves, kind::KeyList, kind::Lines, kind::Letters,
                          kind::TubeList, kind::Path, kind::TimeList, kind::Place, kind::Choice>;

/// The group of rows in which a panel shows a field. `Elsewhere` fields have a control of their own, or none.
enum class Section : std::uint8_t {
    Elsewhere,
    Shape,
    Hold,
    Morph,
    Animation,
    Color,
    ColorChange,
    Stars,
    Sparks,
    Fire,
    Lift,
    Motion,
    Emission,
    Wheel,
    Cake,
    Cue,
    Scene,
    Picture,
    Air,
    Show,
    Music,
    Sound,
    Position,
    Group,
    Marker,
    Title,
    Structure,
    Camera,
    Options
};

/// All that is declared about a field, apart from where it is stored.
struct FieldSpec {
    QString key; ///< Its path in a file, such as "sparks.life".
    Kind kind;
    const char* label = nullptr;
    const char* tooltip = nullptr;
    const char* otherNames = nullptr; ///< What else the trade calls it, for the search. It may be null.
    Section section = Section::Elsewhere;
    bool advanced = false;
    bool canBeAutomatic = false;
    bool hasHandle = false; ///< It can be dragged on the canvas.
};

/// The Kind of a field that holds a time of the show.
kind::Number momentKind(const char* zeroMeans = nullptr);
/// A label, tooltip or option of a field table in the user's language.
QString fieldText(const char* source);
/// The limits and unit of a number or a count; nothing for any other kind of field.
std::optional<kind::Number> numberOf(const FieldSpec& field);
Result<> checkRange(double value, Range range, Unit unit = Unit::None);
/// Fails if the field cannot take this value, which must be of the field's kind.
Result<> checkValue(const FieldSpec& field, const Value& value);

} // namespace kamuro
