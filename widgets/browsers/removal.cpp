#include "widgets/browsers/removal.h"

#include "core/base/tr.h"
#include "widgets/controls/prompts.h"

namespace kamuro {

void removeFromShow(QWidget* parent, Document& document, const Removal& removal)
{
    const Show left = removal.without(document.show());
    const auto cues = static_cast<int>(document.schedule().cues().size() - Schedule(left).cues().size());
    const auto isTouched = [&](const Pattern& pattern) { return !left.patterns.contains(pattern); };
    const int patterns =
        static_cast<int>(std::ranges::count_if(document.show().patterns, isTouched)) - removal.patterns;
    QStringList losses;
    if (cues > 0)
        losses.append(Tr::tr("%n cue(s) will go too.", nullptr, cues));
    if (patterns > 0)
        losses.append(Tr::tr("%n pattern(s) will lose cues.", nullptr, patterns));
    // The show may change while the question is open, as when a song finishes loading.
    if (losses.isEmpty() || ask(parent, removal.question, losses.join(u' '), {Tr::tr("Delete")}))
        document.apply(removal.label, removal.without(document.show()));
}

} // namespace kamuro
