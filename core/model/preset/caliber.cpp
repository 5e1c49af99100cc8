#include "core/model/preset/caliber.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace kamuro {

TypicalShell typicalShell(double caliber)
{
    struct Row {
        double caliber = 0;
        TypicalShell shell;
    };
    static constexpr std::array<Row, 9> table{{
        {10, {1.1, 16, 9, 16, 0.9, 0.9}},
        {30, {1.7, 40, 26, 40, 1.4, 1.4}},
        {50, {2.2, 65, 45, 70, 1.7, 1.7}},
        {75, {2.9, 105, 72, 110, 2.0, 2.0}},
        {100, {3.3, 135, 112, 140, 2.3, 2.3}},
        {150, {4.4, 185, 150, 220, 2.7, 2.6}},
        {200, {5.1, 235, 215, 290, 3.0, 3.0}},
        {300, {7.0, 325, 300, 420, 3.6, 3.6}},
        {600, {10.0, 500, 500, 800, 5.0, 5.0}},
    }};
    const auto above = std::find_if(table.begin() + 1, table.end() - 1,
                                    [&](const Row& row) { return row.caliber >= caliber; });
    const Row& below = *(above - 1);
    const double fraction = (caliber - below.caliber) / (above->caliber - below.caliber);
    const auto between = [&](double TypicalShell::* column) {
        return std::lerp(below.shell.*column, above->shell.*column, fraction);
    };
    return {between(&TypicalShell::liftTime), between(&TypicalShell::height),
            between(&TypicalShell::diameter), between(&TypicalShell::stars),
            between(&TypicalShell::burn),     between(&TypicalShell::starSize)};
}

} // namespace kamuro
