#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/reader/reader_protocol.h"

#include <QImage>
#include <QStringList>

namespace kamuro {

/// Work for kamuro-reader. reader_protocol.h lists the jobs.
struct ReaderJob {
    QStringList arguments;
    QByteArray input;
    QString inputFile; ///< In place of `input`. It may be of any size.
    int mostSeconds = 0;
};

/// The exit status and the standard output of kamuro-reader.
struct ReaderOutput {
    reader::Status status = reader::Status::Damaged;
    QByteArray bytes;
};

/// It fails only if the reader could not start, took too long or was cancelled.
Result<ReaderOutput> runReader(const ReaderJob& job, const Progress& progress);
/// For a job that gives a picture. Errors do not name the file.
Result<QImage> pictureFromReader(const ReaderJob& job, const Progress& progress);

} // namespace kamuro
