#include "core/describe/phrasing.h"

#include "core/base/tr.h"
#include "core/describe/arrangement.h"
#include "core/describe/phraser.h"
#include "core/describe/quantity_pattern.h"
#include "core/describe/tokens.h"
#include "core/text/time_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace kamuro {
namespace {

using DescriptionTokens = QList<DescriptionToken>;

/// Gives signs and letters the meaning that they have where they stand.
void readInContext(DescriptionTokens& tokens, const QString& text)
{
    const auto isColorAt = [&](qsizetype index) {
        const Word* word = tokens.value(index).word;
        return word != nullptr && word->is<word::Color>();
    };
    for (qsizetype index = 0; index < tokens.size(); ++index) {
        DescriptionToken& token = tokens[index];
        // "Red/green" mixes two colours, and "red / green palm" names two parts.
        if (token.typed == u"/" && isColorAt(index - 1) && isColorAt(index + 1) &&
            !text.at(token.position - 1).isSpace())
            token.word = wordSpelled(QStringLiteral("and"));
        // "Without" is dropped together with a pistil or an effect after it. Before any other word it is
        // reported as not understood.
        if (token.word != nullptr && token.word->means(word::Grammar::Without)) {
            const Word* denied = tokens.value(index + 1).word;
            token.word = nullptr;
            if (denied != nullptr && (denied->is<word::Effect>() || denied->means(word::Grammar::Pistil))) {
                token.word = wordSpelled(QStringLiteral("the"));
                tokens[index + 1].word = token.word;
            }
        }
        // A W that joins nothing is the shape of a cake.
        if (token.typed.toLower() == u"w" &&
            (std::ranges::none_of(tokens.first(index), &DescriptionToken::namesLook) ||
             std::ranges::none_of(tokens.mid(index), &DescriptionToken::namesLook)))
            token.word = wordSpelled(QStringLiteral("w pattern"));
    }
}

/// Catalogues write "R/W/B" for a mix of colours.
QString withInitialsSpelledOut(QString text)
{
    static const QRegularExpression initials(QStringLiteral(R"((?<![\w/'])[RWBGYP](?:/[RWBGYP])+(?![\w/]))"),
                                             QRegularExpression::CaseInsensitiveOption);
    static const QStringList colors{"red", "white", "blue", "green", "yellow", "purple"};
    for (auto match = initials.match(text); match.hasMatch(); match = initials.match(text)) {
        QStringList words = match.captured().toLower().split(u'/');
        for (QString& word : words)
            word =
                *std::ranges::find_if(colors, [&](const QString& color) { return color.startsWith(word); });
        text.replace(match.capturedStart(), match.capturedLength(), words.join(u'/'));
    }
    return text;
}

/// In the trade, a meteor that comes from a tube is a comet.
void readMeteorsAsComets(DescriptionTokens& tokens)
{
    for (DescriptionToken& token : tokens) {
        if (token.word == wordSpelled(QStringLiteral("meteor")) && !token.typed.contains(u' '))
            token.word = wordSpelled(QStringLiteral("comet"));
    }
}

/// A row code that is also an English word counts only if it is in capitals and the whole text is not.
std::optional<RowPattern> rowPatternOf(const DescriptionToken& token, const QString& text)
{
    const bool isWordToo = token.word != nullptr || token.typed.toLower() == u"art";
    const bool standsOut = token.typed.isUpper() && !text.isUpper();
    return !isWordToo || standsOut ? rowPatternNamed(token.typed) : std::nullopt;
}

void noteKinds(const DescriptionTokens& tokens, bool needingCake, Phrasing& phrasing)
{
    for (const DescriptionToken& token : tokens) {
        if (token.word != nullptr && token.word->is<word::Grammar>() && token.word->needsCake == needingCake)
            phrasing.kinds.append(std::get<word::Grammar>(token.word->meaning));
    }
}

/// Sets the codes of row patterns aside, and the words that mean nothing here.
void noteUnknown(DescriptionTokens& tokens, const QString& text, bool mayBeCake, Phrasing& phrasing)
{
    for (DescriptionToken& token : tokens) {
        const std::optional<RowPattern> pattern = rowPatternOf(token, text);
        if (mayBeCake && pattern && !phrasing.rowPattern) {
            phrasing.rowPattern = pattern;
            token.word = nullptr;
        } else if (token.word == nullptr || (token.word->needsCake && !mayBeCake)) {
            token.word = nullptr;
            phrasing.remarks.ignored.append(token.typed);
            if (const std::optional<double> number = numberIn(token.typed))
                phrasing.bareNumbers.append({*number, token.typed});
        }
    }
}

QList<Sentence> sentencesOf(const DescriptionTokens& tokens, const QList<PlacedQuantity>& placed, bool isCake)
{
    Phraser phraser(isCake);
    auto quantity = placed.begin();
    for (const DescriptionToken& token : tokens) {
        for (; quantity != placed.end() && quantity->position < token.position; ++quantity)
            phraser.take(*quantity);
        if (token.word != nullptr)
            phraser.take(token.word);
    }
    for (; quantity != placed.end(); ++quantity)
        phraser.take(*quantity);
    return arrangedSentences(phraser.finish(), isCake);
}

/// "3 x Red Peony" counts shots, and "with 2 x Silver Tail" counts the parts of one.
void resolveMultipliers(Phrasing& phrasing)
{
    const bool hasTotal = phrasing.quantities.shots.has_value();
    double total = 0;
    for (Sentence& sentence : phrasing.sentences) {
        for (Phrase& phrase : sentence.phrases) {
            if (!phrase.multiplier)
                continue;
            const TypedQuantity multiplier = *phrase.multiplier;
            phrase.multiplier.reset();
            const bool isWhole = sentence.phrases.size() == 1 ||
                                 (phrase.part == Phrase::Part::Stars && phrase.link != Phrase::Link::With);
            if (!isWhole) {
                phrase.times = std::max(1, wholeCount(multiplier.value));
            } else if (hasTotal && phrasing.sentences.size() == 1) {
                phrasing.remarks.ignored.append(multiplier.text);
            } else {
                sentence.shots = wholeCount(multiplier.value);
                phrasing.remarks.guessShots(multiplier.text);
            }
        }
        total += sentence.shots.value_or(1);
    }
    if (!hasTotal && std::ranges::any_of(phrasing.sentences,
                                         [](const Sentence& sentence) { return sentence.shots.has_value(); }))
        phrasing.quantities.shots = wholeCount(total);
}

/// A candle, a fountain or a cake is often sold by its length, which is far more than any of their calibres.
void chooseCaliber(Phrasing& phrasing)
{
    constexpr double widestCandle = 80;
    constexpr double widestCake = 160;
    constexpr double roundingFraction = 0.1;
    std::optional<double> widest;
    if (phrasing.says(word::Grammar::Candle) || phrasing.saysSpray())
        widest = widestCandle;
    else if (phrasing.says(word::Grammar::Cake))
        widest = widestCake;
    std::optional<double>& caliber = phrasing.quantities.caliber;
    for (const TypedQuantity& width : std::as_const(phrasing.open.widths)) {
        if (widest && width.value > *widest)
            phrasing.remarks.guesses.append(
                Tr::tr("“%1” is taken for a length, not for the calibre.").arg(width.text));
        else if (!caliber)
            caliber = width.value;
        else if (std::abs(width.value - *caliber) > roundingFraction * *caliber)
            phrasing.remarks.ignored.append(width.text);
    }
}

} // namespace

bool Phrasing::saysCake() const
{
    using Grammar = word::Grammar;
    if (quantities.shots)
        return *quantities.shots != 1;
    if (says(Grammar::Single) && !says(Grammar::Cake))
        return false;
    const auto labelled =
        std::ranges::count_if(sentences, [](const Sentence& sentence) { return !sentence.label.isNull(); });
    const QList<Grammar> devices{Grammar::Cake,    Grammar::Chain,       Grammar::Candle, Grammar::Slice,
                                 Grammar::Finale,  Grammar::Alternating, Grammar::Fan,    Grammar::FanRight,
                                 Grammar::FanLeft, Grammar::Z,           Grammar::V,      Grammar::W,
                                 Grammar::X};
    return !rows.isEmpty() || quantities.rows || quantities.inRow || quantities.gap || labelled > 1 ||
           std::ranges::any_of(devices, [&](Grammar device) { return says(device); });
}

bool Phrasing::saysSpray() const
{
    return std::ranges::any_of(joinedSentences(sentences).phrases, [](const Phrase& phrase) {
        return phrase.isOnGround() && effectOf(phrase.form()).preset->layers.front().emission.duration > 0;
    });
}

Phrasing phrasingOf(const QString& text, bool isCake, bool hasCaliber)
{
    Phrasing phrasing;
    const QString plain = withInitialsSpelledOut(withPlainQuantities(text));
    QString rest = plain;
    phrasing.rows = takeRows(rest, phrasing.remarks);
    const TakenNumbers taken = takeNumbers(rest, phrasing.remarks);
    phrasing.quantities = taken.quantities;
    phrasing.open = taken.open;
    if (!phrasing.rows.isEmpty())
        phrasing.open.secondsOrShots.reset();

    DescriptionTokens tokens = tokensOf(rest, !taken.open.widths.isEmpty(), phrasing.remarks);
    readInContext(tokens, rest);
    noteKinds(tokens, false, phrasing);
    const bool hasShots = isCake || phrasing.saysCake();
    if (hasShots || hasCaliber || !taken.open.widths.isEmpty())
        readMeteorsAsComets(tokens);
    const bool mayBeCake =
        hasShots || phrasing.quantities.seconds > longestShell || phrasing.quantities.grams;
    noteUnknown(tokens, plain, mayBeCake, phrasing);
    noteKinds(tokens, true, phrasing);
    phrasing.sentences = sentencesOf(tokens, taken.placed, hasShots);
    resolveMultipliers(phrasing);
    chooseCaliber(phrasing);
    return phrasing;
}

} // namespace kamuro
