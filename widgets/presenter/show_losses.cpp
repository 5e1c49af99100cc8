#include "widgets/presenter/show_losses.h"

#include "core/base/tr.h"
#include "core/render/scenery/photo.h"
#include "core/text/time_text.h"

namespace kamuro {

QStringList lossesOf(const SoundSetup& soundSetup, const PresenterOptions& options)
{
    QStringList losses;
    if (const Result<> photo = options.overlay ? success() : checkPhoto(soundSetup.show->settings.scene);
        !photo)
        losses.append(photo.error().message);
    if (options.endless || (options.firesLive() && options.live == PresenterOptions::Live::EmptySky))
        return losses;
    losses.append(soundSetup.problems());
    if (const std::vector<Overload> overloads = overloadsOf(*soundSetup.show); !overloads.empty())
        losses.append(Tr::tr("The show is overloaded between %1 and %2, so some of its shots are left out.")
                          .arg(momentText(std::ranges::min(overloads, {}, &Overload::min).min),
                               momentText(std::ranges::max(overloads, {}, &Overload::max).max)));
    return losses;
}

} // namespace kamuro
