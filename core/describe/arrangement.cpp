#include "core/describe/arrangement.h"

#include <algorithm>

namespace kamuro {
namespace {

using Phrases = QList<Phrase>;

bool isOuterStars(const Phrase& phrase)
{
    return phrase.part == Phrase::Part::Stars && phrase.namesSomething();
}

bool isPistilPhrase(const Phrase& phrase)
{
    return phrase.part == Phrase::Part::Pistil;
}

/// In "with red to green pistil" both colours are the pistil's.
void spreadPartsOverChanges(Phrases& phrases)
{
    for (qsizetype last = 1; last < phrases.size(); ++last) {
        qsizetype first = last;
        while (first > 0 && phrases[first].link == Phrase::Link::To && phrases[first - 1].isOnlyColors())
            --first;
        const bool startsPart = phrases[first].link != Phrase::Link::To;
        const bool hasOthers =
            std::ranges::any_of(phrases.first(first) + phrases.mid(last + 1), isOuterStars);
        for (qsizetype index = first; startsPart && hasOthers && index < last; ++index)
            phrases[index].part = phrases[last].part;
    }
}

/// Whether a phrase only says how the one before it looks, as in "peony, green".
bool describesPrevious(const Phrase& phrase, const Phrase& previous)
{
    if (!phrase.namesSomething() || !previous.namesSomething())
        return true;
    if (phrase.part != Phrase::Part::Stars || phrase.colors.isEmpty() || !previous.colors.isEmpty())
        return false;
    const bool isNext = phrase.link == Phrase::Link::Beside || phrase.link == Phrase::Link::Comma;
    if (phrase.effects.isEmpty())
        return isNext || (phrase.link == Phrase::Link::With && previous.needsColor() && !phrase.asShell);
    if (isNext && previous.isOnly("thousand flowers") && phrase.link == Phrase::Link::Beside)
        return true;
    return isNext && !phrase.hasBody() && (previous.needsColor() || previous.isOnGround());
}

Phrases withDescriptionsFolded(const Phrases& phrases)
{
    Phrases folded;
    for (const Phrase& phrase : phrases) {
        if (folded.isEmpty() || !describesPrevious(phrase, folded.last())) {
            folded.append(phrase);
            continue;
        }
        if (!folded.last().namesSomething())
            folded.last().part = phrase.part;
        folded.last().absorb(phrase);
    }
    return folded;
}

/// The tips of a willow are its own stars in their last colour, whether they are named before it or after.
void attachTips(Phrases& phrases)
{
    for (qsizetype index = 1; index < phrases.size(); ++index) {
        Phrase& before = phrases[index - 1];
        Phrase& after = phrases[index];
        if (before.part != Phrase::Part::Stars || after.part != Phrase::Part::Stars)
            continue;
        if (index == 1 && before.isOnly("tip") && after.hasBody() && after.link == Phrase::Link::Beside) {
            std::swap(before, after);
            std::swap(before.link, after.link);
        }
        if (after.isOnly("tip") && !before.isOnGround())
            after.link = Phrase::Link::To;
    }
}

/// "Gold tail with red mine" is a comet and a mine, and "silver glitter red comet" is a comet with that tail.
void relateToGroundEffect(Phrases& phrases)
{
    if (phrases.size() < 2 || !phrases[1].isOnGround() || phrases[1].part != Phrase::Part::Stars)
        return;
    Phrase& first = phrases.first();
    const Word* comet = wordSpelled(QStringLiteral("comet"));
    const bool isBeside = phrases[1].link == Phrase::Link::Beside;
    if (first.part == Phrase::Part::Tail && !isBeside && phrases[1].form() != comet) {
        first.part = Phrase::Part::Stars;
        first.absorb({.effects = {comet}});
    } else if (isOuterStars(first) && isBeside && !first.effects.isEmpty() && !first.hasBody()) {
        first.part = Phrase::Part::Tail;
    }
}

/// "Blue peony crackling pistil" was read as one phrase, but a pistil needs stars around it.
void splitOffOuterStars(Phrases& phrases)
{
    for (qsizetype index = 0; index < phrases.size(); ++index) {
        const Phrase whole = phrases[index];
        const bool continuesStars =
            index > 0 && whole.link == Phrase::Link::To && isOuterStars(phrases[index - 1]);
        if (whole.part == Phrase::Part::Stars ||
            (std::ranges::any_of(phrases, isOuterStars) && !continuesStars))
            continue;
        Phrase outer = whole;
        outer.part = Phrase::Part::Stars;
        Phrase part{.link = Phrase::Link::With, .part = whole.part};
        if (whole.effects.size() > 1)
            part.effects = {outer.effects.takeLast()};
        if (!outer.hasBody()) {
            outer.effects = whole.effects;
            part.effects.clear();
        }
        if (outer.hasBody() && (isPistilPhrase(whole) || !part.effects.isEmpty())) {
            phrases[index] = outer;
            phrases.insert(index + 1, part);
        } else if (continuesStars) {
            phrases[index].link = Phrase::Link::With;
        }
    }
    if (std::ranges::any_of(phrases, isPistilPhrase) && std::ranges::none_of(phrases, isOuterStars))
        phrases.append({.effects = {wordSpelled(QStringLiteral("peony"))}});
}

/// A pistil that is named first goes to the end, with the colours that it changes to.
void movePistilsBehind(Phrases& phrases)
{
    const auto outer = std::ranges::find_if(phrases, [](const Phrase& phrase) {
        return isOuterStars(phrase) && (phrase.link != Phrase::Link::To || phrase.hasBody());
    });
    const auto pistil = std::find_if(phrases.begin(), outer, isPistilPhrase);
    if (pistil == outer || outer == phrases.end())
        return;
    outer->link = pistil->link;
    pistil->link = Phrase::Link::With;
    std::rotate(pistil, outer, phrases.end());
}

/// In "green mine to peony" the peony is green too.
void handColorsOn(Phrases& phrases)
{
    for (qsizetype index = 1; index < phrases.size(); ++index) {
        if (isOuterStars(phrases[index]) && phrases[index].needsColor() && isOuterStars(phrases[index - 1]))
            phrases[index].colors = phrases[index - 1].colors;
    }
}

/// Joins a sentence that has only a pistil, traits or quantities to its neighbour, as it is not a shot.
QList<Sentence> withPartsJoined(const QList<Sentence>& sentences)
{
    const auto isOnlyPart = [](const Sentence& sentence) {
        return std::ranges::all_of(sentence.phrases, [](const Phrase& phrase) {
            return isPistilPhrase(phrase) || !phrase.namesSomething();
        });
    };
    QList<Sentence> joined;
    for (const Sentence& sentence : sentences) {
        if (!joined.isEmpty() && sentence.label.isNull() &&
            (isOnlyPart(sentence) || isOnlyPart(joined.last())))
            joined.last().phrases = joinedSentences({joined.last(), sentence}).phrases;
        else
            joined.append(sentence);
    }
    return joined;
}

/// In a cake, "red peony, gold palm" is two shots. A mine or a comet still goes up with the shell after it.
bool startsAnotherShot(const Phrase& phrase, const Phrases& before, const Phrase& following)
{
    if (phrase.link != Phrase::Link::Comma || isPistilPhrase(phrase) || before.isEmpty())
        return false;
    const bool followsBreak = std::ranges::any_of(before, [](const Phrase& other) {
        return isOuterStars(other) && !other.effects.isEmpty() && !other.isOnGround();
    });
    if (followsBreak && following.link == Phrase::Link::To)
        return true;
    if (phrase.part == Phrase::Part::Tail)
        return !phrase.colors.isEmpty() && before.size() == 1 && before.last().part == Phrase::Part::Tail;
    if (phrase.isOnGround())
        return before.last().isOnGround() && before.last().form() == phrase.form();
    return followsBreak && !phrase.effects.isEmpty();
}

QList<Sentence> splitAtCommas(const Sentence& sentence)
{
    QList<Sentence> shots{sentence};
    shots.last().phrases.clear();
    for (qsizetype index = 0; index < sentence.phrases.size(); ++index) {
        if (startsAnotherShot(sentence.phrases[index], shots.last().phrases,
                              sentence.phrases.value(index + 1)))
            shots.emplace_back();
        shots.last().phrases.append(sentence.phrases[index]);
    }
    return shots;
}

/// "Spinner to red peony" spins on its way up. After any other tail, "to" introduces the shell, and does not
/// mean that stars change.
void relateTailsToBreaks(Phrases& phrases)
{
    if (phrases.first().isOnly("tourbillon") && isOuterStars(phrases.first()) &&
        phrases.value(1).link == Phrase::Link::To && !phrases[1].effects.isEmpty())
        phrases.first().part = Phrase::Part::Tail;
    for (qsizetype index = 2; index < phrases.size(); ++index) {
        if (phrases[index - 1].part == Phrase::Part::Tail && phrases[index].hasBody())
            phrases[index].link = Phrase::Link::With;
    }
}

} // namespace

QList<Sentence> arrangedSentences(const QList<Sentence>& sentences, bool isCake)
{
    QList<Sentence> arranged;
    for (Sentence sentence : withPartsJoined(sentences)) {
        spreadPartsOverChanges(sentence.phrases);
        sentence.phrases = withDescriptionsFolded(sentence.phrases);
        const bool mayBeList = isCake && sentence.label.isNull() && !sentence.shots;
        arranged += mayBeList ? splitAtCommas(sentence) : QList{sentence};
    }
    for (Sentence& sentence : arranged) {
        Phrases& phrases = sentence.phrases;
        attachTips(phrases);
        relateToGroundEffect(phrases);
        splitOffOuterStars(phrases);
        movePistilsBehind(phrases);
        handColorsOn(phrases);
        relateTailsToBreaks(phrases);
        for (Phrase& phrase : phrases)
            phrase.link = phrase.link == Phrase::Link::To ? Phrase::Link::To : Phrase::Link::With;
        phrases.first().link = Phrase::Link::First;
    }
    return arranged;
}

Sentence joinedSentences(const QList<Sentence>& sentences)
{
    Sentence all;
    for (Sentence sentence : sentences) {
        if (!all.phrases.isEmpty())
            sentence.phrases.first().link = Phrase::Link::With;
        all.phrases += sentence.phrases;
    }
    return all;
}

} // namespace kamuro
