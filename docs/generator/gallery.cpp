#include "core/base/files.h"
#include "core/format/built_in.h"
#include "core/model/show/names.h"
#include "core/render/thumbnail.h"
#include "core/schedule/framing.h"
#include "docs/generator/pages.h"

#include <QBuffer>
#include <QPainter>

namespace kamuro::manual {
namespace {

constexpr QSize cell{300, 260};
constexpr int captionHeight = 26;
constexpr int columns = 5;

QImage sheetOf(const QList<PresetRef>& presets, Renderer& renderer)
{
    const int rows = (static_cast<int>(presets.size()) + columns - 1) / columns;
    QImage sheet(columns * cell.width(), rows * (cell.height() + captionHeight), QImage::Format_RGB32);
    sheet.fill(Qt::black);
    QPainter painter(&sheet);
    QFont font(QStringLiteral("DejaVu Sans"));
    font.setPixelSize(13);
    painter.setFont(font);
    painter.setPen(QColor(0xc8ccd8));
    for (int index = 0; index < presets.size(); ++index) {
        const PresetRef& preset = presets[index];
        const QPoint corner(index % columns * cell.width(),
                            index / columns * (cell.height() + captionHeight));
        const RenderSetup setup =
            RenderSetup::of(std::make_shared<const Show>(soloShow(preset)), (cell - QSize(2, 0)) * 2);
        painter.drawImage(corner, drawThumbnail(setup, thumbnailTime(*preset), renderer));
        painter.drawText(QRect(corner + QPoint(0, cell.height()), QSize(cell.width(), captionHeight)),
                         Qt::AlignCenter, preset->name);
    }
    return sheet;
}

} // namespace

Result<> writeGallery(const QDir& docs)
{
    docs.mkpath(QStringLiteral("gallery"));
    QString page =
        QStringLiteral("# Gallery\n\nAll %1 built-in presets, each at its best moment and framed to fit. "
                       "`./dev docs` makes this page.\n")
            .arg(builtInPresets().size());
    Renderer renderer;

    for (const kind::Choice::Option& option : categories().options) {
        QList<PresetRef> presets = builtInPresets();
        presets.removeIf([wanted = static_cast<Category>(option.value)](const PresetRef& preset) {
            return preset->category != wanted;
        });
        if (presets.isEmpty())
            continue;
        const QString picture = QStringLiteral("gallery/%1.jpg").arg(option.key);
        QBuffer jpeg;
        sheetOf(presets, renderer).save(&jpeg, "JPEG", 90);
        if (auto result = writeFile(docs.filePath(picture), jpeg.data()); !result)
            return result;
        page += QStringLiteral("\n## %1\n\n![%1](%2)\n\n%3.\n")
                    .arg(option.label, picture, namesOf(presets).join(u", "));
    }
    return writeFile(docs.filePath(QStringLiteral("gallery.md")), page.toUtf8());
}

} // namespace kamuro::manual
