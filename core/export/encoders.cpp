#include "core/export/encoders.h"

#include "core/base/tr.h"

namespace kamuro {
namespace {

/// The names of the encoders that this machine's ffmpeg has.
Result<QStringList> availableEncoders(const Progress& progress)
{
    Ffmpeg ffmpeg;
    if (const Result<> result = ffmpeg.start({"-encoders"}); !result)
        return result.error();
    QString listing;
    while (const std::optional<QByteArray> bytes = ffmpeg.read()) {
        if (progress.isCancelled())
            return cancelled();
        listing += QString::fromLatin1(*bytes);
    }
    if (const Result<> result = ffmpeg.finish(progress); !result)
        return Error{"ffmpeg: " + result.error().message};
    QStringList names;
    for (const QString& line : listing.split(u'\n'))
        names.append(line.simplified().section(u' ', 1, 1));
    return names;
}

/// The first encoder that an encoding asks for and ffmpeg lacks; empty if there is none.
QString lackedEncoder(const QStringList& encoding, const QStringList& available)
{
    for (qsizetype index = 1; index < encoding.size(); ++index) {
        if (encoding[index - 1].startsWith(u"-c:") && !available.contains(encoding[index]))
            return encoding[index];
    }
    return {};
}

} // namespace

Result<QStringList> encodingFor(const ExportPlan& plan, const Progress& progress)
{
    const Result<QStringList> available = availableEncoders(progress);
    if (!available)
        return available.error();
    const auto works = [&](const QStringList& encoding) {
        return lackedEncoder(encoding, *available).isEmpty();
    };
    const QList<QStringList> own = plan.formatInfo().encodings(plan.size, plan.transparent);
    if (const auto best = std::ranges::find_if(own, works); best != own.end())
        return *best;
    const QString endings = endingsOf([&](const ExportFormat& other) {
        return other.encodings == nullptr ? other.layout != ExportLayout::Sound
                                          : std::ranges::any_of(other.encodings(plan.size, false), works);
    });
    return Error{Tr::tr("this ffmpeg has no encoder %1; these formats work: %2")
                     .arg(lackedEncoder(own.first(), *available), endings)};
}

Result<> finishEncoder(Ffmpeg& ffmpeg, const Progress& progress)
{
    const Result<> result = ffmpeg.finish(progress);
    const QString complaint = ffmpeg.messages().trimmed().section(u'\n', 0, 0);
    return complaint.isEmpty() ? result : Error{"ffmpeg: " + complaint};
}

} // namespace kamuro
