#pragma once

#include "core/cuesheet/import/time_choice.h"
#include "core/cuesheet/import/written_time.h"
#include "core/cuesheet/table/sheet.h"

#include <map>

namespace kamuro {

/// Reads the cells of a sheet's time columns, each column in one way.
class SheetTimes {
public:
    /// Fails if the times of the cues can be read in several ways, and nothing says which.
    static Result<SheetTimes> of(const CueSheet& sheet, const TimeChoice& choice);

    /// A cell's value in seconds. Points in time count from the start of the show.
    std::optional<double> secondsIn(const QString& text, Column column) const;
    /// Nothing if no time counts frames.
    std::optional<double> frameRate() const { return m_frameRate; }
    bool guessesFrameRate() const { return m_guessesFrameRate; }
    /// A warning for each reading that is a guess.
    const QStringList& guesses() const { return m_guesses; }

private:
    struct Notation {
        SheetUnit unit = SheetUnit::None;
        std::optional<QChar> thousandsMark; ///< Set if it could be taken for a decimal mark.
    };
    using Cells = std::map<Column, QList<WrittenTime>>;

    Result<> resolveMoments(const CueSheet& sheet, Column column, QList<WrittenTime>& times,
                            TimeFormat format);
    void resolveSpans(const CueSheet& sheet, Column column, const QList<WrittenTime>& times,
                      SheetUnit ofMoments);
    void resolveThousands(Column column, QList<WrittenTime>& times);
    void resolveFrameRate(const CueSheet& sheet, const Cells& cells, std::optional<double> chosen);
    void resolveOpening(const Cells& cells, TimeFormat format);

    std::map<Column, Notation> m_notations;
    std::optional<double> m_frameRate;
    bool m_guessesFrameRate = false;
    double m_opening = 0; ///< The written time at which the show starts.
    QStringList m_guesses;
};

} // namespace kamuro
