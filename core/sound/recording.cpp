#include "core/sound/recording.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/sound/ffmpeg.h"

#include <QRegularExpression>

#include "core/base/destination.h"
#include "core/base/write_all.h"
#include <QFileInfo>
#include <algorithm>
#include <cstring>

namespace kamuro {
namespace {

constexpr qsizetype bytesInLevel = Recording::framesInLevel * sizeof(Pcm);

/// The duration in ffmpeg's log; 0 if it has none.
double announcedSeconds(const QString& messages)
{
    static const QRegularExpression duration(QStringLiteral(R"(Duration: (\d+):(\d+):([\d.]+))"));
    const QRegularExpressionMatch match = duration.match(messages);
    return 3600 * match.captured(1).toDouble() + 60 * match.captured(2).toDouble() +
           match.captured(3).toDouble();
}

/// ffmpeg skips what it cannot decode and still exits with success, so the length must be checked.
bool hasLostSound(const QString& messages, double seconds)
{
    constexpr double slack = 0.25;
    // A video may be longer than its sound, and a length that is estimated may be wrong.
    static const QRegularExpression looseLength(
        QStringLiteral(R"(Estimating duration|: Video: (?!.*attached pic))"));
    const bool isShort = seconds < announcedSeconds(messages) - slack;
    return isShort && (messages.contains(u"[error]") || !messages.contains(looseLength));
}

Result<> checkReadable(const QString& path)
{
    if (!QFileInfo::exists(path))
        return Error{Tr::tr("there is no such file")};
    // A pipe or a device could keep the reader waiting for ever.
    if (!QFileInfo(path).isFile())
        return Error{Tr::tr("this is not an ordinary file")};
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? success() : Error{file.errorString()};
}

} // namespace

Result<RecordingRef> Recording::decode(const QString& path, const Progress& progress)
{
    const auto recording = std::make_shared<Recording>();
    recording->m_path = path;
    recording->m_stamp = FileStamp::of(path);
    Ffmpeg ffmpeg;
    Result<> started = checkReadable(path);
    // The whitelists stop a playlist disguised as a sound file from opening other files or the network.
    if (started)
        started =
            ffmpeg.start({"-loglevel", "level+info", "-protocol_whitelist", "file", "-format_whitelist",
                          "wav,w64,aiff,caf,flac,mp3,aac,ogg,mov,matroska,asf,wv,ape,ac3,avi,mpegts,mpeg",
                          "-i", Ffmpeg::local(path), "-map", "0:a:0", "-ac", "2", "-ar",
                          QString::number(soundRate), "-f", "s16le", "pipe:1"});
    if (started)
        started = recording->openStore();
    if (!started)
        return started.error();

    QByteArray waiting;
    double expected = 0;
    while (const std::optional<QByteArray> bytes = ffmpeg.read()) {
        waiting += *bytes;
        const qsizetype whole = waiting.size() / bytesInLevel * bytesInLevel;
        if (const Result<> result = recording->append(QByteArrayView(waiting).first(whole)); !result)
            return result.error();
        waiting.remove(0, whole);
        const QString& messages = ffmpeg.messages();
        expected = expected > 0 ? expected : announcedSeconds(messages);
        if (!progress.report(expected > 0 ? std::min(1.0, recording->seconds() / expected) : 0))
            return cancelled();
    }
    if (!ffmpeg.finish() && recording->m_frames == 0) {
        return Error{ffmpeg.messages().contains(u"matches no streams")
                         ? Tr::tr("the file has no sound track")
                         : Tr::tr("this is not a sound or video file, or it is damaged")};
    }
    if (const Result<> result = ffmpeg.finish(); !result)
        return Error{Tr::tr("the file is damaged after %1 s (%2)")
                         .arg(recording->seconds())
                         .arg(result.error().message)};
    if (const Result<> result = recording->append(waiting); !result)
        return result.error();
    constexpr float faintest = 0.0005F;
    if (recording->m_peak < faintest)
        return Error{Tr::tr("the file holds only silence")};
    if (hasLostSound(ffmpeg.messages(), recording->seconds())) {
        recording->m_damage =
            Tr::tr("“%1” is damaged: %2 s of it could not be read, and what follows comes that much early.")
                .arg(QFileInfo(path).fileName())
                .arg(expected - recording->seconds(), 0, 'f', 1);
    }
    return RecordingRef(recording);
}

bool Recording::isOutdated() const
{
    const FileStamp now = FileStamp::of(m_path);
    return now.changed.isValid() && now != m_stamp;
}

Result<> Recording::openStore()
{
    Result<std::unique_ptr<QFile>> store = openScratchFile();
    if (!store)
        return Error{Tr::tr("there is no room for the decoded music (%1)").arg(store.error().message)};
    m_store = std::move(*store);
    return {};
}

Result<> Recording::append(QByteArrayView bytes)
{
    if (const Result<> result = writeAll(*m_store, bytes); !result)
        return Error{Tr::tr("there is no room for the decoded music (%1)").arg(result.error().message)};
    std::vector<Pcm> frames(bytes.size() / sizeof(Pcm));
    if (!frames.empty())
        std::memcpy(frames.data(), bytes.data(), frames.size() * sizeof(Pcm));
    m_frames += std::ssize(frames);
    if (seconds() > limits::showSeconds)
        return Error{
            Tr::tr("the music is longer than the limit of %1 hours").arg(limits::showSeconds / 3600)};

    constexpr float bassFollow = 0.025F; // A cut-off near 180 Hz.
    for (std::size_t first = 0; first < frames.size(); first += framesInLevel) {
        Level sums;
        for (const Pcm frame :
             std::span(frames).subspan(first, std::min<std::size_t>(framesInLevel, frames.size() - first))) {
            const float sample = frame.mono();
            const float change = sample - std::exchange(m_previous, sample);
            // The offset keeps the filter out of the slow subnormal numbers in a silence.
            m_bass += bassFollow * (sample + 1e-12F - m_bass);
            sums = {std::max<float>(
                        sums.peak, static_cast<float>(std::max(std::abs(frame.left), std::abs(frame.right))) /
                                       Pcm::fullScale),
                    sums.body + sample * sample, sums.bass + m_bass * m_bass, sums.treble + change * change};
        }
        const auto root = [](float sum) { return std::sqrt(sum / framesInLevel); };
        m_levels.push_back({sums.peak, root(sums.body), root(sums.bass), root(sums.treble)});
        m_peak = std::max(m_peak, sums.peak);
    }
    return {};
}

void Recording::read(qint64 first, std::span<Pcm> frames) const
{
    std::ranges::fill(frames, Pcm{});
    const qint64 from = std::max<qint64>(first, 0);
    const qint64 to = std::min<qint64>(first + std::ssize(frames), m_frames);
    constexpr qint64 frameBytes = sizeof(Pcm);
    const std::lock_guard lock(m_mutex);
    if (from < to && m_store->seek(from * frameBytes))
        m_store->read(reinterpret_cast<char*>(&frames[from - first]), (to - from) * frameBytes);
}

Level Recording::levelOf(Range seconds) const
{
    constexpr qint64 mostRead = 400;
    const auto first = static_cast<qint64>(std::floor(seconds.min / levelSeconds));
    const qint64 last = std::max(first + 1, static_cast<qint64>(std::floor(seconds.max / levelSeconds)));
    Level sums;
    float count = 0;
    for (qint64 index = first; index < last; index += 1 + (last - first) / mostRead) {
        const Level level = index >= 0 && index < std::ssize(m_levels) ? m_levels[index] : Level{};
        sums = {std::max(sums.peak, level.peak), sums.body + level.body * level.body,
                sums.bass + level.bass * level.bass, sums.treble + level.treble * level.treble};
        ++count;
    }
    return {sums.peak, std::sqrt(sums.body / count), std::sqrt(sums.bass / count),
            std::sqrt(sums.treble / count)};
}

} // namespace kamuro
