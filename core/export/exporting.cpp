#include "core/export/exporting.h"

#include "core/base/files.h"
#include "core/base/tr.h"

#include "core/export/export_files.h"
#include "core/render/scenery/photo.h"
#include <QFileInfo>

namespace kamuro {

namespace {

Result<> writePlan(const ExportPlan& plan, PendingFiles& pending, const Progress& progress)
{
    Result<> result = pending.opened();
    if (result)
        result = plan.formatInfo().write(plan, pending, QFileInfo(plan.path).fileName(), progress);
    // Ctrl+C also stops ffmpeg, so the cancel is reported instead of ffmpeg's error.
    if (!progress.report(1))
        result = cancelled();
    if (result)
        return {};
    if (plan.layout() == ExportLayout::Sequence)
        return Error{aboutFile(
            plan.path,
            Tr::tr("could not be saved (%1). Any old frames are unchanged.").arg(result.error().message))};
    return notSaved(plan.path, result.error().message);
}

/// A song's file may have been replaced since the plan was made.
Result<> renewRecordings(ExportPlan& plan, const Progress& progress)
{
    for (RecordingRef& recording : plan.soundSetup.recordings) {
        if (!plan.formatInfo().hasSound || plan.isSolo || !recording->isOutdated())
            continue;
        const Result<RecordingRef> present = Recording::decode(recording->path(), progress);
        if (!present)
            return notSaved(plan.path, aboutFile(recording->path(), present.error().message));
        recording = *present;
    }
    return {};
}

} // namespace

Result<PendingFilesRef> prepareExport(const ExportPlan& plan, const Progress& progress)
{
    return prepareExports({plan}, progress);
}

Result<PendingFilesRef> prepareExports(QList<ExportPlan> plans, const Progress& progress)
{
    Q_ASSERT(!plans.isEmpty());
    for (ExportPlan& plan : plans) {
        if (const Result<> result = renewRecordings(plan, progress.heldAt(0)); !result)
            return result.error();
        if (const Result<> result = checkPlan(plan); !result)
            return result.error();
        const Result<> photo = checkPhoto(plan.soundSetup.show->settings.scene);
        if (const QStringList missing = missingFrom(plan, photo.errorMessage());
            !missing.isEmpty() && !plan.allowsMissing)
            return notSaved(plan.path, missing.join(u' '));
        if (const Result<> result = checkFiles(plan); !result)
            return result.error();
    }
    const auto pending = std::make_shared<PendingFiles>(plans.first().path, plans.first().inputs);
    const auto count = static_cast<double>(plans.size());
    for (int index = 0; index < plans.size(); ++index) {
        if (const Result<> result =
                writePlan(plans[index], *pending, progress.part(index / count, (index + 1) / count));
            !result)
            return result.error();
    }
    return pending;
}

Result<> runExport(const ExportPlan& plan, const Progress& progress)
{
    const Result<PendingFilesRef> pending = prepareExport(plan, progress);
    return pending ? (*pending)->publish() : pending.error();
}

} // namespace kamuro
