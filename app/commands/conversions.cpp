#include "app/commands/commands.h"
#include "app/commands/loaded_input.h"
#include "core/cuesheet/any_file.h"
#include "core/describe/describe.h"

#include "core/base/destination.h"
#include "core/base/files.h"
#include "core/cuesheet/export/proposal.h"
#include <QFileInfo>
#include <QJsonArray>

namespace kamuro {

Exit runDescribe(CommandLine& line)
{
    const QString output = line.text(CommandLine::Option::Output);
    if (line.firstArgument().trimmed().isEmpty())
        line.noteMisuse(CommandLine::tr("Give a description, such as \"Red Peony w/ Gold Pistil\"."));
    if (!output.isEmpty() && !output.endsWith(u".kpreset", Qt::CaseInsensitive))
        line.noteMisuse(CommandLine::tr("The name of the output must end in .kpreset."));
    if (line.misused())
        return Exit::WrongUsage;
    const Result<Reading> reading = describe(line.firstArgument());
    if (!reading)
        return fail(reading.error());
    if (!output.isEmpty()) {
        if (const Result<> result = savePresets(output, {reading->preset}); !result)
            return fail(result.error());
    }
    return printResult(QJsonObject{{"reading", reading->inWords},
                                   {"shots", reading->preset->tubes().size()},
                                   {"caliber", reading->preset->caliber},
                                   {"ignored", QJsonArray::fromStringList(reading->ignored)},
                                   {"guesses", QJsonArray::fromStringList(reading->guesses)}});
}

Exit runConvert(CommandLine& line)
{
    const QString output = line.secondArgument();
    if (!QStringList{"kshow", "kpreset", "csv", "pdf"}.contains(QFileInfo(output).suffix(),
                                                                Qt::CaseInsensitive))
        line.noteMisuse(CommandLine::tr(
            "Give a file to read, and one to write that ends in .kshow, .kpreset, .csv or .pdf."));
    const bool isProposal = line.has(CommandLine::Option::Proposal);
    if (isProposal && !output.endsWith(u".pdf", Qt::CaseInsensitive))
        line.noteMisuse(CommandLine::tr("A proposal is a .pdf."));
    const auto loaded = loadInput(line);
    if (const auto* exit = std::get_if<Exit>(&loaded))
        return *exit;
    const auto& input = std::get<LoadedInput>(loaded);
    Show show = *input.show;
    // A .kpreset is loaded as a solo show with only one of its presets. All of them are to be written.
    show.presets = input.presets;
    // The output may replace the input only if both are .kshow or both are .kpreset. Other conversions lose
    // data.
    QStringList protectedFiles = input.inputs;
    const QString nativeEnding = input.isSolo ? QStringLiteral(".kpreset") : QStringLiteral(".kshow");
    if (output.endsWith(nativeEnding, Qt::CaseInsensitive) &&
        realPath(line.firstArgument()).endsWith(nativeEnding, Qt::CaseInsensitive))
        protectedFiles.removeOne(line.firstArgument());
    if (!input.warnings.isEmpty() && isSameFile(output, line.firstArgument()) &&
        protectedFiles != input.inputs)
        return fail(notSaved(
            output, CommandLine::tr("it would lose the keys that were not understood; choose another name")));
    Result<> result;
    if (isProposal) {
        const Result<QByteArray> pdf = proposalPdf(show, QFileInfo(line.firstArgument()).completeBaseName());
        result = pdf ? writeFile(output, *pdf, protectedFiles) : pdf.error();
    } else {
        result = saveAnyFile(output, show, protectedFiles, input.pack);
    }
    return result ? Exit::Done : fail(result.error());
}

} // namespace kamuro
