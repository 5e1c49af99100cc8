#include "core/export/export_plan.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/sim/framing.h"

namespace kamuro {
namespace {

Failure checkSpriteSheet(const ExportPlan& plan)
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

} // namespace

int FrameTimes::count() const
{
    return std::max(0, static_cast<int>(std::ceil((to - from) * rate - 1e-6)));
}

Failure checkLoad(const Show& show, Range seconds)
{
    for (const Overload& overload : Schedule(show).overloads()) {
        if (overload.min > seconds.max || overload.max <= seconds.min)
            continue;
        const bool ofStars = overload.of == Overload::Of::Stars;
        const QString message =
            ofStars ? Tr::tr("from %1 s to %2 s more stars are alive than the limit of %3")
                    : Tr::tr("from %1 s to %2 s the stars need more points of path than the limit of %3; "
                             "fire fewer at "
                             "once, above all of those that wriggle, spin or hang on springs");
        return Error{message.arg(overload.min, 0, 'f', 2)
                         .arg(overload.max, 0, 'f', 2)
                         .arg(ofStars ? limits::starsAlive : limits::pathPoints)};
    }
    return {};
}

Failure checkFrameSize(QSize size)
{
    // The limit holds for an upright frame too, turned on its side.
    if (std::max(size.width(), size.height()) <= limits::frameWidth &&
        std::min(size.width(), size.height()) <= limits::frameHeight)
        return {};
    return Error{Tr::tr("%1×%2 is past the limit of %3×%4 for a frame.")
                     .arg(size.width())
                     .arg(size.height())
                     .arg(limits::frameWidth)
                     .arg(limits::frameHeight)};
}

Failure checkPlan(const ExportPlan& plan)
{
    const ExportFormat& format = plan.row();
    const FrameTimes& times = plan.times;
    if (plan.layout() != ExportLayout::Still && times.count() == 0)
        return Error{Tr::tr("There are no frames: the show ends at %1 s.").arg(times.to, 0, 'f', 2)};
    if (!format.hasPicture())
        return {};
    if (plan.transparent && !format.hasAlpha)
        return Error{Tr::tr("%1 cannot hold soft transparency. These can: %2")
                         .arg(format.name, endingsOf(&ExportFormat::hasAlpha))};
    if (format.fastestRate > 0 && times.rate > format.fastestRate)
        return Error{Tr::tr("A %1 cannot play more than %2 frames a second.")
                         .arg(format.name)
                         .arg(format.fastestRate)};
    if (Failure failure = checkFrameSize(plan.size))
        return failure;
    if (Failure failure = plan.layout() == ExportLayout::SpriteSheet ? checkSpriteSheet(plan) : Failure())
        return failure;
    return checkLoad(*plan.soundSetup.show,
                     {times.from - plan.shutter,
                      plan.layout() == ExportLayout::Still ? times.from : times.at(times.count() - 1)});
}

QStringList remarksOn(const ExportPlan& plan, const QString& photoTrouble)
{
    QStringList remarks;
    const QSize even((plan.size.width() + 1) / 2 * 2, (plan.size.height() + 1) / 2 * 2);
    if (plan.row().needsEvenSize && even != plan.size)
        remarks.append(Tr::tr("%1 needs even sizes, so the picture is padded to %2×%3.")
                           .arg(plan.row().name)
                           .arg(even.width())
                           .arg(even.height()));
    const bool showsPhoto = plan.soundSetup.show->settings.scene.type == SceneType::Photo &&
                            !plan.transparent && plan.row().hasPicture();
    if (showsPhoto)
        remarks.append(photoTrouble);
    if (plan.row().hasSound && plan.soundSetup.show->music.isSet())
        remarks.append(plan.soundSetup.problems);
    remarks.removeAll(QString());
    return remarks;
}

Failure forEachFrame(const ExportPlan& plan, const Progress& progress,
                     const std::function<Failure(int, const QImage&, const Progress&)>& take)
{
    const RenderSetup setup = plan.setup();
    const int count = plan.layout() == ExportLayout::Still ? 1 : plan.times.count();
    Renderer renderer;
    for (int frame = 0; frame < count; ++frame) {
        const Progress part = progress.part(1.0 * frame / count, (frame + 1.0) / count);
        const QImage picture = renderer.render(setup, plan.times.at(frame), Renderer::Pass::Exact, part);
        if (Failure failure = picture.isNull() ? cancelled() : take(frame, picture, part.heldAt(1)))
            return failure;
    }
    return {};
}

Show soloExport(const Show& solo, bool withLift, bool withSmoke)
{
    Show show = solo;
    show.settings.smoke = withSmoke ? 1 : 0;
    if (withLift) {
        show.settings.frame = fittedFrame(show);
    } else {
        Preset bare = *show.presets.first();
        bare.tail.type = SparkType::None;
        show.presets = {frozen(bare)};
    }
    return show;
}

Vec3 pivotOf(const Show& show)
{
    if (show.cues.size() != 1 || show.cues[0].isBlock() || show.presets.first()->cake.isCake())
        return {show.settings.frame.x, 0, 0};
    const ScheduledCue scheduled = Schedule(show).first();
    return scheduled.origin + ascentOf(scheduled.launch).burst.place;
}

} // namespace kamuro
