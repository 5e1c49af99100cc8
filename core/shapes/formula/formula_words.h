#pragma once

#include <QString>

#include <vector>

namespace kamuro {

/// One token of a formula, and where it was typed.
struct FormulaWord {
    enum class Kind : std::uint8_t { Amount, Letter, Function, PairFunction, Raised, Sign, Unknown, End };

    Kind kind = Kind::End;
    /// A value or a function as muparser spells it; a letter; or one of + - * / ^ ( ) , |
    QString text;
    qsizetype at = 0;
    qsizetype length = 0;

    bool is(char sign) const { return kind == Kind::Sign && text == QLatin1Char(sign); }
};

/// The words after any "r =", and then an End.
std::vector<FormulaWord> wordsOfFormula(const QString& typed);

} // namespace kamuro
