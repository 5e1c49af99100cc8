#pragma once

#include "core/reader/reader_protocol.h"

#include <QFile>
#include <QImage>

namespace kamuro::reader {

/// The jobs of kamuro-reader. reader_protocol.h describes the input and output of each.
Status drawSvg(const QByteArray& bytes);
Status drawLogo(const QByteArray& bytes);
Status drawPhoto(const QByteArray& bytes, int longest);
Status listFaces(const QStringList& names, QFile& files);
Status gunzip(const QByteArray& bytes);
Status unpackWorkbook(const QByteArray& bytes);

/// Whether Qt may decode a picture of this format. Its SVG plugin would open the files that a picture names.
bool isRasterFormat(const QByteArray& format);
Status writeOut(const void* bytes, std::size_t size);
Status writeOut(const QImage& picture);
/// The bounds of a picture's content, with a margin; or the whole picture, if the content fills most of it.
QRect contentOf(const QImage& picture);

} // namespace kamuro::reader
