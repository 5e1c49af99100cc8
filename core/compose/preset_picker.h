#pragma once

#include "core/base/rng.h"
#include "core/model/preset/preset.h"

namespace kamuro {

/// The families of colour that an audience tells apart.
enum class Hue : std::uint8_t { Gold, Silver, Red, Green, Blue, Purple };

/// What an effect is good for in a show.
enum class PresetRole : std::uint8_t {
    Flower,
    Canopy,
    Figure,
    Sparkle,
    Comet,
    Mine,
    Fountain,
    Cake,
    Salute,
    Other
};

/// The two colours of a passage.
struct ColorScheme {
    Rgb lead;
    Rgb second;
    bool isExact = false; ///< Otherwise any shade of their hues will do.

    ColorScheme exchanged() const { return {second, lead, isExact}; }
};

Hue hueOf(Rgb color);
/// Both are derived from what the preset does, not from its name, so they work for users' presets too.
PresetRole roleOf(const Preset& preset);
QList<Hue> huesOf(const Preset& preset);

/// Picks presets for passages. It prefers those that it has not picked yet.
class PresetPicker {
public:
    /// Presets wider than `widest` metres are a last resort.
    PresetPicker(const QList<PresetRef>& presets, double widest, Rng rng);

    /// What a part of a motif asks for.
    struct Wish {
        PresetRole role = PresetRole::Flower;
        double caliber = 125;
        double seconds = 0; ///< How long it should last; 0 for any. No cake lasts much longer.
    };

    /// The preset that needs the least recolouring to show `scheme.lead`, of those that `mayFire` accepts. A
    /// shell's role gives a preset of another role if necessary; any other may give null.
    PresetRef pick(const Wish& wish, ColorScheme scheme, const std::function<bool(const Preset&)>& mayFire);
    /// All presets count as new again.
    void forgetPicks();

private:
    struct Candidate {
        PresetRef preset;
        PresetRole role = PresetRole::Other;
        QList<Hue> hues;
        double seconds = 0;
        int picked = 0;
    };

    std::vector<Candidate> m_candidates;
    double m_widest;
    Rng m_rng;
    int m_picks = 0;
};

} // namespace kamuro
