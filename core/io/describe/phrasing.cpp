#include "core/io/describe/phrasing.h"

#include "core/model/time_text.h"

#include <QRegularExpression>

namespace kamuro {
namespace {

/// The field counts 25 mm to the inch.
constexpr double inch = 25;

QRegularExpression figurePattern(const char* pattern)
{
    return QRegularExpression(
        QString::fromUtf8(pattern).replace(u'N', QStringLiteral(R"((?<![\d.])(\d{1,6}(?:[.,]\d+)?|\.\d+))")),
        QRegularExpression::CaseInsensitiveOption);
}

/// Takes the figures out, and leaves spaces in their place.
Numbers takeNumbers(QString& text)
{
    using Take = void (*)(Numbers&, double first, double second);
    static const std::vector<std::pair<QRegularExpression, Take>> forms{
        {figurePattern(R"(^\s*[a-z]\s*:)"), [](Numbers&, double, double) {}},
        {figurePattern(R"(N\s*(?:s|secs?)?\s*(?:pft|prefire)\b)"),
         [](Numbers& to, double value, double) { to.prefire = value; }},
        {figurePattern(R"(\b1\s+(?:per|every)\s+N\s*(?:s|secs?|seconds?)\b)"),
         [](Numbers& to, double value, double) { to.gap = value; }},
        {figurePattern(R"(N\s*(?:['’]s|-?\s*shots?|sh)\b)"),
         [](Numbers& to, double value, double) { to.shots = qRound(value); }},
        {figurePattern(R"(\bchain\s+of\s+N)"),
         [](Numbers& to, double value, double) {
             to.shots = qRound(value);
             to.gap = to.gap.value_or(0.15);
         }},
        {figurePattern(R"(N\s*rows?\b)"), [](Numbers& to, double value, double) { to.rows = qRound(value); }},
        {figurePattern(R"(N\s*(?:"|''|”|“|′′|’’|-?\s*inch(?:es)?\b|in\b))"),
         [](Numbers& to, double value, double) { to.caliber = value * inch; }},
        {figurePattern(R"(N\s*mm)"), [](Numbers& to, double value, double) { to.caliber = value; }},
        {figurePattern(R"(N\s*[x×]\s*N\b)"),
         [](Numbers& to, double first, double second) {
             to.inRow = qRound(first);
             to.shots = qRound(std::min(first * second, 1e6));
         }},
        {figurePattern(R"(N\s*(?:°|deg(?:rees?)?\b))"),
         [](Numbers& to, double value, double) { to.fan = value; }},
        {figurePattern(R"(N\s*-?\s*(?:s|secs?|seconds?)\b)"),
         [](Numbers& to, double value, double) { to.seconds = to.seconds.value_or(value); }},
        {figurePattern(R"(N\s*(?:m|meters?|metres?)\b)"),
         [](Numbers& to, double value, double) { to.height = value; }},
        {figurePattern(R"(N\s*(?:['’]|ft\b|feet\b))"),
         [](Numbers& to, double value, double) { to.height = value * 0.3048; }},
        {figurePattern(R"(N\s*(?:g|grams?)\b)"), [](Numbers& to, double value, double) { to.grams = value; }},
    };
    Numbers figures;
    for (const auto& [pattern, take] : forms) {
        const QString before = text;
        for (const QRegularExpressionMatch& match : pattern.globalMatch(before)) {
            take(figures, numberIn(match.captured(1)).value_or(0), numberIn(match.captured(2)).value_or(0));
            text.replace(match.capturedStart(), match.capturedLength(),
                         QString(match.capturedLength(), u' '));
        }
    }
    return figures;
}

/// Sorts words into phrases as they come.
class Phraser {
public:
    explicit Phraser(Phrasing& phrasing) : m_phrasing(phrasing) { m_phrasing.sentences = {{Phrase()}}; }

    void take(const Word* word)
    {
        const bool afterAnd = std::exchange(m_afterAnd, false);
        std::visit(Match{[&](const word::Color&) {
                             // A colour after an effect starts another part, unless that effect only led up
                             // to it.
                             if (isComplete() || (afterAnd && !phrase().effects.isEmpty()))
                                 begin(Phrase::Link::With);
                             phrase().colors.append(word);
                         },
                         [&](const word::Effect&) {
                             if (afterAnd && !phrase().effects.isEmpty())
                                 begin(Phrase::Link::With);
                             if (!phrase().effects.contains(word))
                                 phrase().effects.append(word);
                         },
                         [&](const word::Trait&) {
                             if (afterAnd && !phrase().effects.isEmpty())
                                 begin(Phrase::Link::With);
                             phrase().traits.append({word, std::exchange(m_strength, 1)});
                         },
                         [&](word::Grammar grammar) { follow(grammar); }},
                   word->meaning);
    }

    void finish()
    {
        for (Sentence& sentence : m_phrasing.sentences)
            sentence.removeIf([](const Phrase& phrase) { return phrase.isEmpty(); });
        m_phrasing.sentences.removeIf([](const Sentence& sentence) { return sentence.isEmpty(); });
    }

private:
    Phrase& phrase() { return m_phrasing.sentences.last().last(); }

    bool isComplete()
    {
        const Phrase& last = phrase();
        return last.part != Phrase::Part::Stars ||
               (!last.effects.isEmpty() &&
                (!last.colors.isEmpty() ||
                 std::get<word::Effect>(last.effects.last()->meaning).rank != word::Effect::Rank::Finish));
    }

    void begin(Phrase::Link link)
    {
        if (!phrase().isEmpty())
            m_phrasing.sentences.last().emplace_back();
        phrase().link = link;
    }

    void follow(word::Grammar grammar)
    {
        using enum word::Grammar;
        if (grammar == To || grammar == With)
            begin(grammar == To ? Phrase::Link::To : Phrase::Link::With);
        else if (grammar == And)
            m_afterAnd = true;
        else if (grammar == Plus)
            m_phrasing.sentences.append({Phrase()});
        else if (grammar == Tail || grammar == Pistil)
            phrase().part = grammar == Tail ? Phrase::Part::Tail : Phrase::Part::Pistil;
        else if (grammar == Very || grammar == Slightly)
            m_strength = grammar == Very ? 1.7 : 0.5;
        else if (grammar == Shell)
            phrase().asShell = true;
        else if (grammar != Filler)
            m_phrasing.kinds.append(grammar);
    }

    Phrasing& m_phrasing;
    bool m_afterAnd = false;
    double m_strength = 1;
};

} // namespace

Phrasing phrasingOf(const QString& text)
{
    constexpr qsizetype longestPhrase = 3;
    static const QRegularExpression token(QStringLiteral(R"([wW]/|[\p{L}\p{N}\p{M}]+|[+&,/])"));
    QString rest = text.normalized(QString::NormalizationForm_KC);
    Phrasing phrasing{takeNumbers(rest)};
    QList<QRegularExpressionMatch> tokens;
    for (const QRegularExpressionMatch& match : token.globalMatch(rest))
        tokens.append(match);

    Phraser phraser(phrasing);
    for (qsizetype first = 0, count = 0; first < tokens.size(); first += std::max<qsizetype>(count, 1)) {
        const Word* word = nullptr;
        for (count = std::min(longestPhrase, tokens.size() - first); count > 0; --count) {
            QStringList parts;
            for (const QRegularExpressionMatch& part : tokens.mid(first, count))
                parts.append(part.captured().toLower());
            if (word = wordSpelled(parts.join(u' ')); word != nullptr)
                break;
        }
        const QString typed = tokens[first].captured();
        if (word == nullptr) {
            word = wordMistyped(typed.toLower());
            if (word != nullptr)
                phrasing.mended.append({typed, word->title});
        }
        if (word != nullptr)
            phraser.take(word);
        else
            phrasing.ignored.append(typed);
    }
    phraser.finish();
    return phrasing;
}

std::optional<double> caliberIn(const QString& text)
{
    constexpr double mostInches = 16;
    if (const std::optional<double> bare = numberIn(text))
        return *bare <= mostInches ? *bare * inch : *bare;
    QString rest = text.normalized(QString::NormalizationForm_KC);
    const std::optional<double> caliber = takeNumbers(rest).caliber;
    return rest.remove(u'"').trimmed().isEmpty() ? caliber : std::nullopt;
}

} // namespace kamuro
