#pragma once

#include "core/reader/reader_protocol.h"

#include <QFile>
#include <QImage>

namespace kamuro::reader {

/// reader_protocol.h says what each takes and gives.
Status drawSvg(const QByteArray& bytes);
Status drawLogo(QFile& file);
Status drawPhoto(QFile& file, int longest);
Status listFaces(const QStringList& names, QFile& files);
Status gunzip(const QByteArray& bytes);
Status unpackWorkbook(const QByteArray& bytes);

Status writeOut(const void* bytes, std::size_t size);
Status writeOut(const QImage& picture);
/// The part of a picture that has something on it, with a margin; or all of it, unless that is much more.
QRect contentOf(const QImage& picture);

} // namespace kamuro::reader
