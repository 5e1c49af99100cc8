#pragma once

#include <QStringList>

#include <variant>

namespace kamuro {

/// A formula in muparser's strict syntax. The variable is `t`, and the `letters` are p0, p1 and so on.
struct StrictFormula {
    std::string text;
    QStringList letters;
};

struct FormulaMistake {
    qsizetype at = 0; ///< The index of the first character that is wrong; the length if one is missing.
    qsizetype length = 1;
    QString cause;
};

/// Reads a formula as people write it: `r = 2sin θ + |cos(3t)|²`.
std::variant<StrictFormula, FormulaMistake> readFormula(const QString& typed);

} // namespace kamuro
