#include "core/cuesheet/import/sheet_times.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/cuesheet/import/time_doubts.h"
#include "core/cuesheet/table/heading.h"
#include "core/model/preset/preset.h"
#include "core/text/time_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace kamuro {
namespace {

constexpr std::array cueTimeColumns{Column::Time, Column::Ignition};
constexpr std::array spanColumns{Column::Duration, Column::Delay, Column::Prefire};
constexpr double usualFrameRate = 30;

SheetUnit unitChosen(TimeFormat format)
{
    switch (format) {
    case TimeFormat::Seconds:
        return SheetUnit::Seconds;
    case TimeFormat::Milliseconds:
        return SheetUnit::Milliseconds;
    case TimeFormat::Minutes:
        return SheetUnit::Minutes;
    case TimeFormat::Frames:
        return SheetUnit::Frames;
    case TimeFormat::Clock:
        return SheetUnit::TimeOfDay;
    case TimeFormat::Automatic:
        break;
    }
    return SheetUnit::None;
}

SheetUnit timeUnitStated(const CueSheet& sheet, Column column)
{
    const SheetUnit unit = unitInHeading(sheet.heading(column), Quantity::Time);
    return unit == SheetUnit::Unknown ? SheetUnit::None : unit;
}

QList<WrittenTime> writtenTimesOf(const CueSheet& sheet, Column column)
{
    QList<WrittenTime> times;
    if (!sheet.columns.contains(column))
        return times;
    for (const CueSheet::Row& row : sheet.rows) {
        const std::optional<WrittenTime> time = writtenTimeIn(sheet.cell(row, column));
        if (time && row.kind != CueSheet::Row::Kind::Script)
            times.append(*time);
    }
    return times;
}

/// Whether the mark may stand for thousands, as in 1,500.
bool mayMarkThousands(const QString& text, QChar mark)
{
    static const QRegularExpression form(QStringLiteral(R"(^[1-9]\d{0,2}([.,]\d{3})+$)"));
    return text.contains(mark) && text.contains(form);
}

bool isSmallUnit(SheetUnit unit)
{
    return unit == SheetUnit::Milliseconds || unit == SheetUnit::Hundredths || unit == SheetUnit::Frames;
}

const WrittenTime& largestOf(const QList<WrittenTime>& times)
{
    return *std::ranges::max_element(times, [](const WrittenTime& first, const WrittenTime& second) {
        return std::ranges::lexicographical_compare(first.parts, second.parts);
    });
}

} // namespace

Result<SheetTimes> SheetTimes::of(const CueSheet& sheet, const TimeChoice& choice)
{
    SheetTimes times;
    Cells cells;
    SheetUnit ofMoments = SheetUnit::None;
    for (const Column column : cueTimeColumns) {
        cells[column] = writtenTimesOf(sheet, column);
        if (const Result<> result = times.resolveMoments(sheet, column, cells[column], choice.format);
            !result)
            return result.error();
        if (!cells[column].isEmpty())
            ofMoments = times.m_notations[column].unit;
    }
    cells[Column::End] = writtenTimesOf(sheet, Column::End);
    const SheetUnit ofEnds = timeUnitStated(sheet, Column::End);
    const bool endsLikeStarts = ofEnds == SheetUnit::None || ofMoments == SheetUnit::TimeOfDay;
    times.m_notations[Column::End].unit = endsLikeStarts ? ofMoments : ofEnds;
    times.resolveThousands(Column::End, cells[Column::End]);
    for (const Column column : spanColumns) {
        cells[column] = writtenTimesOf(sheet, column);
        times.resolveSpans(sheet, column, cells[column], ofMoments);
        times.resolveThousands(column, cells[column]);
    }
    times.resolveFrameRate(sheet, cells, choice.frameRate);
    times.resolveOpening(cells, choice.format);
    for (const Column column : cueTimeColumns) {
        const QList<WrittenTime> odd = oddTimesAmong(cells[column], times.m_notations[column].unit);
        if (odd.isEmpty())
            continue;
        times.m_guesses.append(
            Tr::tr("the time “%1” is written unlike the others, and is read as %2 s into the show; if that "
                   "is wrong, write all times in one form")
                .arg(odd.first().text,
                     QString::number(times.secondsIn(odd.first().text, column).value_or(0))));
    }
    return times;
}

Result<> SheetTimes::resolveMoments(const CueSheet& sheet, Column column, QList<WrittenTime>& times,
                                    TimeFormat format)
{
    const bool isInSeconds = sheet.dialect == CueSheet::Dialect::Kamuro ||
                             sheet.dialect == CueSheet::Dialect::Finale ||
                             sheet.dialect == CueSheet::Dialect::Cobra;
    SheetUnit& unit = m_notations[column].unit;
    unit = format == TimeFormat::Automatic ? timeUnitStated(sheet, column) : unitChosen(format);
    if (unit == SheetUnit::None && isInSeconds)
        unit = SheetUnit::Seconds;
    resolveThousands(column, times);
    if (format != TimeFormat::Automatic || sheet.dialect == CueSheet::Dialect::Cobra)
        return {};
    const Result<TimeVerdict> verdict = judgeTimes(times, unit);
    if (!verdict)
        return verdict.error();
    unit = verdict->unit;
    if (!verdict->otherOptions.isEmpty()) {
        const WrittenTime& example = largestOf(times);
        m_guesses.append(
            Tr::tr("the time “%1” is read as %2 s into the show, which is a guess; choose another "
                   "reading in the review, or with %3")
                .arg(example.text, QString::number(example.seconds(unit, usualFrameRate).value_or(0)),
                     verdict->otherOptions));
    }
    return {};
}

void SheetTimes::resolveSpans(const CueSheet& sheet, Column column, const QList<WrittenTime>& times,
                              SheetUnit ofMoments)
{
    SheetUnit& unit = m_notations[column].unit;
    unit = timeUnitStated(sheet, column);
    if (unit != SheetUnit::None || times.isEmpty())
        return;
    if (!std::ranges::all_of(times, &WrittenTime::isBareNumber)) {
        const bool hasNumbers = std::ranges::any_of(times, &WrittenTime::isBareNumber);
        unit = ofMoments == SheetUnit::Frames && !hasNumbers ? SheetUnit::Frames : SheetUnit::None;
        return;
    }
    // Where the cues are not timed in seconds, a column without a unit may be in either.
    const WrittenTime& largest = largestOf(times);
    if (largest.parts.first() == 0 || (!isSmallUnit(ofMoments) && ofMoments != SheetUnit::Minutes))
        return;
    const double mostSeconds = column == Column::Duration ? limits::cakeSeconds : liftTimes.max;
    if (isSmallUnit(ofMoments) && largest.parts.first() > mostSeconds)
        unit = ofMoments;
    m_guesses.append((unit == ofMoments
                          ? Tr::tr("“%1” names no unit, so it is taken to have that of the times; to change "
                                   "that, put a unit in the heading")
                          : Tr::tr("“%1” names no unit, so it is taken to be in seconds; to change that, put "
                                   "a unit in the heading"))
                         .arg(sheet.heading(column)));
}

void SheetTimes::resolveThousands(Column column, QList<WrittenTime>& times)
{
    Notation& notation = m_notations[column];
    const auto marksDecimals = [&](QChar mark) {
        return std::ranges::any_of(times, [&](const WrittenTime& time) {
            return time.isBareNumber() && time.text.contains(mark) && !mayMarkThousands(time.text, mark);
        });
    };
    for (const QChar mark : {u',', u'.'}) {
        const auto example = std::ranges::find_if(
            times, [&](const WrittenTime& time) { return mayMarkThousands(time.text, mark); });
        if (example == times.end() || marksDecimals(mark))
            continue;
        const auto hasPoint = [](const WrittenTime& time) { return time.text.contains(u'.'); };
        if (!isSmallUnit(notation.unit) && (mark != u',' || std::ranges::none_of(times, hasPoint)))
            continue;
        notation.thousandsMark = mark;
        m_guesses.append(Tr::tr("“%1” is read as %2, with a mark for its thousands")
                             .arg(example->text, QString(example->text).remove(mark)));
        for (WrittenTime& time : times) {
            if (mayMarkThousands(time.text, mark))
                time = *writtenTimeIn(QString(time.text).remove(mark));
        }
        return;
    }
}

void SheetTimes::resolveFrameRate(const CueSheet& sheet, const Cells& cells, std::optional<double> chosen)
{
    bool countsFrames = false;
    bool dropsFrames = false;
    double highestFrame = 0;
    std::optional<double> stated;
    for (const auto& [column, times] : cells) {
        const SheetUnit unit = m_notations[column].unit;
        for (const WrittenTime& time : times) {
            const bool isFrameCount = time.frames > 0 || (time.isBareNumber() && unit == SheetUnit::Frames);
            countsFrames = countsFrames || isFrameCount || time.isTimecode(unit);
            dropsFrames = dropsFrames || time.isDropFrame;
            if (time.isTimecode(unit))
                highestFrame = std::max(highestFrame, time.parts.last());
        }
        if (!stated)
            stated = frameRateInHeading(sheet.heading(column));
    }
    if (!countsFrames)
        return;
    m_frameRate = chosen ? chosen : stated;
    // Only these two rates drop frames.
    if (!m_frameRate && dropsFrames && highestFrame < 2 * usualFrameRate)
        m_frameRate = highestFrame < usualFrameRate ? 29.97 : 59.94;
    m_guessesFrameRate = !m_frameRate;
    if (m_frameRate)
        return;
    constexpr double highFrameRate = 60;
    constexpr double hundredths = 100;
    m_frameRate = usualFrameRate;
    if (highestFrame >= usualFrameRate)
        m_frameRate = highestFrame < highFrameRate ? highFrameRate : hundredths;
    m_guesses.append(
        Tr::tr("the sheet gives no frame rate, so %1 frames a second is a guess; choose another in "
               "the review, or with --frame-rate")
            .arg(*m_frameRate));
}

void SheetTimes::resolveOpening(const Cells& cells, TimeFormat format)
{
    // A spreadsheet shows 0:00:05 as 12:00:05 AM, and an editor's timeline starts on a full hour.
    constexpr double nearFullHour = 600;
    QList<double> moments;
    bool isClock = false;
    bool isTimecode = true;
    for (const Column column : cueTimeColumns) {
        const SheetUnit unit = m_notations[column].unit;
        for (const WrittenTime& time : cells.at(column)) {
            isClock = isClock || unit == SheetUnit::TimeOfDay;
            isTimecode = isTimecode && time.parts.size() > 3;
            if (const std::optional<double> seconds = time.seconds(unit, m_frameRate.value_or(1)))
                moments.append(*seconds);
        }
    }
    if (moments.isEmpty() || format == TimeFormat::Seconds || (!isClock && !isTimecode))
        return;
    const double first = inOrderOfNight(moments).first();
    const double hours = std::floor(first / secondsInHour);
    QString opening = timeText(first, 0);
    constexpr double longestPreRoll = 60;
    const bool isPreRoll = isTimecode && (hours + 1) * secondsInHour - first <= longestPreRoll;
    if (format == TimeFormat::Clock || isPreRoll || (isClock && first > nearFullHour) ||
        (first > limits::showSeconds && first - hours * secondsInHour > nearFullHour)) {
        m_opening = first;
    } else if (isTimecode && hours > 0) {
        // At 29.97, an hour of timecode is not quite an hour.
        WrittenTime fullHour =
            cells.at(cells.at(Column::Time).isEmpty() ? Column::Ignition : Column::Time).first();
        fullHour.parts = {hours, 0, 0, 0};
        m_opening = std::min(first, fullHour.seconds(SheetUnit::None, *m_frameRate).value_or(first));
        opening = timeText(hours * secondsInHour, 0);
    } else if (isClock) {
        m_guesses.append(
            Tr::tr("the times of day are counted from midnight, which is a guess; choose another "
                   "reading in the review, or with --times clock"));
    }
    if (m_opening > 0 && format != TimeFormat::Clock)
        m_guesses.append((isClock
                              ? Tr::tr("the times are read as times of day, and the show opens at %1; choose "
                                       "another reading in the review, or with --times")
                              : Tr::tr("the show is taken to open at the timecode %1; choose another reading "
                                       "in the review, or with --times"))
                             .arg(opening));
}

std::optional<double> SheetTimes::secondsIn(const QString& text, Column column) const
{
    const Notation& notation = m_notations.at(column);
    const bool isGrouped = notation.thousandsMark && mayMarkThousands(text, *notation.thousandsMark);
    const std::optional<WrittenTime> time =
        writtenTimeIn(isGrouped ? QString(text).remove(*notation.thousandsMark) : text);
    std::optional<double> seconds =
        time ? time->seconds(notation.unit, m_frameRate.value_or(1)) : std::nullopt;
    if (!seconds)
        return {};
    if (std::ranges::count(spanColumns, column) == 0) {
        *seconds -= m_opening;
        if (m_opening > 0 && *seconds < -secondsInDay / 2)
            *seconds += secondsInDay;
    }
    return toMicroseconds(*seconds);
}

} // namespace kamuro
