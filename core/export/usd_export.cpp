#include "core/export/usd_export.h"

#include "core/base/box.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/base/write_all.h"
#include "core/render/star_points.h"
#include "core/schedule/flight_cache.h"

#include <QLocale>
#include <charconv>

namespace kamuro {
namespace {

/// A slightly high estimate of the bytes for one star in one frame.
constexpr double usdBytesForStar = 96;

enum UsdAttribute : std::uint8_t {
    UsdExtent,
    UsdPoints,
    UsdVelocities,
    UsdIds,
    UsdWidths,
    UsdColors,
    UsdBrightness,
    UsdAttributes
};

/// The values of each attribute at one time, each followed by a comma.
using UsdSample = std::array<QByteArray, UsdAttributes>;

QByteArray declarationOf(std::size_t attribute)
{
    const auto varying = [](const QByteArray& declared) {
        return "    " + declared + " (interpolation = \"vertex\")\n    " + declared;
    };
    switch (attribute) {
    case UsdExtent:
        return "    float3[] extent";
    case UsdPoints:
        return "    point3f[] points";
    case UsdVelocities:
        return "    vector3f[] velocities";
    case UsdIds:
        return "    int64[] ids";
    case UsdWidths:
        return varying("float[] widths");
    case UsdColors:
        return varying("color3f[] primvars:displayColor");
    default:
        return varying("float[] primvars:brightness");
    }
}

void addNumber(QByteArray& text, double number)
{
    std::array<char, 32> digits{};
    text.append(digits.data(),
                std::to_chars(digits.begin(), digits.end(), std::round(number * 1000) / 1000 + 0.0).ptr -
                    digits.begin());
    text.append(',');
}

void addTriple(QByteArray& text, Vec3 numbers)
{
    text.append('(');
    for (const double number : {numbers.x, numbers.y, numbers.z})
        addNumber(text, number);
    text.back() = ')';
    text.append(',');
}

/// Follows the stars of a show from frame to frame. Each keeps one id.
class StarSampler {
public:
    explicit StarSampler(const ExportPlan& plan)
        : m_schedule(*plan.soundSetup.show), m_origin(plan.isSolo ? plan.pivot : Vec3())
    {
    }

    UsdSample at(double time, const Progress& progress)
    {
        UsdSample sample;
        Box bounds;
        const std::vector<ShotPart> shotParts = shotPartsOf(m_schedule.during(time, time), time, time);
        m_flights.forEachGroup(shotParts, m_workers, progress, [&](const FlownGroup& group) {
            for (std::size_t index = 0; index < group.shotParts.size(); ++index)
                add(sample, bounds, group.shotParts[index], *group.flights[index], time);
        });
        for (const Vec3 corner : {bounds.min, bounds.max})
            addTriple(sample[UsdExtent], sample[UsdIds].isEmpty() ? Vec3() : corner);
        return sample;
    }

private:
    void add(UsdSample& sample, Box& bounds, const ShotPart& shotPart, const Flight& flight, double time)
    {
        const auto [first, isNew] = m_firstIds.try_emplace(
            {shotPart.scheduled, shotPart.launch.seed, shotPart.time, shotPart.part}, m_nextId);
        if (isNew)
            m_nextId += starNumbersIn(flight);
        for (const StarPoint& star : starPointsOf(flight, time - shotPart.time)) {
            const Vec3 place = shotPart.scheduled->origin + star.place - m_origin;
            for (const double side : {-star.width / 2, star.width / 2})
                bounds.add(place + Vec3{side, side, side});
            addTriple(sample[UsdPoints], place);
            addTriple(sample[UsdVelocities], star.velocity);
            sample[UsdIds] += QByteArray::number(first->second + star.number) + ',';
            addNumber(sample[UsdWidths], star.width);
            addTriple(sample[UsdColors], {star.color.red, star.color.green, star.color.blue});
            addNumber(sample[UsdBrightness], star.brightness);
        }
    }

    Schedule m_schedule;
    Vec3 m_origin;
    FlightCache m_flights;
    WorkerPool m_workers;
    std::map<std::tuple<const ScheduledCue*, int, double, Part>, qint64> m_firstIds;
    qint64 m_nextId = 0;
};

/// A whole number, as 3D programs draw only whole frames.
QByteArray timeCodeOf(const FrameTimes& times, int frame)
{
    return QByteArray::number(qRound64(times.from * times.rate) + frame);
}

QByteArray usdHeaderOf(const FrameTimes& times)
{
    const QByteArray rate = QByteArray::number(times.rate, 'g', 15);
    return "#usda 1.0\n(\n    defaultPrim = \"Stars\"\n    metersPerUnit = 1\n    upAxis = \"Y\"\n    "
           "framesPerSecond = " +
           rate + "\n    timeCodesPerSecond = " + rate + "\n    startTimeCode = " + timeCodeOf(times, 0) +
           "\n    endTimeCode = " + timeCodeOf(times, times.count() - 1) + "\n)\n\ndef Points \"Stars\"\n{\n";
}

/// Moves all of a file to the end of another.
Result<> appendTo(QFile& file, QFile& part, const Progress& progress)
{
    constexpr qint64 pieceBytes = 4 << 20;
    Result<> result = part.seek(0) ? success() : Error{part.errorString()};
    while (result && !part.atEnd()) {
        const QByteArray piece = part.read(pieceBytes);
        result = progress.isCancelled() ? cancelled()
                 : piece.isEmpty()      ? Error{part.errorString()}
                                        : writeAll(file, piece);
    }
    part.remove();
    return result;
}

} // namespace

Result<> checkUsdSize(const ExportPlan& plan)
{
    const Range seconds{plan.times.from, plan.times.to};
    const Schedule schedule(*plan.soundSetup.show);
    double starSeconds = 0;
    for (const ScheduledCue* cue : schedule.during(seconds.min, seconds.max))
        starSeconds +=
            cue->extent.starsAlive * std::max(0.0, std::min(seconds.max, cue->time + cue->extent.burn) -
                                                       std::max(seconds.min, cue->time));
    const auto sizeText = [](double bytes) {
        return QLocale().formattedDataSize(qRound64(bytes), 1, QLocale::DataSizeSIFormat);
    };
    if (const double bytes = starSeconds * plan.times.rate * usdBytesForStar; bytes > limits::usdBytes)
        return Error{Tr::tr("The USD file would be up to %1, past the limit of %2. Export a shorter range, "
                            "or fewer frames a second.")
                         .arg(sizeText(bytes), sizeText(limits::usdBytes))};
    return checkLoad(*plan.soundSetup.show, seconds);
}

Result<> writeUsd(const ExportPlan& plan, PendingFiles& pending, const QString& name,
                  const Progress& progress)
{
    // The file has all the samples of one attribute together, so each is gathered on its own first.
    std::array<QFile, UsdAttributes> parts;
    for (std::size_t attribute = 0; attribute < parts.size(); ++attribute) {
        parts[attribute].setFileName(pending.scratch(QString::number(attribute)));
        if (!parts[attribute].open(QIODevice::ReadWrite))
            return Error{parts[attribute].errorString()};
    }
    StarSampler sampler(plan);
    const int count = plan.times.count();
    for (int frame = 0; frame < count; ++frame) {
        const UsdSample sample = sampler.at(plan.times.at(frame), progress.heldAt(1.0 * frame / count));
        if (!progress.report((frame + 1.0) / count))
            return cancelled();
        for (std::size_t attribute = 0; attribute < parts.size(); ++attribute) {
            const QByteArray values = sample[attribute].left(sample[attribute].size() - 1);
            if (Result<> result =
                    writeAll(parts[attribute], QByteArray("        " + timeCodeOf(plan.times, frame) + ": [" +
                                                          values + "],\n"));
                !result)
                return result;
        }
    }
    QFile file(pending.add(name));
    Result<> result =
        file.open(QIODevice::WriteOnly) ? writeAll(file, usdHeaderOf(plan.times)) : Error{file.errorString()};
    for (std::size_t attribute = 0; result && attribute < parts.size(); ++attribute) {
        result = writeAll(file, QByteArray(declarationOf(attribute) + ".timeSamples = {\n"));
        if (result)
            result = appendTo(file, parts[attribute], progress);
        if (result)
            result = writeAll(file, attribute + 1 < parts.size() ? "    }\n" : "    }\n}\n");
    }
    return result;
}

} // namespace kamuro
