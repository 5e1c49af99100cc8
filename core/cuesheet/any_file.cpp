#include "core/cuesheet/any_file.h"

#include "core/base/file_types.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/cuesheet/export/sheet_export.h"
#include "core/cuesheet/import/sheet_import.h"
#include "core/format/built_in.h"
#include "core/schedule/framing.h"
#include "core/store/shape_file.h"

#include <QFileInfo>

namespace kamuro {

Result<QList<NamedSheet>> readSheets(const QString& path, const Progress& progress)
{
    if (fileTypeOf(path).kind != FileKind::Workbook) {
        const Result<QString> text = readText(path);
        return text ? Result(QList<NamedSheet>{{{}, *text}}) : text.error();
    }
    const Result<QByteArray> bytes = readBytes(path);
    Result<QList<NamedSheet>> sheets = bytes ? sheetsOfWorkbook(*bytes, progress) : bytes.error();
    const auto hasTimes = [](const NamedSheet& named) {
        const Result<CueSheet> sheet = sheetOf(named.text);
        return sheet && (sheet->columns.contains(Column::Time) || sheet->columns.contains(Column::Ignition));
    };
    if (sheets && sheets->size() > 1) {
        if (const auto likeliest = std::ranges::find_if(*sheets, hasTimes); likeliest != sheets->end())
            std::rotate(sheets->begin(), likeliest, likeliest + 1);
    }
    return sheets;
}

Result<KamuroFile> readAnyFile(const QString& path, const TimeChoice& times)
{
    const FileType& type = fileTypeOf(path);
    if (type.holdsAShape())
        return readShapeFile(path);
    if (type.kind == FileKind::Unknown || type.kind == FileKind::Music)
        return Error{aboutFile(path, notReadable(path).message)};
    if (!type.isSheet())
        return readKamuroFile(path);
    const Result<QList<NamedSheet>> sheets = readSheets(path);
    if (!sheets)
        return Error{aboutFile(path, sheets.error().message)};
    const QString& text = sheets->first().text;
    // The content of a pipe is known only after it has been read.
    if (QStringView(text).trimmed().startsWith(u'{'))
        return kamuroFileOf(path, text);
    const Result<CueSheet> sheet = sheetOf(text);
    Result<Imported> imported = sheet ? importSheet(*sheet, builtInPresets(), {}, times) : sheet.error();
    if (!imported)
        return Error{aboutFile(path, imported.error().message)};
    imported->show.settings.framing = fittedFraming(imported->show);
    if (sheets->size() > 1)
        imported->warnings.prepend(
            Tr::tr("of the workbook’s sheets, “%1” is read; open it in the editor to choose another")
                .arg(sheets->first().name));
    for (QString& warning : imported->warnings)
        warning = aboutFile(path, warning);
    return KamuroFile{imported->show, imported->warnings};
}

Result<> saveAnyFile(const QString& path, const Show& show, const QStringList& inputs, const Pack& pack)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending == u"csv")
        return writeFile(path, cueSheetCsv(show), inputs);
    if (ending == u"pdf")
        return writeFile(path, cueSheetPdf(show, QFileInfo(path).completeBaseName()), inputs);
    if (ending == u"kpreset")
        return show.presets.isEmpty() ? notSaved(path, Tr::tr("the show has no presets"))
                                      : savePresets(path, show.presets, inputs, pack);
    return saveShow(path, show, inputs);
}

} // namespace kamuro
