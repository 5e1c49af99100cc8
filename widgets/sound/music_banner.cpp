#include "widgets/sound/music_banner.h"

#include "widgets/controls.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QProgressBar>

namespace kamuro {

MusicBanner::MusicBanner(Soundtrack& soundtrack, QAction* locate)
{
    QLabel* text = makeLabel();
    text->setObjectName("musicState");
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* progress = new QProgressBar;
    progress->setTextVisible(false);
    progress->setAccessibleName(tr("Loading the music"));
    QAction* cancel = makeAction(this, "cancelMusic", tr("Cancel"));
    QWidget* cancelButton = makeButton(cancel, "button");
    QWidget* locateButton = makeButton(locate, "button");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 2, 8, 4);
    row->addWidget(text, 1);
    row->addWidget(progress, 1);
    row->addWidget(cancelButton);
    row->addWidget(locateButton);

    connect(cancel, &QAction::triggered, &soundtrack, &Soundtrack::cancel);
    connect(&soundtrack, &Soundtrack::progressed, progress,
            [progress](double done) { progress->setValue(qRound(100 * done)); });
    connect(&soundtrack, &Soundtrack::changed, this, [=, this, &soundtrack] {
        const bool busy = soundtrack.busy();
        text->setText(busy ? tr("Listening to “%1”…").arg(QFileInfo(soundtrack.loading()).fileName())
                           : soundtrack.problem());
        text->setToolTip(plainTip(text->text()));
        progress->setVisible(busy);
        cancelButton->setVisible(busy);
        locateButton->setVisible(!busy);
        setVisible(!text->text().isEmpty());
    });
    hide();
}

} // namespace kamuro
