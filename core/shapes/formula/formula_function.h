#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace mu {
class Parser;
}

namespace kamuro {

/// A formula in muparser's syntax that can be worked out for any t.
class FormulaFunction {
public:
    FormulaFunction();
    ~FormulaFunction();
    FormulaFunction(const FormulaFunction&) = delete;
    FormulaFunction& operator=(const FormulaFunction&) = delete;
    FormulaFunction(FormulaFunction&&) = delete;
    FormulaFunction& operator=(FormulaFunction&&) = delete;

    /// `text` names the constants p0, p1 and so on. Returns the error message, if there is one.
    std::optional<std::string> read(const std::string& text, const std::vector<double>& constants);
    double operator()(double t);

private:
    std::unique_ptr<mu::Parser> m_parser;
    double m_t = 0;
};

} // namespace kamuro
