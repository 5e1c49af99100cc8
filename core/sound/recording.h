#pragma once

#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/fields/field_spec.h"
#include "core/sound/stereo.h"

#include <QFile>

#include <memory>
#include <mutex>
#include <span>

namespace kamuro {

/// How strong a short stretch of music is, as amplitudes from 0 to 1.
struct Level {
    float peak = 0;
    float body = 0; ///< RMS, as are `bass` and `treble`.
    float bass = 0;
    float treble = 0;
};

class Recording;
using RecordingRef = std::shared_ptr<const Recording>;
/// By the paths of their files.
using Recordings = QMap<QString, RecordingRef>;

/// A music file, decoded once for playing, beats and the waveform, so that they agree. The samples stay in a
/// temporary file; only the levels are in memory. Any thread may read it.
class Recording {
public:
    static constexpr int framesInLevel = 256;
    static constexpr double levelSeconds = double{framesInLevel} / soundRate;

    /// Errors do not name the file.
    static Result<RecordingRef> decode(const QString& path, const Progress& progress = {});

    const QString& path() const { return m_path; }
    /// Whether the file has changed since it was decoded.
    bool isOutdated() const;
    /// A message that names the file, if a part of it could not be decoded; else empty.
    const QString& damage() const { return m_damage; }
    qint64 frames() const { return m_frames; }
    double seconds() const { return toMilliseconds(static_cast<double>(m_frames) / soundRate); }
    /// Frames outside the recording are filled with silence.
    void read(qint64 first, std::span<Pcm> frames) const;
    const std::vector<Level>& levels() const { return m_levels; }
    /// The highest peak, and the means of the other levels, over an interval of the file.
    Level levelOf(Range seconds) const;
    float peak() const { return m_peak; }

private:
    Result<> openStore();
    Result<> append(QByteArrayView bytes);

    QString m_path;
    FileStamp m_stamp;
    QString m_damage;
    mutable std::mutex m_mutex;
    std::unique_ptr<QFile> m_store; ///< An hour is 635 MB.
    qint64 m_frames = 0;
    std::vector<Level> m_levels;
    float m_peak = 0;
    float m_bass = 0;
    float m_previous = 0;
};

} // namespace kamuro
