#pragma once

#include "core/model/show/show.h"

#include <QImage>
#include <QTemporaryDir>

/// Shows, presets and files for tests, and measures of pictures.
namespace kamuro::test {

/// From the keys of a preset other than its name, as JSON without the braces. Aborts if they are wrong.
PresetRef presetFrom(const QString& keys);
/// From the keys of a show other than its format, likewise.
ShowRef showFrom(const QString& keys);
PresetRef builtIn(const QString& name);
/// Each cue that the show fires, in order of time, as "time preset x" with the preset in its colours.
QString firings(const Show& show);
QString fixture(const QString& name);
ShowRef fixtureShow(const QString& name);
/// A light show of 122 s that never changes, so that figures which were measured on it stay comparable.
Show lakeShow();

void writeBytes(const QString& path, const QByteArray& bytes);
QByteArray readBytes(const QString& path);

struct ScratchFolder : QTemporaryDir {
    /// Writes a file in it, and gives its path.
    QString fileOf(const QString& name, const QByteArray& bytes) const
    {
        writeBytes(filePath(name), bytes);
        return filePath(name);
    }
};

/// The most by which any channel of any pixel differs.
int largestDifference(const QImage& first, const QImage& second);
/// The linear light of a part of a picture, added up; of all of it by default.
Light lightIn(const QImage& picture, QRect area = {});
/// The same without the cores of the lights, which have burnt out toward white.
Light fringesIn(const QImage& picture, QRect area = {});
double totalLight(const QImage& picture, QRect area = {});

} // namespace kamuro::test
