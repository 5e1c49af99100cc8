#include "core/export/sound_export.h"

#include "core/base/files.h"
#include "core/base/tr.h"

#include "core/base/write_all.h"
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

Result<SoundSetup> soundSetupOf(const ShowRef& show, const Progress& progress)
{
    Show measured = *show;
    Music wanted = show->music;
    wanted.songs.removeIf([](const Song& song) { return song.muted && song.length > 0; });
    const QStringList files = wanted.files();
    const auto count = static_cast<double>(files.size());
    SoundSetup setup;
    for (int index = 0; index < files.size(); ++index) {
        const QString& file = files[index];
        const Result<RecordingRef> recording =
            Recording::decode(file, progress.part(index / count, (index + 1) / count));
        if (!recording) {
            setup.unread.insert(file, aboutFile(file, recording.error().message));
            continue;
        }
        setup.recordings.insert(file, *recording);
        for (Song& song : measured.music.songs) {
            const double seconds = (*recording)->seconds();
            if (song.file != file)
                continue;
            if (const double lost = song.fitTo(seconds).lostSeconds; lost > 1)
                setup.unread.insert(
                    file,
                    aboutFile(file,
                              Tr::tr("the file ends %1 s before the show’s song does").arg(qRound(lost))));
            else
                song.length = seconds;
        }
    }
    if (progress.isCancelled())
        return cancelled();
    setup.show = std::make_shared<const Show>(measured);
    return setup;
}

Result<> writeSound(const SoundSetup& soundSetup, Range seconds, const QString& path,
                    const Progress& progress)
{
    Mixer mixer;
    mixer.setSoundSetup(soundSetup);
    const qint64 count = frameAt(seconds.max - seconds.min);
    QFile file(path);
    Result<> result =
        file.open(QIODevice::WriteOnly) ? writeAll(file, waveHeader(count)) : Error{file.errorString()};
    for (qint64 done = 0; result && done < count; done += soundRate) {
        if (!progress.report(static_cast<double>(done) / static_cast<double>(count)))
            return cancelled();
        std::vector<Stereo> frames(std::min<qint64>(soundRate, count - done));
        mixer.mix(frameAt(seconds.min) + done, frames);
        std::vector<Pcm> pcm(frames.size());
        std::ranges::transform(frames, pcm.begin(), Pcm::of);
        const auto bytes = static_cast<qint64>(std::span(pcm).size_bytes());
        result = writeAll(file, {reinterpret_cast<const char*>(pcm.data()), bytes});
    }
    return result;
}

Result<> writeWave(const ExportPlan& plan, PendingFiles& pending, const QString& name,
                   const Progress& progress)
{
    return writeSound(plan.soundSetup, {plan.times.from, plan.times.to}, pending.add(name), progress);
}

} // namespace kamuro
