#include "core/describe/tokens.h"

#include "core/base/tr.h"
#include "core/describe/near_miss.h"
#include "core/describe/rows.h"

#include <QRegularExpression>

#include <algorithm>

namespace kamuro {
namespace {

using TypedPieces = QList<DescriptionToken>;

/// Some pieces of the text, and what they are taken for.
struct WordLookup {
    DescriptionToken token;
    qsizetype pieces = 1;
    std::optional<NearMiss> miss;
};

TypedPieces typedPiecesOf(const QString& text)
{
    static const QRegularExpression piece(QStringLiteral(
        R"((?<=\p{L})'[sS]\b(*SKIP)(*FAIL)|[wW]/[oO]\b|[cC]/[wW]\b|[wW]/|\d+[.,]\d+|[\p{L}\p{N}\p{M}]+|[-=]>|[+&,/;→])"));
    TypedPieces pieces;
    for (const QRegularExpressionMatch& match : piece.globalMatch(text))
        pieces.append({match.captured(), match.capturedStart()});
    return pieces;
}

QString typedTextOf(const TypedPieces& pieces, qsizetype first, qsizetype count)
{
    QString text = pieces[first].typed;
    for (qsizetype index = first + 1; index < first + count; ++index)
        text += u' ' + pieces[index].typed;
    return text;
}

/// The longest spelling that starts at a piece, or else a near miss.
WordLookup lookUpWord(const TypedPieces& pieces, qsizetype first)
{
    constexpr qsizetype mostPieces = 4;
    const qsizetype position = pieces[first].position;
    const qsizetype left = pieces.size() - first;
    for (qsizetype count = std::min(mostPieces, left); count > 1; --count) {
        const QString typed = typedTextOf(pieces, first, count);
        if (const Word* found = wordSpelled(typed.toLower()))
            return {{typed, position, found}, count};
    }
    const QString& typed = pieces[first].typed;
    const Word* found = wordSpelled(typed.toLower());
    if (left > 1 && (found == nullptr || wordSpelled(pieces[first + 1].typed.toLower()) == nullptr)) {
        const QString pair = typedTextOf(pieces, first, 2);
        const std::optional<NearMiss> miss = nearMissOf(pair.toLower());
        const bool areWords = typed.size() > 1 && pieces[first + 1].typed.size() > 1;
        if (areWords && miss && miss->isClose)
            return {{pair, position}, 2, miss};
    }
    if (found != nullptr || rowPatternNamed(typed))
        return {{typed, position, found}};
    return {{typed, position}, 1, nearMissOf(typed.toLower())};
}

/// A near miss that is not close is accepted only if fireworks terms clearly outnumber unknown words.
bool believesFarMisses(const QList<WordLookup>& lookups, bool hasCaliber)
{
    constexpr int tradeWordsForEachUnknown = 2;
    int tradeWords = hasCaliber ? 1 : 0;
    int unknown = 0;
    for (const WordLookup& lookup : lookups) {
        const DescriptionToken& token = lookup.token;
        const bool isLetters =
            std::ranges::all_of(token.typed, [](QChar letter) { return letter.isLetter(); });
        if ((token.namesLook() && !token.word->is<word::Trait>()) || (lookup.miss && lookup.miss->isClose))
            ++tradeWords;
        else if (token.word == nullptr && !lookup.miss && isLetters && !rowPatternNamed(token.typed))
            ++unknown;
    }
    return tradeWords > tradeWordsForEachUnknown * unknown;
}

void noteApproximation(const QString& spelling, const QString& typed, Remarks& remarks)
{
    if (isApproximate(spelling))
        remarks.guesses.append(Tr::tr("“%1” is drawn as “%2”, the nearest that Kamuro has.")
                                   .arg(typed, wordSpelled(spelling)->title));
}

} // namespace

bool DescriptionToken::namesLook() const
{
    using Grammar = word::Grammar;
    return word != nullptr && (!word->is<Grammar>() || word->means(Grammar::Tail) ||
                               word->means(Grammar::Pistil) || word->means(Grammar::Color));
}

QList<DescriptionToken> tokensOf(const QString& text, bool hasCaliber, Remarks& remarks)
{
    const TypedPieces pieces = typedPiecesOf(text);
    QList<WordLookup> lookups;
    for (qsizetype first = 0; first < pieces.size(); first += lookups.last().pieces)
        lookups.append(lookUpWord(pieces, first));
    const bool believing = believesFarMisses(lookups, hasCaliber);
    QList<DescriptionToken> tokens;
    for (const WordLookup& lookup : std::as_const(lookups)) {
        const DescriptionToken& token = lookup.token;
        if (!lookup.miss || !(lookup.miss->isClose || believing)) {
            noteApproximation(token.typed.toLower(), token.typed, remarks);
            tokens.append(token);
            continue;
        }
        remarks.guesses.append(
            Tr::tr("“%1” is taken for “%2”.").arg(token.typed, lookup.miss->spellings.join(u' ')));
        for (const QString& spelling : lookup.miss->spellings) {
            noteApproximation(spelling, spelling, remarks);
            tokens.append({token.typed, token.position, wordSpelled(spelling)});
        }
    }
    return tokens;
}

} // namespace kamuro
