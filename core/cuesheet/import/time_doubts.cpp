#include "core/cuesheet/import/time_doubts.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/fields/value.h"

#include <QRegularExpression>

#include <algorithm>

namespace kamuro {
namespace {

/// Any rate that holds every frame number would do: only whole seconds are judged.
constexpr double judgingRate = 1000;

/// The times that can be read in that unit, as seconds, in the order of the rows.
QList<double> secondsOfAll(const QList<WrittenTime>& times, SheetUnit unit)
{
    QList<double> all;
    for (const WrittenTime& time : times) {
        if (const std::optional<double> seconds = time.seconds(unit, judgingRate))
            all.append(*seconds);
    }
    return all;
}

/// The distinct times after 0, in order.
QList<double> distinctTimes(QList<double> seconds)
{
    seconds.removeIf([](double time) { return time <= 0; });
    std::ranges::sort(seconds);
    seconds.erase(std::unique(seconds.begin(), seconds.end()), seconds.end());
    return seconds;
}

/// Whether most cues would be minutes apart, which is implausible for a show.
bool isSparse(const QList<double>& distinct)
{
    constexpr double longGap = 100;
    qsizetype longGaps = 0;
    for (qsizetype index = 0; index < distinct.size(); ++index)
        longGaps += distinct[index] - distinct.value(index - 1) >= longGap ? 1 : 0;
    return 2 * longGaps > distinct.size();
}

/// The show's start as a time of day, if the times fit one show on a clock and are too large as offsets.
std::optional<double> clockOpening(const QList<WrittenTime>& times)
{
    constexpr double latest = secondsInDay + limits::showSeconds;
    const QList<double> night = inOrderOfNight(secondsOfAll(times, SheetUnit::TimeOfDay));
    if (night.size() < times.size() || night.first() <= limits::showSeconds ||
        night.first() >= secondsInDay || night.last() >= latest ||
        night.last() - night.first() > limits::showSeconds)
        return {};
    return night.first();
}

bool allMatch(const QList<WrittenTime>& times, const QRegularExpression& form)
{
    return std::ranges::all_of(times, [&](const WrittenTime& time) { return time.text.contains(form); });
}

Result<TimeVerdict> judgeNumbers(const QList<WrittenTime>& times)
{
    constexpr double leastMilliseconds = 1000;
    const QList<double> distinct = distinctTimes(secondsOfAll(times, SheetUnit::Seconds));
    static const QRegularExpression partOfDay(QStringLiteral(R"(^0$|^0[.,]\d{5,}$|e-0?[3-5]$)"),
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression eveningWithPoint(QStringLiteral(R"(^(1[7-9]|2[0-3])\.[0-5]\d$)"));
    if (distinct.size() > 1 && allMatch(times, partOfDay) &&
        std::ranges::any_of(times, [](const WrittenTime& time) {
            return time.parts.first() != toMilliseconds(time.parts.first());
        }))
        return Error{
            Tr::tr("the times, such as “%1”, look like fractions of a day; give the column a time format in "
                   "the spreadsheet, and save it again")
                .arg(times.last().text)};
    if (distinct.size() > 1 && allMatch(times, eveningWithPoint))
        return TimeVerdict{SheetUnit::None, "--times clock"};
    if (distinct.isEmpty() || distinct.last() < leastMilliseconds)
        return TimeVerdict{};
    const bool mostlyTooLate = distinct[(distinct.size() - 1) / 2] > limits::showSeconds;
    const bool wholeAndSparse = std::ranges::none_of(times, &WrittenTime::hasFraction) && isSparse(distinct);
    if (mostlyTooLate || (wholeAndSparse && distinct.size() > 1)) {
        const auto largest =
            std::ranges::max_element(times, {}, [](const WrittenTime& time) { return time.parts.first(); });
        return Error{
            Tr::tr("the times, such as “%1”, look like milliseconds, but may be seconds or frames; "
                   "choose in the review, or with --times milliseconds, --times seconds or --times frames")
                .arg(largest->text)};
    }
    return TimeVerdict{SheetUnit::None, wholeAndSparse ? "--times milliseconds" : ""};
}

/// 21:30 is a time of day, or minutes and seconds.
Result<TimeVerdict> judgePairs(const QList<WrittenTime>& times)
{
    // Few shows leave their first seven minutes empty, and few start before 7:00 on a twelve-hour clock.
    constexpr double evening = 7 * secondsInHour;
    const QList<double> inRows = secondsOfAll(times, SheetUnit::TimeOfDay);
    const std::optional<double> opening = clockOpening(times);
    if (!opening || inRows.first() < *opening)
        return TimeVerdict{};
    if (*opening < evening || distinctTimes(inRows).size() < 2)
        return TimeVerdict{SheetUnit::None, "--times clock"};
    return Error{Tr::tr("the times, such as “%1”, look like times of day, but may be minutes and seconds; "
                        "choose in the review, or with --times clock or --times seconds")
                     .arg(times.first().text)};
}

/// 01:10:00 has hours, or frames, or is 1:10 after a spreadsheet has taken that for hours and minutes.
Result<TimeVerdict> judgeTriples(const QList<WrittenTime>& times, SheetUnit stated)
{
    const auto mayEndInFrames = [](const WrittenTime& time) { return time.isTimecode(SheetUnit::Frames); };
    const auto endsInZero = [](const WrittenTime& time) { return time.parts.last() == 0; };
    const bool mayHaveFrames = std::ranges::all_of(times, mayEndInFrames);
    if (stated == SheetUnit::MinutesSeconds && mayHaveFrames && std::ranges::all_of(times, endsInZero))
        return TimeVerdict{SheetUnit::Frames, "--times seconds"};
    if (clockOpening(times))
        return TimeVerdict{SheetUnit::TimeOfDay};
    QList<double> fitting = secondsOfAll(times, stated);
    fitting.removeIf([](double time) { return time > limits::showSeconds; });
    constexpr double leastFittingFraction = 0.75;
    if (static_cast<double>(fitting.size()) < leastFittingFraction * static_cast<double>(times.size())) {
        const auto misfit = std::ranges::find_if(times, [&](const WrittenTime& time) {
            return time.seconds(stated, judgingRate).value_or(HUGE_VAL) > limits::showSeconds;
        });
        return Error{
            Tr::tr("the times, such as “%1”, do not fit in a show as hours, minutes and seconds, and "
                   "may be times of day or end in frames; choose in the review, or with --times clock, "
                   "--times frames or --times seconds")
                .arg(misfit->text)};
    }
    const QList<double> distinct = distinctTimes(fitting);
    if (!fitting.isEmpty() && std::ranges::min(fitting) >= secondsInHour / 2)
        return TimeVerdict{stated, "--times clock"};
    const bool isOpen = stated != SheetUnit::Seconds && mayHaveFrames && isSparse(distinct);
    return TimeVerdict{stated, isOpen ? "--times frames" : ""};
}

} // namespace

Result<TimeVerdict> judgeTimes(const QList<WrittenTime>& times, SheetUnit stated)
{
    using enum SheetUnit;
    const auto isPair = [](const WrittenTime& time) { return time.parts.size() == 2 && !time.hasFraction; };
    const auto isTriple = [](const WrittenTime& time) { return time.parts.size() == 3 && !time.isDropFrame; };
    if (std::ranges::any_of(times, &WrittenTime::isOfDay))
        return TimeVerdict{TimeOfDay};
    if (times.isEmpty() || stated == TimeOfDay || stated == Frames)
        return TimeVerdict{stated};
    if (stated == HoursMinutes || (stated == Hours && std::ranges::all_of(times, isPair)))
        return TimeVerdict{clockOpening(times) ? TimeOfDay : stated};
    if (std::ranges::any_of(times, isTriple) && std::ranges::none_of(times, &WrittenTime::isBareNumber))
        return judgeTriples(times, stated);
    if (stated == None && std::ranges::all_of(times, &WrittenTime::isBareNumber))
        return judgeNumbers(times);
    if (stated == None && std::ranges::all_of(times, isPair))
        return judgePairs(times);
    return TimeVerdict{stated};
}

QList<WrittenTime> oddTimesAmong(const QList<WrittenTime>& times, SheetUnit unit)
{
    static const QRegularExpression pointForColon(QStringLiteral(R"(^\d{1,2}[.,][0-5]\d$)"));
    const auto isMost = [&](const auto& test) {
        return 2 * std::ranges::count_if(times, test) > times.size();
    };
    const auto hasPlus = [](const WrittenTime& time) { return time.text.trimmed().startsWith(u'+'); };
    const bool allHavePlus = std::ranges::all_of(times, hasPlus);
    const bool mostHaveColons =
        isMost([](const WrittenTime& time) { return time.parts.size() == 2 && !time.hasFraction; });
    const bool mostHaveHours = unit == SheetUnit::TimeOfDay &&
                               isMost([](const WrittenTime& time) { return time.parts.size() == 3; });
    QList<WrittenTime> odd;
    for (const WrittenTime& time : times) {
        if ((hasPlus(time) && !allHavePlus) || (mostHaveColons && time.text.contains(pointForColon)) ||
            (mostHaveHours && time.parts.size() == 2 && !time.isOfDay))
            odd.append(time);
    }
    return odd;
}

QList<double> inOrderOfNight(QList<double> seconds)
{
    const bool runsLate =
        std::ranges::any_of(seconds, [](double time) { return time >= secondsInDay - limits::showSeconds; });
    for (double& time : seconds)
        time += runsLate && time < limits::showSeconds ? secondsInDay : 0;
    std::ranges::sort(seconds);
    return seconds;
}

} // namespace kamuro
