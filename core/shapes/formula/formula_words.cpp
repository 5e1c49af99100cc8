#include "core/shapes/formula/formula_words.h"

#include <QRegularExpression>

#include <algorithm>

namespace kamuro {
namespace {

using WordKind = FormulaWord::Kind;

struct Spelling {
    QString typed;
    WordKind kind;
    QString meaning;
};

/// Longest first, so that "sinh" is not "sin" and an h.
const std::vector<Spelling>& spellings()
{
    static const auto all = [] {
        std::vector<Spelling> list;
        const auto add = [&](WordKind kind, const char* meaning, const QString& typed) {
            for (const QString& word : typed.split(u' '))
                list.push_back({word, kind, meaning != nullptr ? QString::fromLatin1(meaning) : word});
        };
        add(WordKind::Function, nullptr,
            "sin cos tan sec csc cot asin acos atan sinh cosh tanh sqrt cbrt abs exp ln log10 log2 floor "
            "ceil sign");
        add(WordKind::PairFunction, nullptr, "min max mod atan2");
        for (const auto& [meaning, typed] : {std::pair{"asin", "arcsin"},
                                             {"acos", "arccos"},
                                             {"atan", "arctan"},
                                             {"ln", "log"},
                                             {"sign", "sgn"},
                                             {"sqrt", "√"},
                                             {"rint", "round"}})
            add(WordKind::Function, meaning, QString::fromUtf8(typed));
        add(WordKind::Amount, "t", "t theta θ ϑ φ phi");
        add(WordKind::Amount, "3.141592653589793", "pi π");
        add(WordKind::Amount, "6.283185307179586", "tau τ");
        add(WordKind::Amount, "2.718281828459045", "e");
        add(WordKind::Amount, "0.017453292519943295", "°");
        add(WordKind::Amount, "0.5", "½");
        add(WordKind::Amount, "0.25", "¼");
        for (const auto& [meaning, typed] : {std::pair{"+", "+"},
                                             {"-", "- − – —"},
                                             {"*", "* × · ⋅ ∙"},
                                             {"/", "/ ÷"},
                                             {"^", "^ **"},
                                             {"(", "( [ { （"},
                                             {")", ") ] } ）"},
                                             {",", ", ;"},
                                             {"|", "|"}})
            add(WordKind::Sign, meaning, QString::fromUtf8(typed));
        std::ranges::stable_sort(list, std::greater(),
                                 [](const Spelling& spelling) { return spelling.typed.size(); });
        return list;
    }();
    return all;
}

QString matchAt(const QRegularExpression& pattern, const QString& text, qsizetype at)
{
    return pattern
        .match(text, at, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption)
        .captured();
}

FormulaWord wordAt(const QString& typed, qsizetype at, bool commaParts)
{
    static const QRegularExpression pointed(QStringLiteral(R"((\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)"));
    static const QRegularExpression withComma(QStringLiteral(R"(\d+,\d+)"));
    static const QRegularExpression raised(QStringLiteral("⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+"));
    if (QString number = commaParts ? QString() : matchAt(withComma, typed, at); !number.isEmpty())
        return {WordKind::Amount, number.replace(u',', u'.'), at, number.size()};
    if (const QString number = matchAt(pointed, typed, at); !number.isEmpty())
        return {WordKind::Amount, QString::number(std::min(number.toDouble(), 1e300), 'g', 17), at,
                number.size()};
    if (const QString power = matchAt(raised, typed, at); !power.isEmpty())
        return {WordKind::Raised, power.normalized(QString::NormalizationForm_KC).replace(u'−', u'-'), at,
                power.size()};
    for (const Spelling& spelling : spellings()) {
        if (QStringView(typed).mid(at).startsWith(spelling.typed, Qt::CaseInsensitive))
            return {spelling.kind, spelling.meaning, at, spelling.typed.size()};
    }
    return {typed[at].isLetter() ? WordKind::Letter : WordKind::Unknown, typed[at], at, 1};
}

} // namespace

std::vector<FormulaWord> wordsOfFormula(const QString& typed)
{
    static const QRegularExpression lead(QStringLiteral(R"(\s*[rxyzρf]\s*(\([^()]*\))?\s*=)"),
                                         QRegularExpression::CaseInsensitiveOption);
    std::vector<FormulaWord> words;
    // For each open bracket, whether a comma in it separates two arguments. Elsewhere 0,5 is a half.
    std::vector<bool> parting{false};
    for (qsizetype at = matchAt(lead, typed, 0).size(); at < typed.size();) {
        if (typed[at].isSpace()) {
            ++at;
            continue;
        }
        const FormulaWord word = wordAt(typed, at, parting.back());
        if (word.is('('))
            parting.push_back(!words.empty() && words.back().kind == WordKind::PairFunction);
        else if (word.is(')') && parting.size() > 1)
            parting.pop_back();
        words.push_back(word);
        at += word.length;
    }
    words.push_back({WordKind::End, {}, typed.size(), 1});
    return words;
}

} // namespace kamuro
