#pragma once

#include <QStringList>

namespace kamuro {

/// A name in the user's language, if it is one that Kamuro gives: that of a built-in preset, "Position 3".
/// Shows hold such names in English, so that a file is the same in every language.
QString shownName(const QString& name);
QStringList shownNames(QStringList names);

} // namespace kamuro
