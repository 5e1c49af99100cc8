#pragma once

#include "core/model/preset/forms.h"

namespace kamuro {

/// Whether it is Chinese, Japanese or Korean, and so about twice as wide as a Latin letter.
bool isWideLetter(QChar letter);
/// The lines in which a text is written. A long one that has no line breaks gets some, if it is to fit.
QStringList linesOf(const form::Text& text);

} // namespace kamuro
