#include "core/render/title_painter.h"

#include "core/base/smooth_step.h"
#include "core/render/camera/camera.h"

#include <QPainter>

namespace kamuro {
namespace {

/// Sizes are in hundredths of the picture's shorter side.
struct Setting {
    double textSize = 0;
    double detailSize = 0;
    QSizeF logoSize;
    Qt::Alignment alignment;
};

Setting settingOf(const Title& title)
{
    switch (title.layout) {
    case TitleLayout::Caption:
        return {5, 3, {22, 9}, Qt::AlignLeft | Qt::AlignBottom};
    case TitleLayout::Corner:
        return {2.8, 2.2, {20, 10}, Qt::AlignRight | Qt::AlignTop};
    case TitleLayout::Card:
    case TitleLayout::EndCard:
        break;
    }
    return {title.layout == TitleLayout::Card ? 10 : 7.5, 3.4,
            title.text.isEmpty() ? QSizeF(60, 36) : QSizeF(36, 16), Qt::AlignCenter};
}

/// From 0 to 1, over the title's fade.
double fadedIn(const Title& title, double seconds)
{
    const double fade = std::min(title.fade, title.duration / 2);
    return fade > 0 ? smoothStep(std::clamp(seconds / fade, 0.0, 1.0)) : 1;
}

double blackOf(const Title& title, double time)
{
    if (title.layout == TitleLayout::Card)
        return 1 - smoothStep(std::clamp((time - title.time) / title.duration * 2 - 0.8, 0.0, 1.0));
    return title.layout == TitleLayout::EndCard ? fadedIn(title, time - title.time) : 0;
}

} // namespace

const QImage& TitlePainter::logoOf(const Title& title, QSizeF room)
{
    auto& [source, size, picture] = m_logos[title.id];
    if (source != title.logo || size != room) {
        source = title.logo;
        size = room;
        picture = title.logo.isEmpty() ? QImage() : title.logoImage();
        if (!picture.isNull())
            picture = picture.scaled(room.toSize().expandedTo({1, 1}), Qt::KeepAspectRatio,
                                     Qt::SmoothTransformation);
    }
    return picture;
}

void TitlePainter::paint(QImage& picture, const RenderSetup& setup, double time)
{
    const Show& show = *setup.show;
    const QRectF outline = outlineIn(picture.size(), show.settings.aspect, setup.viewpoint) & picture.rect();
    const double unit = std::min(outline.width(), outline.height()) / 100;
    const QRectF whole = outline.marginsRemoved(QMarginsF(1, 1, 1, 1) * 6 * unit);
    // Captions, and logos in the corner, make way for those that are there already.
    QRectF free = whole;
    for (const Title& title : show.titles) {
        if (time < title.time || time >= title.end())
            continue;
        QPainter painter(&picture);
        painter.fillRect(picture.rect(), QColor::fromRgbF(0, 0, 0, static_cast<float>(blackOf(title, time))));
        painter.setOpacity(std::min(fadedIn(title, time - title.time), fadedIn(title, title.end() - time)));
        const Setting setting = settingOf(title);
        const QRectF safe = setting.alignment == Qt::AlignCenter ? whole : free;
        const int aligned = static_cast<int>(setting.alignment & Qt::AlignHorizontal_Mask);
        // A line that does not fit is made smaller, until it does.
        const auto fitted = [&](const QString& text, double size, QFont::Weight weight, double spacing) {
            QFont font;
            font.setWeight(weight);
            font.setLetterSpacing(QFont::PercentageSpacing, spacing);
            font.setHintingPreference(QFont::PreferNoHinting);
            font.setStyleStrategy(QFont::NoSubpixelAntialias);
            // A word that would not fit at half the size is broken anywhere.
            font.setPixelSize(std::max(1, qRound(size * unit / 2)));
            const bool fits =
                QFontMetricsF(font).boundingRect(safe, Qt::TextWordWrap, text).width() <= safe.width();
            const int flags = aligned | (fits ? Qt::TextWordWrap : Qt::TextWrapAnywhere);
            QSizeF needed;
            for (int pixels = std::max(1, qRound(size * unit)); pixels > 0 && !text.isEmpty();
                 pixels = pixels * 9 / 10) {
                font.setPixelSize(pixels);
                needed = QFontMetricsF(font).boundingRect(safe, flags, text).size();
                if (needed.width() <= safe.width() && needed.height() <= 0.35 * safe.height())
                    break;
            }
            return std::tuple(font, text.isEmpty() ? 0 : needed.height() + 0.6 * unit, flags);
        };
        const QImage& logo = logoOf(title, setting.logoSize * unit);
        const double logoHeight = logo.isNull() ? 0 : logo.height() + 3 * unit;
        const auto [large, largeHeight, largeFlags] = fitted(title.text, setting.textSize, QFont::Light, 103);
        const auto [small, smallHeight, smallFlags] =
            fitted(title.detail, setting.detailSize, QFont::Normal, 108);
        const auto placed = [&](double spare, Qt::Alignment first, Qt::Alignment last) {
            return setting.alignment.testAnyFlags(first)  ? 0
                   : setting.alignment.testAnyFlags(last) ? spare
                                                          : spare / 2;
        };
        double y = safe.top() + placed(safe.height() - logoHeight - largeHeight - smallHeight, Qt::AlignTop,
                                       Qt::AlignBottom);
        if (title.layout == TitleLayout::Caption)
            free.setBottom(std::max(y - 2 * unit, whole.center().y()));
        else if (title.layout == TitleLayout::Corner)
            free.setTop(std::min(y + logoHeight + largeHeight + smallHeight, whole.center().y() - 10 * unit));
        painter.drawImage(
            QPointF(safe.left() + placed(safe.width() - logo.width(), Qt::AlignLeft, Qt::AlignRight), y)
                .toPoint(),
            logo);
        y += logoHeight;
        for (const auto& [text, font, height, flags, color] :
             {std::tuple(title.text, large, largeHeight, largeFlags, QColor(Qt::white)),
              std::tuple(title.detail, small, smallHeight, smallFlags, QColor(0xf5, 0xcf, 0x8a))}) {
            const QRectF area(safe.left(), y, safe.width(), height);
            painter.setFont(font);
            // The shadow keeps it legible over a burst.
            painter.setPen(QColor(0, 0, 0, 110));
            for (const QPointF way : {QPointF(1, 1), QPointF(-1, 1), QPointF(1, -1), QPointF(-1, -1)})
                painter.drawText(area.translated(way * 0.14 * unit), flags, text);
            painter.setPen(color);
            painter.drawText(area, flags, text);
            y += height;
        }
    }
}

} // namespace kamuro
