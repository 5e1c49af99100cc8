#include "app/reader/jobs.h"

namespace kamuro::reader {

Status writeOut(const QImage& picture)
{
    const QImage pixels = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (pixels.isNull())
        return Status::Damaged;
    const PictureHead head{pixels.width(), pixels.height()};
    writeOut(&head, sizeof head);
    return writeOut(pixels.constBits(), pixels.sizeInBytes());
}

QRect contentOf(const QImage& picture)
{
    constexpr int faint = 12;
    constexpr double mostOfIt = 0.7;
    const QImage pixels = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const auto differs = [](QRgb first, QRgb second) {
        return std::max({std::abs(qAlpha(first) - qAlpha(second)), std::abs(qRed(first) - qRed(second)),
                         std::abs(qGreen(first) - qGreen(second)), std::abs(qBlue(first) - qBlue(second))}) >
               faint;
    };
    const QRgb paper = *reinterpret_cast<const QRgb*>(pixels.constBits());
    if (differs(paper, 0) && differs(paper, qRgb(0, 0, 0)) && differs(paper, qRgb(255, 255, 255)))
        return pixels.rect();
    QRect content;
    for (int y = 0; y < pixels.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(pixels.constScanLine(y));
        for (int x = 0; x < pixels.width(); ++x) {
            if (differs(row[x], paper))
                content |= QRect(x, y, 1, 1);
        }
    }
    const int side = std::max(content.width(), content.height());
    if (content.isEmpty() || side > mostOfIt * std::max(pixels.width(), pixels.height()))
        return pixels.rect();
    const int margin = side / 30 + 2;
    return content.adjusted(-margin, -margin, margin, margin) & pixels.rect();
}

} // namespace kamuro::reader
