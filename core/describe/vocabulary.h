#pragma once

#include "core/model/preset/preset.h"

#include <QJsonObject>

/// The words that effects are described in, read from resources/words/vocabulary.json.
namespace kamuro {

/// Changes to fields, by their keys. A key is a layer's field, or the preset's if it starts with "preset.".
struct Tweak {
    QJsonObject set;
    QJsonObject scale;

    /// `strength` is the power that the factors are raised to. Values stay within their limits.
    void apply(Layer& layer, Preset& preset, double strength = 1) const;
};

namespace word {

struct Color {
    Palette colors;
    SparkType trail = SparkType::None;
    /// Beside another colour it only changes the sparks, by `tweak`, as in "gold titanium willow".
    bool yields = false;
    Tweak tweak;
};
struct Effect {
    /// Of two effects in one phrase, the higher rank gives the stars their form, and the other adds its look.
    enum class Rank : std::uint8_t { Finish = 0, Body = 1, Form = 2, Ground = 3 };

    PresetRef preset;
    PresetRef lasting; ///< What it means when it burns for long and is no cake; may be null.
    Rank rank = Rank::Body;
    int after = 1; ///< After "to", how many of its stars each star of the previous effect turns into.
    QString color; ///< The spelling of its colour where the text names none; empty for the preset's.
    Tweak tweak;
};
struct Trait {
    Tweak tweak;
    bool isTail = false; ///< Where it describes no effect it is a rising tail, as a whistle is.
};
enum class Grammar : std::uint8_t {
    To,
    Then,
    With,
    Without,
    And,
    Comma,
    Plus,
    Tail,
    Rising,
    Pistil,
    Inner,
    Color,
    Very,
    Slightly,
    Double,
    Triple,
    Shell,
    Mortar,
    Single,
    Filler,
    Cake,
    Chain,
    Candle,
    Slice,
    Finale,
    Rapid,
    AtOnce,
    Alternating,
    Straight,
    Fan,
    FanRight,
    FanLeft,
    Z,
    V,
    W,
    X
};

} // namespace word

/// One entry of the vocabulary, which may have several spellings.
struct Word {
    QString title; ///< Its first spelling.
    std::variant<word::Color, word::Effect, word::Trait, word::Grammar> meaning;
    bool needsCake = false; ///< It has this meaning only where something else says that there is a cake.

    template <class Meaning>
    bool is() const
    {
        return std::holds_alternative<Meaning>(meaning);
    }
    bool means(word::Grammar grammar) const
    {
        return is<word::Grammar>() && std::get<word::Grammar>(meaning) == grammar;
    }
};

/// The word of this spelling, in lower case with single spaces; or null.
const Word* wordSpelled(const QString& spelling);
/// Whether the spelling names something that Kamuro cannot draw, and its word is only the nearest.
bool isApproximate(const QString& spelling);
/// The names of a preset, and those that the vocabulary has for it, as keys for a search.
QString searchWordsOf(const Preset& preset);
/// In alphabetical order.
const QStringList& allSpellings();

} // namespace kamuro
