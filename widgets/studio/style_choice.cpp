#include "widgets/studio/style_choice.h"

#include "core/base/tr.h"
#include "widgets/controls/controls.h"

namespace kamuro {

QComboBox* makeStyleChoice(TraceStyle last)
{
    const QStringList names{Tr::tr("Outline"), Tr::tr("Centre line"), Tr::tr("Fill"), Tr::tr("Stipple")};
    auto* choice = new QComboBox;
    choice->setObjectName("traceStyle");
    choice->setAccessibleName(Tr::tr("Where the stars stand"));
    choice->addItems(names.first(static_cast<int>(last) + 1));
    filterFieldKeys(choice);
    return choice;
}

} // namespace kamuro
