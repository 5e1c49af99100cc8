#include "core/reader/reader_process.h"

#include "core/base/files.h"
#include "core/base/logging.h"
#include "core/reader/reader_protocol.h"
#include <QDeadlineTimer>
#include <QProcess>

#include <cstring>
#include <utility>

namespace kamuro {

Result<ReaderOutput> runReader(const ReaderJob& job, const Progress& progress)
{
    const QString name = QStringLiteral("kamuro-reader");
    QProcess process;
    process.setStandardErrorFile(QProcess::nullDevice());
    process.setStandardInputFile(job.inputFile);
    process.start(helperProgram(name), job.arguments);
    if (!process.waitForStarted(-1))
        return Error{Tr::tr("the program kamuro-reader, which comes with Kamuro, could not be started")};
    if (job.inputFile.isEmpty())
        process.write(job.input);
    process.closeWriteChannel();
    constexpr int patience = 50;
    const QDeadlineTimer deadline{std::chrono::seconds(job.mostSeconds)};
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(patience)) {
        if (!deadline.hasExpired() && !progress.isCancelled())
            continue;
        process.kill();
        process.waitForFinished(-1);
        return deadline.hasExpired()
                   ? Error{Tr::tr("it takes more than %1 seconds to read; simplify it").arg(job.mostSeconds)}
                   : cancelled();
    }
    qCInfo(logPrograms) << name << job.arguments << "ended with" << process.exitStatus()
                        << process.exitCode();
    const bool hasEndedWell = process.exitStatus() == QProcess::NormalExit &&
                              process.exitCode() <= static_cast<int>(reader::Status::Unknown);
    return ReaderOutput{hasEndedWell ? static_cast<reader::Status>(process.exitCode())
                                     : reader::Status::Damaged,
                        process.readAllStandardOutput()};
}

Result<QImage> pictureFromReader(const ReaderJob& job, const Progress& progress)
{
    using enum reader::Status;
    const Result<ReaderOutput> output = runReader(job, progress);
    if (!output)
        return output.error();
    reader::PictureHead head;
    if (std::cmp_greater_equal(output->bytes.size(), sizeof head))
        std::memcpy(&head, output->bytes.constData(), sizeof head);
    if (output->status == TooLarge)
        return Error{Tr::tr("the picture is %1×%2 pixels, past the limit of %3 million")
                         .arg(head.width)
                         .arg(head.height)
                         .arg(head.mostMegapixels)};
    if (output->status == Unknown)
        return Error{Tr::tr("this is not a picture that Kamuro can read; save it as PNG or JPEG")};
    if (output->status == Empty)
        return Error{Tr::tr("there is nothing in it")};
    QImage image(head.width, head.height, QImage::Format_ARGB32_Premultiplied);
    if (output->status != Done || image.isNull() ||
        output->bytes.size() != image.sizeInBytes() + qsizetype{sizeof head})
        return Error{Tr::tr("the picture is damaged or cut short, needs too much memory, or is of a kind "
                            "that Kamuro lacks; save it as a plain PNG or JPEG")};
    std::memcpy(image.bits(), output->bytes.constData() + sizeof head, image.sizeInBytes());
    return image;
}

} // namespace kamuro
