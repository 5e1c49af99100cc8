#pragma once

#include "core/describe/phrase.h"

namespace kamuro {

/// Sorts the words and quantities of a description into phrases and sentences, as they come.
class Phraser {
public:
    /// In a cake, "then" starts another shot; in a shell it is the same stars changing.
    explicit Phraser(bool isCake) : m_isCake(isCake) {}

    void take(const Word* word);
    void take(const PlacedQuantity& placed);
    /// Without empty phrases and sentences.
    QList<Sentence> finish();

private:
    Sentence& sentence() { return m_sentences.last(); }
    Phrase& phrase() { return sentence().phrases.last(); }
    bool sentenceNamesSomething();
    bool isComplete();
    void takeColor(const Word* color);
    void takeEffect(const Word* effect);
    void takePart(Phrase::Part part);
    void follow(word::Grammar grammar);
    void announce(Phrase::Part part);
    void continuePhrase(bool startsAnother);
    void placeWaiting();
    void closePhrase();
    void beginPhrase(Phrase::Link link);
    void beginSentence();

    bool m_isCake;
    QList<Sentence> m_sentences{{.phrases = {Phrase()}}};
    Phrase m_waiting; ///< Traits and quantities that go with the next word, if one follows.
    std::optional<Phrase::Link> m_pause;     ///< Set after "and" or a comma, which need not end the phrase.
    std::optional<Phrase::Part> m_announced; ///< The phrase's part, as implied by "rising" or "inner".
    bool m_afterColor = false;
    double m_strength = 1;
};

} // namespace kamuro
