#include "tests/support/sounds.h"

#include "core/sound/ffmpeg.h"

#include <QFile>

#include <cstring>

namespace kamuro::test {

void writeClicks(const QString& path, const Times& clicks, double seconds,
                 const std::function<double(double)>& loudness)
{
    std::vector<float> samples(frameAt(seconds));
    for (std::size_t frame = 0; loudness && frame < samples.size(); ++frame) {
        const double time = static_cast<double>(frame) / soundRate;
        samples[frame] = static_cast<float>(0.3 * std::sin(tau * 220 * time));
    }
    for (const double click : clicks) {
        for (qint64 frame = 0; frame < 1500 && frameAt(click) + frame < std::ssize(samples); ++frame) {
            const double time = static_cast<double>(frame) / soundRate;
            samples[frameAt(click) + frame] +=
                static_cast<float>(0.6 * std::cos(tau * 1300 * time) * std::exp(-time / 0.005));
        }
    }
    for (std::size_t frame = 0; loudness && frame < samples.size(); ++frame)
        samples[frame] *= static_cast<float>(loudness(static_cast<double>(frame) / soundRate));
    Ffmpeg encoder;
    if (!encoder.start(
            {"-y", "-f", "f32le", "-ar", QString::number(soundRate), "-i", "pipe:0", Ffmpeg::local(path)}) ||
        !encoder.write({reinterpret_cast<const char*>(samples.data()),
                        static_cast<qsizetype>(std::span(samples).size_bytes())}) ||
        !encoder.finish())
        qFatal("ffmpeg could not write %s", qUtf8Printable(path));
}

Times pulse(double first, double beatsAMinute, double end)
{
    Times times;
    for (int beat = 0; first + beat * 60 / beatsAMinute < end; ++beat)
        times.append(first + beat * 60 / beatsAMinute);
    return times;
}

QByteArray ffmpeg(const QStringList& arguments)
{
    Ffmpeg program;
    Result<> result = program.start(QStringList{"-y"} + arguments);
    QByteArray output;
    while (const std::optional<QByteArray> bytes = program.read())
        output += *bytes;
    if (result = result ? program.finish() : result; !result)
        qFatal("%s", qUtf8Printable(result.error().message));
    return output;
}

std::vector<Stereo> mixOf(const SoundSetup& soundSetup, Range seconds)
{
    Mixer mixer;
    mixer.setSoundSetup(soundSetup);
    std::vector<Stereo> frames(frameAt(seconds.max) - frameAt(seconds.min));
    mixer.mix(frameAt(seconds.min), frames);
    return frames;
}

Stereo strengthOf(const std::vector<Stereo>& frames)
{
    double left = 0;
    double right = 0;
    for (const Stereo frame : frames) {
        left += frame.left * frame.left / static_cast<double>(frames.size());
        right += frame.right * frame.right / static_cast<double>(frames.size());
    }
    return {static_cast<float>(std::sqrt(left)), static_cast<float>(std::sqrt(right))};
}

Times onsetsIn(const std::vector<Stereo>& frames, float threshold)
{
    Times onsets;
    double lastLoud = -1;
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        const double time = static_cast<double>(frame) / soundRate;
        if (std::max(std::abs(frames[frame].left), std::abs(frames[frame].right)) > threshold &&
            time - std::exchange(lastLoud, time) > 0.1)
            onsets.append(time);
    }
    return onsets;
}

std::vector<Stereo> framesOf(const QByteArray& pcm)
{
    std::vector<Stereo> frames;
    for (qsizetype at = 0; at + qsizetype{sizeof(Pcm)} <= pcm.size(); at += sizeof(Pcm)) {
        Pcm frame;
        std::memcpy(&frame, pcm.constData() + at, sizeof frame);
        frames.push_back({static_cast<float>(frame.left) / Pcm::fullScale,
                          static_cast<float>(frame.right) / Pcm::fullScale});
    }
    return frames;
}

} // namespace kamuro::test
