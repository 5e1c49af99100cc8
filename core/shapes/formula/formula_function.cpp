#include "core/shapes/formula/formula_function.h"

#include <cmath>

// Qt defines this on Windows, and muparser would then take wide strings.
#undef _UNICODE
#include <muParser.h>

namespace kamuro {

FormulaFunction::FormulaFunction() : m_parser(std::make_unique<mu::Parser>()) {}

FormulaFunction::~FormulaFunction() = default;

std::optional<std::string> FormulaFunction::read(const std::string& text,
                                                 const std::vector<double>& constants)
{
    try {
        m_parser->DefineVar("t", &m_t);
        for (std::size_t index = 0; index < constants.size(); ++index)
            m_parser->DefineConst("p" + std::to_string(index), constants[index]);
        m_parser->DefineFun("sec", +[](double x) { return 1 / std::cos(x); });
        m_parser->DefineFun("csc", +[](double x) { return 1 / std::sin(x); });
        m_parser->DefineFun("cot", +[](double x) { return 1 / std::tan(x); });
        m_parser->DefineFun("cbrt", +[](double x) { return std::cbrt(x); });
        m_parser->DefineFun("floor", +[](double x) { return std::floor(x); });
        m_parser->DefineFun("ceil", +[](double x) { return std::ceil(x); });
        m_parser->DefineFun("mod", +[](double x, double y) { return x - y * std::floor(x / y); });
        m_parser->SetExpr(text);
        m_parser->Eval();
    } catch (const mu::Parser::exception_type& problem) {
        return problem.GetMsg();
    }
    return {};
}

double FormulaFunction::operator()(double t)
{
    m_t = t;
    return m_parser->Eval();
}

} // namespace kamuro
