#include "core/export/export_plan.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/export/sized_video.h"
#include "core/export/usd_export.h"
#include "core/render/post/linear_light.h"
#include "core/render/title_painter.h"
#include "core/text/time_text.h"

namespace kamuro {
namespace {

Result<> checkSpriteSheet(const ExportPlan& plan)
{
    const qint64 width = qint64{plan.size.width()} * plan.grid.width();
    const qint64 height = qint64{plan.size.height()} * plan.grid.height();
    if (std::max(width, height) > limits::sheetSide)
        return Error{Tr::tr("The sheet would be %1×%2, past the limit of %3 pixels a side.")
                         .arg(width)
                         .arg(height)
                         .arg(limits::sheetSide)};
    if (const int cells = plan.grid.width() * plan.grid.height(); plan.times.count() > cells)
        return Error{Tr::tr("There are %1 frames, and the sheet has only %2 cells.")
                         .arg(plan.times.count())
                         .arg(cells)};
    return {};
}

QStringList filesHeardIn(const ExportPlan& plan)
{
    Music heard = plan.formatInfo().hasSound ? plan.soundSetup.show->music : Music();
    heard.songs.removeIf([&](const Song& song) {
        // A file written by hand need not say how long a song is.
        const double end = song.length > 0 || song.out > 0 ? song.span().max : HUGE_VAL;
        return song.muted || song.volume == 0 || song.start >= plan.times.to || end <= plan.times.from;
    });
    return heard.files();
}

/// Mixes `share` of the first picture with the rest of the second, in linear light. Mixing pixel values,
/// which are about the square root of the light, would dim the middle of the dissolve.
template <class Level>
QImage dissolved(const QImage& first, QImage second, double share)
{
    for (int y = 0; y < second.height(); ++y) {
        const auto* from = reinterpret_cast<const Level*>(first.constScanLine(y));
        auto* to = reinterpret_cast<Level*>(second.scanLine(y));
        for (int index = 0; index < 4 * second.width(); ++index) {
            const double light =
                std::lerp(1.0 * to[index] * to[index], 1.0 * from[index] * from[index], share);
            to[index] = static_cast<Level>(std::lround(std::sqrt(light)));
        }
    }
    return second;
}

} // namespace

int FrameTimes::count() const
{
    return std::max(0, static_cast<int>(std::ceil((to - from) * rate - 1e-6)));
}

Result<> checkLoad(const Show& show, Range seconds)
{
    for (const Overload& overload : overloadsOf(show)) {
        if (overload.min > seconds.max || overload.max <= seconds.min)
            continue;
        const bool ofStars = overload.of == Overload::Of::Stars;
        const QString message =
            ofStars ? Tr::tr("from %1 to %2 more stars are alive than the limit of %3")
                    : Tr::tr("from %1 to %2 the stars need more points of path than the limit of %3; "
                             "fire fewer at "
                             "once, above all of those that wriggle, spin or hang on springs");
        return Error{message.arg(momentText(overload.min), momentText(overload.max))
                         .arg(ofStars ? limits::starsAlive : limits::pathPoints)};
    }
    return {};
}

Result<> checkFrameSize(QSize size)
{
    // For a portrait frame the limits of width and height are swapped.
    if (std::max(size.width(), size.height()) <= limits::frameWidth &&
        std::min(size.width(), size.height()) <= limits::frameHeight)
        return {};
    return Error{Tr::tr("%1×%2 is past the limit of %3×%4 for a frame.")
                     .arg(size.width())
                     .arg(size.height())
                     .arg(limits::frameWidth)
                     .arg(limits::frameHeight)};
}

Result<> checkPlan(const ExportPlan& plan)
{
    const ExportFormat& format = plan.formatInfo();
    const FrameTimes& times = plan.times;
    if (plan.layout() != ExportLayout::Still && times.count() == 0)
        return Error{Tr::tr("There are no frames: the show ends at %1.").arg(momentText(times.to))};
    if (plan.loops && !format.canLoop())
        return Error{Tr::tr("Only videos, PNG frames and sprite sheets can loop.")};
    if (plan.megabytes > 0 && plan.format != Format::Mp4)
        return Error{Tr::tr("Only an MP4 can be given a size in megabytes.")};
    if (const double least = leastMegabytes(times.to - times.from);
        plan.megabytes > 0 && plan.megabytes < least)
        return Error{Tr::tr("A video of this length needs %1 MB at least.")
                         .arg(QLocale().toString(std::ceil(10 * least) / 10))};
    if (plan.layout() == ExportLayout::Points)
        return checkUsdSize(plan);
    if (!format.hasPicture())
        return {};
    if (plan.transparent && !format.hasAlpha)
        return Error{Tr::tr("%1 cannot hold soft transparency. These can: %2")
                         .arg(format.name, endingsOf(&ExportFormat::hasAlpha))};
    if (format.fastestRate > 0 && times.rate > format.fastestRate)
        return Error{Tr::tr("A %1 cannot play more than %2 frames a second.")
                         .arg(format.name)
                         .arg(format.fastestRate)};
    if (Result<> result = checkFrameSize(plan.size); !result)
        return result;
    if (Result<> result = plan.layout() == ExportLayout::SpriteSheet ? checkSpriteSheet(plan) : success();
        !result)
        return result;
    return checkLoad(*plan.soundSetup.show,
                     {times.from - plan.shutter,
                      plan.layout() == ExportLayout::Still ? times.from : times.at(times.count() - 1)});
}

QStringList missingFrom(const ExportPlan& plan, const QString& photoProblem)
{
    QStringList missing;
    if (plan.soundSetup.show->settings.scene.isPhoto() && !plan.transparent && plan.formatInfo().hasPicture())
        missing.append(photoProblem);
    for (const QString& file : filesHeardIn(plan))
        missing.append(plan.soundSetup.unread.value(file));
    missing.removeAll(QString());
    return missing;
}

QStringList remarksOn(const ExportPlan& plan, const QString& photoProblem)
{
    QStringList remarks;
    const int step = plan.formatInfo().sizeStep;
    const QSize padded((plan.size.width() + step - 1) / step * step,
                       (plan.size.height() + step - 1) / step * step);
    if (padded != plan.size)
        remarks.append(
            (step == 2 ? Tr::tr("%1 needs even sizes, so the picture is padded to %2×%3.")
                       : Tr::tr("%1 needs sizes that divide by four, so the picture is padded to %2×%3."))
                .arg(plan.formatInfo().name)
                .arg(padded.width())
                .arg(padded.height()));
    remarks.append(missingFrom(plan, photoProblem));
    for (const NamedSet& set : plan.soundSetup.show->sets) {
        if (!firesSet(plan.soundSetup.show->sets, set.name))
            remarks.append(Tr::tr("The set “%1” is left out.").arg(set.name));
    }
    for (const QString& file : filesHeardIn(plan)) {
        if (const RecordingRef recording = plan.soundSetup.recordings.value(file))
            remarks.append(recording->damage());
    }
    remarks.removeAll(QString());
    return remarks;
}

Result<> forEachFrame(const ExportPlan& plan, const Progress& progress,
                      const std::function<Result<>(int, const QImage&, const Progress&)>& take)
{
    RenderSetup setup = plan.setup();
    setup.isLinear = setup.isLinear || plan.formatInfo().isDeep;
    TitlePainter titles;
    const auto draw = [&](Renderer& own, int frame, const Progress& part) {
        QImage drawn = own.render(setup, plan.times.at(frame), Renderer::Pass::Whole, part);
        if (!plan.formatInfo().isDeep || drawn.isNull())
            return drawn;
        QImage deep = deepPictureOf(drawn, plan.transparent);
        titles.paint(deep, setup, plan.times.at(frame));
        return deep;
    };
    const int count = plan.layout() == ExportLayout::Still ? 1 : plan.times.count();
    const int dissolving = plan.loops ? count / 2 : 0;
    Renderer renderer;
    const std::unique_ptr<Renderer> overrun = dissolving > 0 ? std::make_unique<Renderer>() : nullptr;
    for (int frame = 0; frame < count; ++frame) {
        const Progress part = progress.part(1.0 * frame / count, (frame + 1.0) / count);
        QImage picture = draw(renderer, frame, part);
        if (frame < dissolving && !picture.isNull())
            picture = (plan.formatInfo().isDeep
                           ? dissolved<quint16>
                           : dissolved<uchar>)(picture, draw(*overrun, count + frame, part.heldAt(1)),
                                               1.0 * frame / dissolving);
        if (Result<> result = picture.isNull() ? cancelled() : take(frame, picture, part.heldAt(1)); !result)
            return result;
    }
    return {};
}

} // namespace kamuro
