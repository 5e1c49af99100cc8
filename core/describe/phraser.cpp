#include "core/describe/phraser.h"

#include "core/describe/quantity_pattern.h"

#include <algorithm>

namespace kamuro {

void Phraser::take(const Word* word)
{
    std::visit(Visitor{[&](const word::Color&) { takeColor(word); },
                       [&](const word::Effect&) { takeEffect(word); },
                       [&](const word::Trait&) {
                           m_waiting.absorb({.traits = {{word, m_strength}}});
                           m_strength = 1;
                       },
                       [&](word::Grammar grammar) { follow(grammar); }},
               word->meaning);
    m_afterColor = word->is<word::Color>();
}

void Phraser::take(const PlacedQuantity& placed)
{
    using Role = PlacedQuantity::Role;
    const double value = placed.quantity.value;
    switch (placed.role) {
    case Role::Label:
        beginSentence();
        sentence().label = placed.quantity.text.front();
        break;
    case Role::Shots:
        // A count after its effect, as in "red peony 5 shots", starts nothing.
        if (m_pause || !phrase().namesSomething() || sentence().shots)
            beginSentence();
        sentence().shots = wholeCount(value);
        break;
    case Role::Multiplier:
        m_waiting.multiplier = placed.quantity;
        break;
    case Role::Parts:
        m_waiting.times = wholeCount(value);
        break;
    case Role::Burn:
        m_waiting.burn = value;
        break;
    case Role::Height:
        m_waiting.height = value;
        break;
    case Role::LiftTime:
        m_waiting.liftTime = value;
        break;
    case Role::Gap:
        sentence().gap = value;
        break;
    }
}

QList<Sentence> Phraser::finish()
{
    closePhrase();
    for (Sentence& each : m_sentences)
        each.phrases.removeIf([](const Phrase& other) { return other.isEmpty(); });
    m_sentences.removeIf([](const Sentence& each) { return each.phrases.isEmpty(); });
    return m_sentences;
}

bool Phraser::sentenceNamesSomething()
{
    return std::ranges::any_of(sentence().phrases, &Phrase::namesSomething);
}

/// Whether a following colour starts another phrase: not after a finish alone, as in "crackling gold".
bool Phraser::isComplete()
{
    const Phrase& last = phrase();
    const bool isColored = !last.colors.isEmpty() && (!last.effects.isEmpty() || last.asShell);
    return last.part != Phrase::Part::Stars || isColored ||
           (!last.effects.isEmpty() && effectOf(last.effects.last()).rank != word::Effect::Rank::Finish);
}

void Phraser::takeColor(const Word* color)
{
    continuePhrase(isComplete());
    phrase().colors.append(color);
}

void Phraser::takeEffect(const Word* effect)
{
    // "With pistil crackling" describes the pistil; in "silver tail peony" the peony starts a new phrase.
    const Phrase& last = phrase();
    const bool awaitsEffect =
        last.link == Phrase::Link::With && last.colors.isEmpty() && last.effects.isEmpty();
    const auto isForm = [](const Word* word) { return effectOf(word).rank == word::Effect::Rank::Form; };
    const bool isSecondForm =
        isForm(effect) && std::ranges::any_of(last.effects, isForm) && !last.effects.contains(effect);
    continuePhrase(isSecondForm || (last.part != Phrase::Part::Stars && (m_pause || !awaitsEffect)));
    phrase().absorb({.effects = {effect}});
}

void Phraser::takePart(Phrase::Part part)
{
    // In "peony double pistil" the count shows that the pistil is a phrase of its own.
    const bool isCounted = phrase().hasBody() && (m_waiting.times > 1 || m_waiting.multiplier);
    // In "peony red, pistil green" the colour before the comma is that of the effect before it.
    const QList<Phrase>& phrases = sentence().phrases;
    const bool followsColors = m_pause && phrase().isOnlyColors() && phrases.size() > 1 &&
                               phrase().link == Phrase::Link::Beside &&
                               phrases[phrases.size() - 2].colors.isEmpty();
    continuePhrase(isCounted || followsColors ||
                   (phrase().part != Phrase::Part::Stars && phrase().part != part));
    phrase().part = part;
}

void Phraser::follow(word::Grammar grammar)
{
    using Grammar = word::Grammar;
    constexpr double veryStrong = 1.7;
    constexpr double slight = 0.5;
    switch (grammar) {
    case Grammar::To:
        beginPhrase(Phrase::Link::To);
        break;
    case Grammar::Then:
        if (m_isCake)
            beginSentence();
        else
            beginPhrase(Phrase::Link::To);
        break;
    case Grammar::With:
        beginPhrase(Phrase::Link::With);
        break;
    case Grammar::And:
    case Grammar::Comma:
        placeWaiting();
        m_pause = m_pause.value_or(grammar == Grammar::And ? Phrase::Link::With : Phrase::Link::Comma);
        break;
    case Grammar::Plus:
        beginSentence();
        break;
    case Grammar::Tail:
        takePart(Phrase::Part::Tail);
        break;
    case Grammar::Pistil:
        takePart(Phrase::Part::Pistil);
        break;
    case Grammar::Rising:
        if (std::ranges::any_of(sentence().phrases,
                                [](const Phrase& other) { return !other.effects.isEmpty(); }) &&
            std::ranges::none_of(sentence().phrases, &Phrase::isOnGround))
            announce(Phrase::Part::Tail);
        break;
    case Grammar::Inner:
        announce(Phrase::Part::Pistil);
        break;
    case Grammar::Color:
        // "Red colour" is red, and "colour" alone is many.
        if (!m_afterColor)
            takeColor(wordSpelled(QStringLiteral("variegated")));
        break;
    case Grammar::Very:
    case Grammar::Slightly:
        m_strength = grammar == Grammar::Very ? veryStrong : slight;
        break;
    case Grammar::Double:
    case Grammar::Triple:
        m_waiting.times = grammar == Grammar::Double ? 2 : 3;
        break;
    case Grammar::Shell:
        phrase().asShell = true;
        break;
    default:
        break;
    }
}

void Phraser::announce(Phrase::Part part)
{
    const bool endsColors = phrase().link == Phrase::Link::To || part == Phrase::Part::Pistil;
    if (isComplete() || (endsColors && !phrase().colors.isEmpty()))
        beginPhrase(Phrase::Link::With);
    m_announced = part;
}

/// Prepares for a word that names something, in this phrase or in another.
void Phraser::continuePhrase(bool startsAnother)
{
    const Phrase waiting = m_waiting;
    m_waiting = {};
    if (startsAnother || (m_pause && !phrase().effects.isEmpty()))
        beginPhrase(m_pause.value_or(Phrase::Link::Beside));
    m_pause.reset();
    phrase().absorb(waiting);
}

/// No word follows the waiting traits and quantities, so they are added to the current phrase.
void Phraser::placeWaiting()
{
    const bool isTail = std::ranges::any_of(m_waiting.traits, [](const auto& trait) {
        return std::get<word::Trait>(trait.first->meaning).isTail;
    });
    if (isTail && phrase().effects.isEmpty() && phrase().part == Phrase::Part::Stars)
        phrase().part = Phrase::Part::Tail;
    phrase().absorb(m_waiting);
    m_waiting = {};
}

void Phraser::closePhrase()
{
    placeWaiting();
    if (m_announced && phrase().part == Phrase::Part::Stars)
        phrase().part = *m_announced;
    m_announced.reset();
    m_pause.reset();
}

void Phraser::beginPhrase(Phrase::Link link)
{
    closePhrase();
    if (!phrase().isEmpty())
        sentence().phrases.emplace_back();
    phrase().link = link;
}

void Phraser::beginSentence()
{
    closePhrase();
    if (sentenceNamesSomething())
        m_sentences.append({.phrases = {Phrase()}});
}

} // namespace kamuro
