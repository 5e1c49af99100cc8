#pragma once

#include "core/base/rng.h"
#include "core/compose/preset_picker.h"
#include "core/cues/sequence.h"

namespace kamuro {

/// A motif has this many measures. A measure is about two seconds: a bar, two bars or half of one.
constexpr int measuresInMotif = 4;

/// One sequence of one kind of effect. Heights are fractions of the framing's height, and `across` runs from
/// 0 on the left of the site to 1 on the right.
struct MotifPart {
    PresetRole role = PresetRole::Flower;
    double start = 0;  ///< In measures.
    double length = 0; ///< The measures that its steps must fit in.
    Sequence::Order order = Sequence::Order::Together;
    Range across{0, 1};
    int stations = 0; ///< How many places it fires from; 0 is every position.
    Sequence::Angles angles = Sequence::Angles::Kept;
    double degrees = 0;
    int shots = 1;
    Sequence::Heights heights = Sequence::Heights::Level;
    Range height{0.55, 0.55};
    double caliber = 125;
    double seconds = 0;           ///< How long its effect should last; 0 for any.
    bool usesSecondColor = false; ///< Whether it uses the second colour of the scheme.
};

/// A pattern that is not yet fitted to a site, a metre, presets or colours.
struct Motif {
    const char* name = nullptr; ///< English. shownName() translates it.
    double heat = 0;            ///< The Passage::heat that it suits.
    QList<MotifPart> parts;
};

/// For the body of a show, by increasing heat. They are also the built-in patterns.
const QList<Motif>& bodyMotifs();
/// These begin with ground effects, which need no time to rise. The first is for soft music.
const QList<Motif>& openingMotifs();
const QList<Motif>& buildMotifs();
/// Each is denser than the body motifs that it is used with. The first is for gentle music.
const QList<Motif>& finaleMotifs();
/// The closing salvo of a show, all on one beat.
const Motif& closingSalvo();
/// What marks a hit, all on one beat: a soft one, a strong one, and the strongest.
const Motif& softAccent();
const QList<Motif>& strongAccents();
const QList<Motif>& walls();

using MotifPenalty = std::function<double(const Motif&)>;
/// The body motif whose heat is nearest to `heat`. Each motif's distance is increased by its `penalty`, and
/// by a random amount of up to `chance`.
const Motif& bodyMotifNear(double heat, double chance, Rng rng, const MotifPenalty& penalty);

} // namespace kamuro
