#include "widgets/dialogs/photograph_dialog.h"

#include "core/base/tr.h"
#include "core/schedule/schedule.h"
#include "widgets/canvas/sky_view.h"
#include "widgets/controls/controls.h"
#include "widgets/fields/options_dialog.h"

namespace kamuro {

std::optional<ExportPlan> askPhotograph(QWidget* parent, const Show& open, const PresetRef& preset,
                                        const QString& photoProblem, ExportOptions& options)
{
    constexpr QSize largestPreview(640, 360);
    constexpr QSize fieldsRoom(0, 280);
    const QSize previewRoom = largestPreview.boundedTo(roomForDialog(parent) - fieldsRoom);
    const Fields<ExportOptions> fields = photographFields(durationOf(subjectOf(options, open, preset)));
    OptionsDialog dialog(parent, Tr::tr("Save photograph"),
                         Tr::tr("A few seconds draw whole bursts as lines. The exposure is automatic."),
                         fields, options);
    auto* preview = new SkyView;
    preview->setObjectName("photograph");
    dialog.setPreview(preview);
    dialog.setMusic(open.music);
    const auto plan = [&] { return planFor(options, open, {}, options.moment, preset); };
    const auto follow = [&] {
        const Result<ExportPlan> made = plan();
        if (!made) {
            dialog.setVerdict(made.error().message, false);
            return;
        }
        Show show = *made->soundSetup.show;
        if (made->transparent)
            show.settings.scene = blackInPlaceOf(show.settings.scene);
        preview->setFixedSize(made->size.scaled(previewRoom, Qt::KeepAspectRatio).expandedTo({1, 1}));
        preview->setPhotograph(std::make_shared<const Show>(show), options.moment, options.shutter);
        const QString size = Tr::tr("%1×%2").arg(made->size.width()).arg(made->size.height());
        dialog.setVerdict((QStringList{size} + remarksOn(*made, photoProblem)).join(u'\n'), true);
    };
    QObject::connect(&dialog, &OptionsDialog::edited, &dialog, follow);
    follow();
    const Result<ExportPlan> chosen = dialog.exec() == QDialog::Accepted ? plan() : Error{};
    return chosen ? std::optional(*chosen) : std::nullopt;
}

} // namespace kamuro
