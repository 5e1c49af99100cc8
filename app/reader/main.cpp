// kamuro-reader: parses imported pictures, models and archives in a separate process, so that a damaged file
// can neither crash the editor nor exhaust its memory. reader_protocol.h describes the protocol.
#include "app/reader/capped_process.h"
#include "app/reader/jobs.h"

#include <QCoreApplication>

#include <cstdio>

namespace kamuro::reader {
namespace {

Status run(const QString& job, const QStringList& arguments)
{
    QFile input;
    input.open(fileno(stdin), QIODevice::ReadOnly);
    if (job == u"svg")
        return drawSvg(input.readAll());
    if (job == u"logo")
        return drawLogo(input.readAll());
    if (job == u"photo")
        return drawPhoto(input.readAll(), arguments.value(0).toInt());
    if (job == u"model" && !arguments.isEmpty())
        return listFaces(arguments, input);
    if (job == u"gunzip")
        return gunzip(input.readAll());
    if (job == u"workbook")
        return unpackWorkbook(input.readAll());
    std::fputs("Kamuro starts this program itself, to read pictures and models.\n", stderr);
    return Status::Empty;
}

} // namespace

Status writeOut(const void* bytes, std::size_t size)
{
    return std::fwrite(bytes, 1, size, stdout) == size ? Status::Done : Status::Damaged;
}

} // namespace kamuro::reader

int main(int argc, char** argv)
{
    const std::unique_ptr<QCoreApplication> application = kamuro::reader::startCapped(argc, argv);
    if (!application)
        return static_cast<int>(kamuro::reader::Status::Damaged);
    const QStringList arguments = QCoreApplication::arguments();
    return static_cast<int>(kamuro::reader::run(arguments.value(1), arguments.mid(2)));
}
