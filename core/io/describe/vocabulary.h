#pragma once

#include "core/model/preset.h"

#include <QJsonObject>

/// The words that effects are described in, read from resources/words/vocabulary.json.
namespace kamuro {

/// Changes to fields by their keys: of a layer, or after "preset." of the preset.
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
};
struct Effect {
    /// Of two in one phrase, the higher gives the stars their form, and the other lends its look.
    enum class Rank : std::uint8_t { Finish, Body, Form, Ground };

    PresetRef preset;
    PresetRef lasting; ///< What it means when it burns for long and is no cake; may be null.
    Rank rank = Rank::Body;
    int after = 1; ///< The stars that each star of another effect turns into, after "to".
    Tweak tweak;
};
struct Trait {
    Tweak tweak;
};
enum class Grammar : std::uint8_t {
    To,
    With,
    And,
    Plus,
    Tail,
    Rising,
    Pistil,
    Very,
    Slightly,
    Shell,
    Mortar,
    Filler,
    Cake,
    Candle,
    Slice,
    Finale,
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

struct Word {
    QString title; ///< Its first spelling.
    std::variant<word::Color, word::Effect, word::Trait, word::Grammar> meaning;
};

/// The word of this spelling, in lower case with single spaces; or null.
const Word* wordSpelled(const QString& spelling);
/// The one word that this could be with a single slip of the finger; or null.
const Word* wordMistyped(const QString& spelling);
QStringList allSpellings();

} // namespace kamuro
