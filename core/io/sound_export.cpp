#include "core/io/sound_export.h"

#include "core/io/files.h"
#include "core/model/tr.h"

#include <QDataStream>

namespace kamuro {
namespace {

QByteArray waveHeader(qint64 frames)
{
    const auto bytes = static_cast<quint32>(frames * sizeof(Pcm));
    QByteArray header;
    QDataStream out(&header, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << bytes + 36;
    out.writeRawData("WAVEfmt ", 8);
    out << quint32{16} << quint16{1} << quint16{2} << quint32{soundRate} << quint32{soundRate * sizeof(Pcm)}
        << quint16{sizeof(Pcm)} << quint16{16};
    out.writeRawData("data", 4);
    out << bytes;
    return header;
}

} // namespace

Result<Score> scoreOf(const ShowRef& show, const Proceed& proceed)
{
    const Music& music = show->music;
    if (!music.isSet() || (music.muted && music.length > 0))
        return Score{show, nullptr};
    const Result<RecordingRef> recording = Recording::decode(music.file, proceed);
    if (!recording)
        return Error{aboutFile(music.file, recording.error().message)};
    Show measured = *show;
    measured.music.length = (*recording)->seconds();
    return Score{std::make_shared<const Show>(measured), *recording};
}

Failure exportSound(const Score& score, Range seconds, const QString& path, const Proceed& proceed)
{
    Mixer mixer;
    mixer.setScore(score);
    const qint64 count = frameAt(seconds.max - seconds.min);
    QByteArray header = waveHeader(count);
    qint64 done = 0;
    return writeFile(path, [&]() -> Result<QByteArray> {
        if (!proceed(static_cast<double>(done) / static_cast<double>(std::max<qint64>(count, 1))))
            return Error{Tr::tr("cancelled")};
        std::vector<Stereo> frames(std::min<qint64>(soundRate, count - done));
        mixer.mix(frameAt(seconds.min) + done, frames);
        done += std::ssize(frames);
        QByteArray piece = std::exchange(header, {});
        for (const Stereo frame : frames) {
            const Pcm pcm = Pcm::of(frame);
            piece.append(reinterpret_cast<const char*>(&pcm), sizeof pcm);
        }
        return piece;
    });
}

} // namespace kamuro
