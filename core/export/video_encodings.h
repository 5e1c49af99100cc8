#pragma once

#include <QSize>
#include <QStringList>

namespace kamuro {

/// The ffmpeg filter that takes the padding off the rows of a frame.
QString cropTo(QSize size);

/// Each is an ExportFormat::Encodings.
QList<QStringList> mp4Encodings(QSize size, bool transparent);
QList<QStringList> webMEncodings(QSize size, bool transparent);
QList<QStringList> proResEncodings(QSize size, bool transparent);
QList<QStringList> hapEncodings(QSize size, bool transparent);
/// It takes the palette as a second input.
QList<QStringList> gifEncodings(QSize size, bool transparent);

} // namespace kamuro
