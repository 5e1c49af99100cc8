#include "core/shapes/formula/formula_reader.h"

#include "core/base/tr.h"
#include "core/shapes/formula/formula_words.h"

#include <QRegularExpression>

#include <algorithm>
#include <optional>

namespace kamuro {
namespace {

/// Recursive descent that writes each part out in brackets. After a mistake it reads only End.
class FormulaParser {
public:
    explicit FormulaParser(const QString& typed) : m_typed(typed), m_words(wordsOfFormula(typed)) {}

    std::variant<StrictFormula, FormulaMistake> parse()
    {
        if (next().kind == End)
            refuse(next(), Tr::tr("the formula is empty"));
        const QString text = sum();
        if (next().kind != End)
            refuseStray();
        if (m_mistake)
            return *m_mistake;
        return StrictFormula{text.toStdString(), m_letters};
    }

private:
    using enum FormulaWord::Kind;

    const FormulaWord& next() const { return m_mistake ? m_words.back() : m_words[m_next]; }
    const FormulaWord& take()
    {
        const FormulaWord& word = next();
        m_next += word.kind == End ? 0 : 1;
        return word;
    }
    bool take(char sign) { return next().is(sign) && take().is(sign); }

    QString refuse(const FormulaWord& word, const QString& cause)
    {
        if (!m_mistake)
            m_mistake = {word.at, word.length, cause};
        return {};
    }

    QString refuseStray()
    {
        const FormulaWord& word = next();
        if (word.kind == End)
            return refuse(word, Tr::tr("something is missing at the end"));
        if (word.is(')'))
            return refuse(word, m_brackets > 0 ? Tr::tr("something is missing before this bracket")
                                               : Tr::tr("this bracket was never opened"));
        return refuse(word, Tr::tr("“%1” does not belong here").arg(m_typed.mid(word.at, word.length)));
    }

    /// Whether what follows is multiplied without a sign, as in 2t.
    bool factorFollows() const
    {
        const FormulaWord& word = next();
        return word.kind == Amount || word.kind == Letter || word.kind == Function ||
               word.kind == PairFunction || word.is('(') || (word.is('|') && !m_inBars);
    }

    QString sum()
    {
        QString text = product();
        while (next().is('+') || next().is('-')) {
            text += take().text;
            text += product();
        }
        return text;
    }

    QString product()
    {
        QString text = signedPower();
        while (next().is('*') || next().is('/') || factorFollows()) {
            text += factorFollows() ? QStringLiteral("*") : take().text;
            text += signedPower();
        }
        return text;
    }

    QString signedPower()
    {
        if (take('-'))
            return "(-" + signedPower() + u')';
        if (take('+'))
            return signedPower();
        const QString base = single();
        return raised(base, exponent());
    }

    QString exponent()
    {
        if (next().kind == Raised)
            return take().text;
        return take('^') ? signedPower() : QString();
    }

    static QString raised(const QString& base, const QString& power)
    {
        return power.isEmpty() ? base : u'(' + base + "^(" + power + "))";
    }

    QString single()
    {
        const FormulaWord& word = next();
        if (word.kind == Amount)
            return number();
        if (word.kind == Letter)
            return letter();
        if (word.kind == Function || word.kind == PairFunction)
            return call();
        if (word.is('('))
            return enclosed(')', 1);
        return word.is('|') ? "abs" + enclosed('|', 1) : refuseStray();
    }

    QString number()
    {
        const FormulaWord& word = take();
        const auto isNumber = [&](const FormulaWord& other) {
            return other.kind == Amount && (m_typed[other.at].isDigit() || m_typed[other.at] == u'.');
        };
        return isNumber(word) && isNumber(next())
                   ? refuse(next(), Tr::tr("a sign is missing between two numbers"))
                   : word.text;
    }

    QString letter()
    {
        const FormulaWord& word = take();
        // Two letters are two sliders, but a longer run, or "sinn", is a name spelt wrongly.
        static const QRegularExpression letters(QStringLiteral("[A-Za-z]+"));
        for (const QRegularExpressionMatch& run : letters.globalMatch(m_typed)) {
            const bool within = run.capturedStart() <= word.at && word.at < run.capturedEnd();
            const bool opens = QStringView(m_typed).mid(run.capturedEnd()).startsWith(u'(');
            const bool endsInFunction = std::ranges::any_of(m_words, [&](const FormulaWord& other) {
                return other.kind == Function && other.at + other.length == run.capturedEnd();
            });
            const auto sliders = std::ranges::count_if(m_words, [&](const FormulaWord& other) {
                return other.kind == Letter && run.capturedStart() <= other.at &&
                       other.at < run.capturedEnd();
            });
            if (within && (sliders > 2 || (opens && !endsInFunction && run.capturedLength() > 2)))
                return refuse({Unknown, {}, run.capturedStart(), run.capturedLength()},
                              Tr::tr("there is no function or name “%1”").arg(run.captured()));
        }
        if (QStringLiteral("xyr").contains(word.text, Qt::CaseInsensitive))
            return refuse(word, Tr::tr("“%1” is a result here; the variable is θ or t").arg(word.text));
        if (!m_letters.contains(word.text))
            m_letters.append(word.text);
        return u'p' + QString::number(m_letters.indexOf(word.text));
    }

    QString call()
    {
        const FormulaWord& name = take();
        // In sin²θ the power stands before the argument, and a bracket after it is no factor of it.
        const QString power = next().kind == Raised ? take().text : take('^') ? single() : QString();
        if (power == u"-1")
            return refuse(
                name, Tr::tr("a function to the power −1 can mean two things; write asin(…) or 1/sin(…)"));
        if (next().is('('))
            return raised(name.text + enclosed(')', name.kind == PairFunction ? 2 : 1), power);
        if (name.kind == PairFunction)
            return refuse(name, Tr::tr("“%1” takes two values in brackets").arg(name.text));
        // "sin 2t cos t" is sin(2t)·cos(t).
        QString argument = signedPower();
        while (next().kind == Amount || next().kind == Letter)
            argument += u'*' + signedPower();
        return raised(name.text + u'(' + argument + u')', power);
    }

    QString enclosed(char closer, int values)
    {
        const FormulaWord& opener = take();
        const bool wasInBars = std::exchange(m_inBars, closer == '|');
        ++m_brackets;
        QString text = sum();
        if (values == 2)
            text +=
                take(',') ? u',' + sum() : refuse(next(), Tr::tr("a comma and a second value are missing"));
        if (next().kind == End)
            refuse(opener, Tr::tr("this “%1” is never closed").arg(m_typed[opener.at]));
        else if (!take(closer))
            refuseStray();
        --m_brackets;
        m_inBars = wasInBars;
        return u'(' + text + u')';
    }

    QString m_typed;
    std::vector<FormulaWord> m_words;
    std::size_t m_next = 0;
    QStringList m_letters;
    std::optional<FormulaMistake> m_mistake;
    int m_brackets = 0;
    bool m_inBars = false;
};

} // namespace

std::variant<StrictFormula, FormulaMistake> readFormula(const QString& typed)
{
    return FormulaParser(typed).parse();
}

} // namespace kamuro
