#include "core/describe/shot_builder.h"

#include "core/base/limits.h"
#include "core/model/preset/caliber.h"

#include <algorithm>

namespace kamuro {
namespace {

/// Puts the phrases of a sentence together, one after another.
class ShotBuilder {
public:
    explicit ShotBuilder(const ShotParameters& order) : m_order(order) {}

    Preset build(const QList<Phrase>& sentence)
    {
        QList<std::pair<LayerId, Phrase>> parts;
        for (const Phrase& phrase : sentence) {
            if (phrase.part == Phrase::Part::Tail)
                continue;
            if (!m_shot)
                start(builtPhrase(phrase, m_order), phrase);
            else if (phrase.link == Phrase::Link::To)
                turnInto(phrase);
            else
                add(phrase);
            m_last = phrase;
            m_isColored = m_isColored || !phrase.colors.isEmpty();
            parts.append({m_top, phrase});
        }
        applyQuantities(parts, sentence);
        for (const auto& [top, phrase] : std::as_const(parts))
            repeat(top, phrase);
        for (const Phrase& phrase : sentence) {
            if (phrase.part == Phrase::Part::Tail)
                addTail(phrase);
        }
        return *m_shot;
    }

private:
    static constexpr double innerFraction = 0.6;

    bool onGround() const { return !m_shot->lift.hasHeight(); }

    /// Whether a phrase after a mine or a comet is a shell that goes up with it.
    static bool isLifted(const Phrase& phrase)
    {
        return !phrase.isOnGround() && (phrase.hasBody() || phrase.asShell);
    }

    void start(const Preset& preset, const Phrase& phrase)
    {
        m_shot = preset;
        m_ground = phrase;
        // A comet shell is a few comets thrown from a break.
        if (Layer& layer = m_shot->layers.front(); phrase.asShell && onGround() && *layer.stars == 1) {
            m_shot->lift.type = fired::AsShell{};
            layer.shape = {};
            layer.stars = 9;
            layer.diameter = typicalShell(m_order.caliber).diameter;
        }
        m_current = m_shot->layers.front().id;
        m_top = m_current;
    }

    static void setReach(Layer& layer, double metres)
    {
        if (!layer.drag.automatic && metres > 0 && *layer.diameter > 0)
            layer.drag = std::min(drags.max, *layer.drag * *layer.diameter / metres);
        layer.diameter = metres;
    }

    static void setBurn(Layer& layer, double seconds)
    {
        constexpr double latestBloom = 0.9;
        if (layer.emission.duration > 0) {
            const double stars = *layer.stars * seconds / layer.emission.duration;
            layer.stars = static_cast<int>(std::clamp<double>(stars, 1, limits::starsInLayer));
            layer.emission.duration = seconds;
        } else {
            layer.burn = seconds;
            layer.bloom = std::max(bloomTimes.min, std::min(*layer.bloom, latestBloom * seconds));
        }
    }

    /// The order's height and lift time, and then the quantities of each phrase, for the top layer that it
    /// went into.
    void applyQuantities(const QList<std::pair<LayerId, Phrase>>& parts, const QList<Phrase>& sentence)
    {
        if (m_order.height && onGround()) {
            const double factor = *m_order.height / *m_shot->layers.front().diameter;
            for (Layer& layer : m_shot->layers)
                setReach(layer, *layer.diameter * factor);
            m_shot->layers.front().diameter = *m_order.height;
        } else if (m_order.height) {
            m_shot->lift.height = *m_order.height;
        }
        for (const auto& [top, phrase] : parts) {
            Layer& layer = *m_shot->layer(top);
            if (phrase.burn)
                setBurn(layer, *phrase.burn);
            if (phrase.height && (onGround() || layer.emission.origin == Origin::Tube))
                setReach(layer, *phrase.height);
            else if (phrase.height)
                m_shot->lift.height = *phrase.height;
        }
        std::optional<double> liftTime = m_order.liftTime;
        for (const Phrase& phrase : sentence)
            liftTime = phrase.liftTime ? phrase.liftTime : liftTime;
        if (liftTime && m_shot->lift.hasFlight())
            m_shot->lift.time = *liftTime;
        m_shot = *resolveDefaults(*m_shot);
    }

    /// Double pistils and rings lie inside each other. Anything else that is double happens again.
    void repeat(LayerId top, const Phrase& phrase)
    {
        constexpr int mostTimes = 6;

        constexpr double hueStep = 0.3;
        constexpr double secondsBetween = 0.6;
        Layer copy = *m_shot->layer(top);
        for (int time = 1; time < std::min(phrase.times, mostTimes); ++time) {
            if (phrase.part == Phrase::Part::Pistil || copy.shape.isFigure()) {
                setReach(copy, std::max(diameters.min, innerFraction * *copy.diameter));
                copy.stars = std::max(1, qRound(innerFraction * *copy.stars));
                copy.color = phrase.colors.isEmpty() ? hueTurned(copy.color, hueStep) : copy.color;
            } else {
                copy.emission.delay += secondsBetween;
            }
            copy.id = LayerId::fresh();
            renewIds(copy);
            m_shot->layers.push_back(copy);
        }
    }

    void takeOver(const Preset& part)
    {
        m_shot->lift.whistle = m_shot->lift.whistle || part.lift.whistle;
        if (*part.flash > 1)
            m_shot->flash = *part.flash;
        if (!part.tail.shown())
            m_shot->tail.type = SparkType::None;
    }

    void turnInto(const Phrase& phrase)
    {
        const Preset part = builtPhrase(phrase, m_order);
        // If the new effect's top layer is invisible and only carries children, the current stars carry them.
        const Layer& top = part.layers.front();
        const Layer& next = top.brightness == 0 && !top.children.empty() ? top.children.front() : top;
        const word::Effect& effect = effectOf(phrase.form());
        const bool isPlain = phrase.effects == m_last.effects || phrase.isOnly("stars") ||
                             phrase.isOnly("pearl") || phrase.isOnly("tip");
        if (onGround() && isLifted(phrase)) {
            // A mine goes up with the shell, and a comet is its tail.
            const Preset ground = *m_shot;
            start(part, phrase);
            for (Layer layer : ground.layers) {
                layer.emission.origin = Origin::Tube;
                m_shot->layers.push_back(layer);
            }
            takeOver(ground);
            return;
        }
        // A figure, or another effect from the ground, cannot grow out of single stars.
        if (!isPlain && (next.shape.isFigure() || phrase.isOnGround())) {
            add(phrase);
            return;
        }
        takeOver(part);
        Layer& layer = *m_shot->layer(m_current);
        if (isPlain && next.palette.isEmpty() && layer.changes.size() < limits::colorsInList &&
            layer.sweep == 0) {
            changeColor(layer, next);
        } else if (!next.children.empty() && *next.children.front().burn < 0.3 &&
                   phrase.effects.size() == 1) {
            copyLook(layer, next);
        } else if (m_depth < limits::childDepth - 1 && layer.children.empty()) {
            layer.burn = 0.75 * *layer.burn;
            layer.bloom = std::min(*layer.bloom, *layer.burn);
            layer.fade = 0.05;
            Layer& child = layer.children.emplace_back(next);
            const int stars = isPlain ? 1 : next.children.empty() ? effect.after : 1;
            child.shape = {};
            child.stars = stars;
            child.diameter = stars > 1 ? 0.22 * *layer.diameter : 0.3;
            child.burn = std::min(*next.burn, 0.5 * typicalShell(m_order.caliber).burn + 0.4);
            child.bloom = 0.6 * *child.burn;
            child.drag = *layer.drag;
            child.size = *child.size * (stars > 1 ? 0.7 : 1);
            child.brightness *= stars > 1 ? 0.7 : 1;
            child.inherit = 1;
            m_current = child.id;
            ++m_depth;
        } else {
            add(phrase);
        }
    }

    static void changeColor(Layer& layer, const Layer& next)
    {
        if (layer.brightness < 0.5 && layer.changes.isEmpty())
            layer.color = Rgb::of(layer.color.color().darker(280));
        layer.brightness = std::max(layer.brightness, 1.1);
        layer.blend = std::max(layer.blend, next.blend);
        layer.changes.append({0, next.color});
        for (qsizetype index = 0; index < layer.changes.size(); ++index)
            layer.changes[index].at =
                0.92 * static_cast<double>(index + 1) / static_cast<double>(layer.changes.size() + 1);
        for (Layer& child : layer.children)
            child.color = *child.burn > 0.3 ? next.color : child.color;
    }

    void add(const Phrase& phrase)
    {
        const Preset part = builtPhrase(phrase, m_order);
        Layer layer = part.layers.front();
        Layer& first = m_shot->layers.front();
        const bool fromGround = !part.lift.hasHeight();
        takeOver(part);
        if (onGround() && isLifted(phrase)) {
            turnInto(phrase);
            return;
        }
        if (onGround() && !fromGround) {
            addToGroundEffect(phrase, layer);
            return;
        }
        if (fromGround) {
            layer.emission.origin = onGround() ? Origin::Break : Origin::Tube;
        } else {
            const bool isPistil = phrase.part == Phrase::Part::Pistil;
            const double around = std::max(*first.diameter, 0.8 * typicalShell(m_order.caliber).diameter);
            // Each pistil lies inside the one before it.
            const double inner = isPistil ? std::pow(innerFraction, m_pistils++) : 1;
            const double fraction = isPistil ? 0.44 * inner : layer.shape.isFigure() ? 1.15 : 0.82;
            if ((isPistil || layer.shape.is<form::Sphere>()) && *layer.diameter > 0.4 * inner * around) {
                layer.drag = std::min(drags.max, *layer.drag * *layer.diameter / (fraction * around));
                layer.diameter = fraction * around;
                layer.stars = std::max(6, qRound(*layer.stars * (isPistil ? 0.4 * inner : 0.6)));
            }
            if (isPistil && phrase.needsColor() && layer.children.empty())
                layer.color = hueTurned(first.color, 0.45);
        }
        m_current = m_shot->layers.emplace_back(layer).id;
        m_top = m_current;
        m_depth = 0;
    }

    /// "With strobe" changes a mine's stars, and "with blue" the head of a gold comet. If that would replace
    /// a colour, a second layer of stars is added instead.
    void addToGroundEffect(const Phrase& phrase, const Layer& look)
    {
        Layer& first = m_shot->layers.front();
        const bool hasFreeHead =
            *first.stars == 1 && (m_ground.colors.isEmpty() || trailOf(m_ground) != SparkType::None);
        if (phrase.colors.isEmpty() || hasFreeHead || phrase.isOnly("tip")) {
            copyLook(first, look);
            colorLayer(first, {.colors = phrase.colors, .effects = {wordSpelled(QStringLiteral("tip"))}});
            return;
        }
        Phrase more = phrase;
        more.effects.append(m_ground.form());
        add(more);
    }

    /// Returns false if the tail is a comet of its own, as in "red mine with blue tail".
    bool lendTailToGroundEffect(const Phrase& phrase)
    {
        Layer& first = m_shot->layers.front();
        if (m_isColored && *first.stars > 1 && !phrase.colors.isEmpty() &&
            trailOf(phrase) == SparkType::None && phrase.colors != m_ground.colors)
            return false;
        for (const Word* effect : phrase.effects)
            copyLook(first, builtPhrase({.effects = {effect}}, {m_order.caliber}).layers.front());
        if (!m_isColored)
            colorLayer(first, phrase);
        return true;
    }

    /// On a shell the tail trails the rising shell; on a ground effect it trails the stars.
    void addTail(const Phrase& phrase)
    {
        constexpr int thickestTail = 3;
        constexpr double mostSparks = 20;
        constexpr double longestSparks = 8;
        Phrase comet = phrase;
        comet.part = Phrase::Part::Stars;
        comet.effects.append(wordSpelled(QStringLiteral("comet")));
        if (onGround() && !lendTailToGroundEffect(phrase)) {
            add(comet);
            return;
        }
        Layer trail;
        trail.sparks = onGround() && m_shot->layers.front().sparks.shown() ? m_shot->layers.front().sparks
                       : onGround() ? Sparks{SparkType::Gold, 0.5, 0.7, 0.6}
                                    : Sparks{SparkType::Gold, 1.6, 1.3};
        trail.sparks.life = std::min(longestSparks, 1.15 * trail.sparks.life);
        trail.sparks.amount =
            std::min(mostSparks, trail.sparks.amount * std::min(phrase.times, thickestTail));
        if (!phrase.colors.isEmpty())
            trail.sparks.type = trailOf(phrase) != SparkType::None ? trailOf(phrase) : SparkType::Colored;
        for (const auto& [trait, strength] : phrase.traits)
            std::get<word::Trait>(trait->meaning).tweak.apply(trail, *m_shot, strength);
        if (onGround()) {
            m_shot->layers.front().sparks = trail.sparks;
        } else if (phrase.effects.isEmpty() && trail.sparks.type != SparkType::Colored) {
            m_shot->tail = trail.sparks;
        } else {
            // A tail with a colour or an effect of its own is a comet that rises with the shell.
            Layer rising = builtPhrase(comet, m_order).layers.front();
            rising.emission.origin = Origin::Tube;
            rising.diameter = 0.9 * *m_shot->lift.height;
            rising.drag = std::min(*rising.drag, 1 / *rising.diameter);
            rising.bloom = std::min(bloomTimes.max, 0.9 * *m_shot->lift.time);
            rising.burn = *rising.bloom;
            m_shot->tail.type = SparkType::None;
            m_shot->layers.push_back(rising);
        }
    }

    ShotParameters m_order;
    std::optional<Preset> m_shot;
    LayerId m_current; ///< The layer that "to" changes.
    LayerId m_top;     ///< That layer, or the one that it is a child of.
    int m_depth = 0;
    int m_pistils = 0;
    Phrase m_ground; ///< The phrase of the first layer, while the shot is on the ground.
    Phrase m_last;
    bool m_isColored = false;
};

/// The effect for a phrase that names none and precedes every phrase that does.
QList<const Word*> leadingEffectsOf(const Phrase& phrase, const Phrase& following,
                                    const ShotParameters& order)
{
    // "Red to green peony" is a peony all along, but "red to white strobe" strobes only when it is white.
    const bool sharesEffect = following.hasBody() && (!following.colors.isEmpty() || following.isOnGround());
    if (following.link == Phrase::Link::To && following.part == Phrase::Part::Stars && sharesEffect)
        return following.effects;
    const bool leadsToBreak =
        following.link == Phrase::Link::To && !following.effects.isEmpty() && !following.isOnGround();
    if (order.asComets && !phrase.asShell && (!leadsToBreak || order.inCandle))
        return {wordSpelled(QStringLiteral("comet"))};
    return {wordSpelled(phrase.colors.isEmpty() ? QStringLiteral("breaks") : QStringLiteral("peony"))};
}

/// Pearls that are no part of a shell rise from the tube, one at a time and without a trail. So does the tip
/// of a tail.
void raiseLonePearls(QList<Phrase>& phrases, const ShotParameters& order)
{
    const bool hasTail =
        std::ranges::any_of(phrases, [](const Phrase& phrase) { return phrase.part == Phrase::Part::Tail; });
    const auto isPearl = [&](const Phrase& phrase) {
        return phrase.part == Phrase::Part::Stars && !phrase.asShell &&
               (phrase.isOnly("pearl") || (hasTail && phrase.isOnly("tip")) ||
                (order.inCandle && phrase.isOnly("stars")));
    };
    const bool areAlone = std::ranges::all_of(phrases, [&](const Phrase& phrase) {
        return isPearl(phrase) || phrase.isOnlyColors() || phrase.isOnGround() ||
               phrase.part == Phrase::Part::Tail;
    });
    const auto first = std::ranges::find_if(phrases, [](const Phrase& phrase) {
        return !phrase.effects.isEmpty() && phrase.part != Phrase::Part::Tail;
    });
    if (!areAlone || first == phrases.end() || !isPearl(*first))
        return;
    first->effects = {wordSpelled(QStringLiteral("comet"))};
    for (auto phrase = phrases.begin(); phrase <= first; ++phrase) {
        if (phrase->part == Phrase::Part::Stars && trailOf(*phrase) == SparkType::None)
            phrase->absorb({.traits = {{wordSpelled(QStringLiteral("no trail")), 1}}});
    }
}

} // namespace

Preset builtShot(const Sentence& sentence, const ShotParameters& order)
{
    const auto isTail = [](const Phrase& phrase) { return phrase.part == Phrase::Part::Tail; };
    QList<Phrase> phrases = sentence.phrases;
    if (phrases.isEmpty())
        phrases.emplace_back();
    // A tail alone is a comet.
    if (std::ranges::all_of(phrases, isTail)) {
        const Phrase tail = phrases.first();
        phrases.prepend({.effects = {wordSpelled(QStringLiteral("comet"))},
                         .asShell = tail.asShell,
                         .burn = tail.burn,
                         .height = tail.height});
        phrases.first().colors = tail.asShell ? tail.colors : QList<const Word*>();
    }
    raiseLonePearls(phrases, order);
    // In "red to green peony" the effect is named last, and in "peony to green" first.
    for (qsizetype index = phrases.size() - 1; index >= 0; --index) {
        Phrase& phrase = phrases[index];
        if (!phrase.effects.isEmpty() || isTail(phrase))
            continue;
        const QList<Phrase> before = phrases.first(index);
        const Phrase following = phrases.value(index + 1);
        const bool leads =
            std::ranges::all_of(before, isTail) ||
            (phrase.link != Phrase::Link::With && std::ranges::all_of(before, [&](const Phrase& other) {
                 return other.effects.isEmpty() || isTail(other);
             }));
        // In "with red to green mine" the mine is red at first.
        const bool startsPart =
            phrase.link == Phrase::Link::With && following.link == Phrase::Link::To && following.hasBody();
        if (leads || startsPart)
            phrase.effects = leadingEffectsOf(phrase, following, order);
        else
            phrase.effects = {wordSpelled(QStringLiteral("stars"))};
    }
    return ShotBuilder(order).build(phrases);
}

} // namespace kamuro
