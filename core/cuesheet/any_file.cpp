#include "core/cuesheet/any_file.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/cuesheet/sheet_export.h"
#include "core/cuesheet/sheet_import.h"
#include "core/format/built_in.h"
#include "core/sim/framing.h"
#include "core/store/figure_file.h"

#include <QFileInfo>

namespace kamuro {

bool isCueSheet(const QString& path, const QString& text)
{
    return !QStringList{"kshow", "kpreset", "kpattern", "json"}.contains(QFileInfo(path).suffix(),
                                                                         Qt::CaseInsensitive) &&
           !QStringView(text).trimmed().startsWith(u'{');
}

Result<KamuroFile> readAnyFile(const QString& path, const TimeChoice& times)
{
    if (isFigureFile(path)) {
        const Result<PresetRef> preset = readFigureFile(path);
        return preset ? Result<KamuroFile>(KamuroFile{QList{*preset}, {}}) : preset.error();
    }
    const Result<QString> text = readText(path);
    if (!text)
        return Error{aboutFile(path, text.error().message)};
    if (!isCueSheet(path, *text))
        return kamuroFileOf(path, *text);
    const Result<CueSheet> sheet = sheetOf(*text);
    Result<Imported> imported = sheet ? importSheet(*sheet, builtInPresets(), {}, times) : sheet.error();
    if (!imported)
        return Error{aboutFile(path, imported.error().message)};
    imported->show.settings.frame = fittedFrame(imported->show);
    for (QString& warning : imported->warnings)
        warning = aboutFile(path, warning);
    return KamuroFile{imported->show, imported->warnings};
}

Failure saveAnyFile(const QString& path, const Show& show, const QStringList& inputs)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending == u"csv")
        return writeFile(path, cueSheetCsv(show), inputs);
    if (ending == u"pdf")
        return writeFile(path, cueSheetPdf(show, QFileInfo(path).completeBaseName()), inputs);
    if (ending == u"kpreset")
        return show.presets.isEmpty() ? notSaved(path, Tr::tr("the show has no presets"))
                                      : savePresets(path, show.presets, inputs);
    return saveShow(path, show, inputs);
}

} // namespace kamuro
