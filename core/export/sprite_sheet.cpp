#include "core/export/sprite_sheet.h"

#include "core/export/export_files.h"
#include "core/export/picture_export.h"
#include "core/render/camera/camera_path.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>

namespace kamuro {
namespace {

/// When a plan's pictures have light, and where.
struct LitPart {
    Range seconds{HUGE_VAL, -HUGE_VAL};
    QRect pixels;
};

/// From small transparent pictures at even steps.
Result<LitPart> litPartOf(const ExportPlan& plan, const Progress& progress)
{
    // Fainter pixels cannot be seen against a game's background, and a frame with no brighter one looks
    // blank.
    constexpr int faintest = 6;
    constexpr int seenLevel = 28;
    LitPart lit;
    const Result<> result =
        forEachFrame(plan, progress, [&](int frame, const QImage& picture, const Progress&) {
            int brightest = 0;
            for (int y = 0; y < picture.height(); ++y) {
                const auto* row = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
                for (int x = 0; x < picture.width(); ++x) {
                    brightest = std::max(brightest, qAlpha(row[x]));
                    if (qAlpha(row[x]) >= faintest && !lit.pixels.contains(x, y))
                        lit.pixels |= QRect(x, y, 1, 1);
                }
            }
            if (const double time = plan.times.at(frame); brightest >= seenLevel)
                lit.seconds = {std::min(lit.seconds.min, time), time};
            return success();
        });
    return result ? lit : Result<LitPart>(result.error());
}

ExportPlan framedOn(ExportPlan plan, const Framing& framing)
{
    Show show = *plan.soundSetup.show;
    show.settings.framing = framing;
    plan.soundSetup.show = std::make_shared<const Show>(show);
    return plan;
}

Framing framingAroundPixels(const Show& show, QSize size, const QRect& pixels)
{
    const Camera camera = viewAt(show, size, 0);
    const QRectF area = QRectF(pixels).adjusted(-1, -1, 1, 1);
    const Vec3 topLeft = camera.placeAt(area.topLeft());
    const Vec3 bottomRight = camera.placeAt(area.bottomRight());
    return {(topLeft.x + bottomRight.x) / 2, (topLeft.y + bottomRight.y) / 2,
            std::max(framingSizes.min, bottomRight.x - topLeft.x),
            std::max(framingSizes.min, topLeft.y - bottomRight.y)};
}

Result<ExportPlan> fittedToLight(ExportPlan plan, const Progress& progress)
{
    constexpr int probeSide = 192;
    constexpr int probes = 96;
    constexpr double firstMargin = 1.5;
    if (!plan.isSolo && !plan.timesAreAutomatic)
        return plan;
    ExportPlan probe = plan;
    probe.transparent = true;
    probe.size = plan.size.scaled(probeSide, probeSide, Qt::KeepAspectRatio).expandedTo({1, 1});
    probe.times.rate = probes / (plan.times.to - plan.times.from);
    // Sparks fall outside the usual framing. The camera moves with the framing, so the fit is done twice.
    const Framing usual = plan.soundSetup.show->settings.framing;
    if (plan.isSolo)
        probe = framedOn(probe, {usual.x, usual.y, firstMargin * usual.width, firstMargin * usual.height});
    const int rounds = plan.isSolo ? 2 : 1;
    for (int round = 0; round < rounds; ++round) {
        const Result<LitPart> lit =
            litPartOf(probe, progress.part(1.0 * round / rounds, (round + 1.0) / rounds));
        if (!lit)
            return lit.error();
        if (lit->seconds.length() <= 0)
            return plan;
        if (plan.isSolo) {
            probe = framedOn(probe, framingAroundPixels(*probe.soundSetup.show, probe.size, lit->pixels));
            plan.soundSetup.show = probe.soundSetup.show;
        }
        if (plan.timesAreAutomatic && round == rounds - 1) {
            const int cells = plan.grid.width() * plan.grid.height();
            const double rate = cells / lit->seconds.length();
            plan.times = {lit->seconds.min, lit->seconds.max, rate};
        }
    }
    return plan;
}

QJsonObject sizeToJson(QSize size)
{
    return {{"w", size.width()}, {"h", size.height()}};
}

QJsonObject rectToJson(const QRect& area)
{
    return {{"x", area.x()}, {"y", area.y()}, {"w", area.width()}, {"h", area.height()}};
}

QRect cellOf(const ExportPlan& plan, int frame)
{
    return {
        QPoint(frame % plan.grid.width() * plan.size.width(), frame / plan.grid.width() * plan.size.height()),
        plan.size};
}

/// Kamuro's own keys, and those of TexturePacker. PixiJS keeps the frames of all sheets in one table, and
/// takes their names only from an object's keys.
QJsonObject descriptionOf(const ExportPlan& plan, const QString& name, QSize sheet)
{
    const QPointF pivot = viewAt(*plan.soundSetup.show, plan.size, plan.times.from).project(plan.pivot);
    const auto share = [](double pixels, int side) { return std::round(pixels / side * 1e5) / 1e5; };
    const QJsonObject anchor{{"x", share(pivot.x(), plan.size.width())},
                             {"y", share(pivot.y(), plan.size.height())}};
    QJsonObject frames;
    QJsonArray names;
    for (int frame = 0; frame < plan.times.count(); ++frame) {
        const QString own = QFileInfo(name).completeBaseName() + numbered(QStringLiteral("_%04d"), frame);
        QJsonObject entry = rectToJson(cellOf(plan, frame));
        entry.insert(u"time", std::round(plan.times.at(frame) * 1e6) / 1e6);
        entry.insert(u"filename", own);
        entry.insert(u"frame", rectToJson(cellOf(plan, frame)));
        entry.insert(u"rotated", false);
        entry.insert(u"trimmed", false);
        entry.insert(u"spriteSourceSize", rectToJson({{}, plan.size}));
        entry.insert(u"sourceSize", sizeToJson(plan.size));
        entry.insert(u"anchor", anchor);
        frames.insert(own, entry);
        names.append(own);
    }
    return {{"image", name},
            {"fps", plan.times.rate},
            {"loop", plan.loops},
            {"frames", frames},
            {"pivot",
             QJsonObject{{"x", std::round(pivot.x() * 100) / 100}, {"y", std::round(pivot.y() * 100) / 100}}},
            {"animations", QJsonObject{{QFileInfo(name).completeBaseName(), names}}},
            {"meta", QJsonObject{{"app", "Kamuro"},
                                 {"image", name},
                                 {"format", "RGBA8888"},
                                 {"size", sizeToJson(sheet)},
                                 {"scale", "1"}}}};
}

} // namespace

Result<> writeSpriteSheet(const ExportPlan& plan, PendingFiles& pending, const QString& name,
                          const Progress& progress)
{
    constexpr double fittingShare = 0.4;
    const Result<ExportPlan> fitted = fittedToLight(plan, progress.part(0, fittingShare));
    if (!fitted)
        return fitted.error();
    QImage sheet(plan.size.width() * plan.grid.width(), plan.size.height() * plan.grid.height(),
                 plan.transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    sheet.fill(plan.transparent ? Qt::transparent : Qt::black);
    Result<> result = forEachFrame(*fitted, progress.part(fittingShare, 1),
                                   [&](int frame, const QImage& picture, const Progress&) {
                                       QPainter(&sheet).drawImage(cellOf(plan, frame).topLeft(), picture);
                                       return success();
                                   });
    if (result)
        result = writePicture(plan, pending.add(name), sheet, progress.heldAt(1));
    return result ? pending.write(descriptionNameFor(name),
                                  QJsonDocument(descriptionOf(*fitted, name, sheet.size())).toJson())
                  : result;
}

} // namespace kamuro
