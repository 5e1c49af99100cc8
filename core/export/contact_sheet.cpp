#include "core/export/contact_sheet.h"

#include "core/render/renderer.h"
#include "core/render/thumbnail.h"
#include "core/shapes/import/raster.h"
#include "core/text/shown_name.h"

#include <QBuffer>
#include <QPainter>
#include <QTemporaryFile>

namespace kamuro {
namespace {

constexpr int mostOnSheet = 60;
constexpr int mostSheetColumns = 5;
constexpr QSize sheetPicture{240, 180};
constexpr int sheetNameHeight = 44;

} // namespace

QImage drawContactSheet(const QList<PresetRef>& presets, const Progress& progress)
{
    const int count = std::min(static_cast<int>(presets.size()), mostOnSheet);
    const int columns = std::min(count, mostSheetColumns);
    const QSize step = sheetPicture + QSize(0, sheetNameHeight);
    QImage sheet(columns * step.width(), (count + columns - 1) / columns * step.height(),
                 QImage::Format_RGB32);
    sheet.fill(Qt::black);
    QPainter painter(&sheet);
    QFont font = painter.font();
    font.setPixelSize(sheetNameHeight / 2);
    painter.setFont(font);
    painter.setPen(Qt::lightGray);
    Renderer renderer;
    for (int index = 0; index < count && progress.report(1.0 * index / count); ++index) {
        const ResolvedPreset& preset = *presets[index];
        const QPoint corner(index % columns * step.width(), index / columns * step.height());
        painter.drawImage(corner, drawThumbnail(thumbnailSetup(preset, sheetPicture), thumbnailTime(preset),
                                                renderer, progress.heldAt(1.0 * index / count)));
        painter.drawText(
            QRect(corner.x(), corner.y() + sheetPicture.height(), step.width(), sheetNameHeight),
            Qt::AlignCenter,
            painter.fontMetrics().elidedText(shownName(preset.name), Qt::ElideMiddle, step.width() - 8));
    }
    return sheet;
}

QString encodedContactSheet(const QImage& sheet)
{
    constexpr int quality = 80;
    QBuffer jpeg;
    sheet.save(&jpeg, "JPEG", quality);
    return QString::fromLatin1(jpeg.data().toBase64());
}

QImage contactSheetOf(const Pack& pack)
{
    // Someone else made it, so the capped reader decodes it, which takes a file.
    QTemporaryFile file;
    if (!file.open() || file.write(QByteArray::fromBase64(pack.contactSheet.toLatin1())) <= 0 ||
        !file.flush())
        return {};
    const Result<QImage> sheet = readPhotoFile(
        file.fileName(), mostOnSheet / mostSheetColumns * (sheetPicture.height() + sheetNameHeight));
    return sheet ? *sheet : QImage();
}

} // namespace kamuro
