#pragma once

#include <QString>

namespace kamuro {

/// Minutes and seconds, such as 1:07.50.
QString timeText(double seconds, int decimals);

} // namespace kamuro
