#include "widgets/controls/waiting.h"

#include "widgets/controls/controls.h"
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPointer>
#include <QProgressBar>
#include <QVBoxLayout>

namespace kamuro {

bool waitForJob(QWidget* parent, const QString& what, const BackgroundJob::Work& work)
{
    constexpr std::chrono::milliseconds moment(250);
    QPointer<QDialog> waiting;
    auto job = std::make_unique<BackgroundJob>(parent);
    job->start([work, &waiting](const Progress& progress) -> BackgroundJob::Finish {
        return [finish = work(progress), &waiting] {
            finish();
            if (waiting)
                waiting->accept();
        };
    });
    if (job->wait(moment))
        return true;

    QDialog dialog(parent);
    dialog.setObjectName("waiting");
    dialog.setMinimumWidth(380);
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setAccessibleName(what);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QLabel* label = makeLabel(what);
    label->setWordWrap(true);
    auto* column = new QVBoxLayout(&dialog);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(12);
    for (QWidget* part : QWidgetList{label, bar, buttons})
        column->addWidget(part);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(job.get(), &BackgroundJob::progressed, bar,
                     [bar](double done) { bar->setValue(qRound(100 * done)); });
    waiting = &dialog;
    if (dialog.exec() == QDialog::Accepted)
        return true;
    // The job's parent deletes it later, since deleting it here would block until the work stops.
    job.release()->cancel();
    return false;
}

} // namespace kamuro
