#include "core/io/describe/shot_builder.h"

#include "core/model/caliber.h"
#include "core/model/limits.h"
#include "core/model/recaliber.h"

#include <algorithm>

namespace kamuro {
namespace {

using Rank = word::Effect::Rank;

const word::Effect& meaningOf(const Word* effect)
{
    return std::get<word::Effect>(effect->meaning);
}

/// The effect that gives a phrase its form.
const Word* formOf(const Phrase& phrase)
{
    return *std::max_element(
        phrase.effects.rbegin(), phrase.effects.rend(),
        [](const Word* first, const Word* second) { return meaningOf(first).rank < meaningOf(second).rank; });
}

/// An effect's preset at another calibre, with as many stars and as long a trail as suit that.
Preset sized(const word::Effect& effect, const ShotOrder& order)
{
    Preset preset = order.lasting && effect.lasting ? *effect.lasting : *effect.preset;
    const Typical own = typicalShell(preset.caliber);
    const Typical wanted = typicalShell(order.caliber);
    const bool sprays = preset.layers.front().emission.duration > 1;
    if (!sprays)
        recaliber(preset, order.caliber);
    preset.caliber = order.caliber;
    const double ratio = sprays ? 1 : wanted.diameter / own.diameter;
    forEachLayer(preset.layers, [&](Layer& layer) {
        layer.id = LayerId::fresh();
        if (!sprays && *layer.stars > 8)
            layer.stars = std::max(
                std::min(*layer.stars, layer.shape.isFigure() ? 36 : 9),
                qRound(*layer.stars * std::pow(wanted.stars / own.stars, layer.depth == 0 ? 0.9 : 0.4)));
        layer.sparks.life *= sprays ? 1 : wanted.burn / own.burn;
        layer.sparks.spread *= std::sqrt(ratio);
        layer.emission.width *= ratio;
        layer.emission.height *= ratio;
    });
    effect.tweak.apply(preset.layers.front(), preset);
    return *share(preset);
}

/// Gives a layer what is particular about another.
void lend(Layer& layer, const Layer& lender)
{
    if (lender.sparks.shown() && layer.sparks.shown() && lender.sparks.glitter > 0.5) {
        layer.sparks.glitter = lender.sparks.glitter;
    } else if (lender.sparks.shown()) {
        const double amount = layer.sparks.shown() ? layer.sparks.amount : lender.sparks.amount;
        layer.sparks = lender.sparks;
        layer.sparks.amount = amount;
    }
    if (lender.gait.swerves())
        layer.gait = lender.gait;
    if (lender.sweep != 0) {
        layer.changes = lender.changes;
        layer.sweep = lender.sweep;
        layer.blend = lender.blend;
    }
    if (!lender.children.empty()) {
        layer.children = lender.children;
        forEachLayer(layer.children, [](Layer& child) { child.id = LayerId::fresh(); });
        layer.burn = std::min(*layer.burn, 1.5 * *lender.burn);
        layer.burnSpread = std::max(layer.burnSpread, lender.burnSpread);
    }
    if (lender.strobe > 0)
        layer.brightness = std::max(layer.brightness, 0.8);
    layer.strobe = std::max(layer.strobe, lender.strobe);
    if (*lender.size > 1.3 * *layer.size)
        layer.stars = std::min(*layer.stars, *lender.stars);
    layer.size = std::max(*layer.size, *lender.size);
}

Palette colorsOf(const Phrase& phrase)
{
    Palette colors;
    for (const Word* word : phrase.colors) {
        for (const Rgb color : std::get<word::Color>(word->meaning).colors) {
            if (!colors.contains(color))
                colors.append(color);
        }
    }
    return colors.mid(0, limits::colorsInList);
}

SparkType trailOf(const Phrase& phrase)
{
    for (const Word* word : phrase.colors) {
        if (const SparkType trail = std::get<word::Color>(word->meaning).trail; trail != SparkType::None)
            return trail;
    }
    return SparkType::None;
}

void color(Layer& layer, const Phrase& phrase)
{
    const Palette colors = colorsOf(phrase);
    if (colors.isEmpty())
        return;
    const SparkType trail = trailOf(phrase);
    const bool allMetal = std::ranges::all_of(phrase.colors, [](const Word* word) {
        return std::get<word::Color>(word->meaning).trail != SparkType::None;
    });
    const bool isTip =
        phrase.effects.size() == 1 && phrase.effects.first() == wordSpelled(QStringLiteral("tip"));
    layer.color = colors.first();
    layer.palette = colors.mid(1);
    layer.colorBy = colors.size() == 1                  ? ColorBy::Layer
                    : *layer.colorBy == ColorBy::Stroke ? ColorBy::Stroke
                                                        : ColorBy::Mix;
    if (layer.emission.duration > 1)
        layer.changes.clear();
    if (layer.sweep != 0 && !layer.changes.isEmpty())
        layer.changes.last().color = colors.last();
    if (trail != SparkType::None && !isTip && layer.emission.duration == 0 && layer.strobe == 0 &&
        (layer.sparks.type != SparkType::Charcoal || trail == SparkType::Silver)) {
        layer.sparks.brightness *= trail == SparkType::Silver && layer.sparks.type != trail ? 0.6 : 1;
        layer.sparks.type = trail;
    }
    // A colour must show: the stars of a trail effect are otherwise too dim for it.
    if (!allMetal && layer.brightness > 0 && layer.emission.duration == 0) {
        layer.brightness = std::max(layer.brightness, 1.1);
        layer.sparks.brightness *= 0.6;
        if (layer.sparks.shown() && trail == SparkType::None &&
            (layer.sparks.glitter > 0.5 || *layer.stars < 30))
            layer.sparks.type = SparkType::Colored;
    }
    for (Layer& child : layer.children) {
        if (*child.burn > 0.3)
            color(child, phrase);
    }
}

/// One phrase as a preset of its own.
Preset builtPhrase(const Phrase& phrase, const ShotOrder& order)
{
    const Word* form = formOf(phrase);
    Preset preset = sized(meaningOf(form), order);
    Layer& layer = preset.layers.front();
    for (const Word* other : phrase.effects) {
        if (other == form)
            continue;
        const Preset lender = sized(meaningOf(other), {order.caliber});
        lend(layer, lender.layers.front());
        if (*lender.flash > 1)
            preset.flash = *lender.flash;
    }
    if (!phrase.colors.isEmpty() && std::exchange(preset.randomHue, false))
        preset.layers.resize(1);
    color(layer, phrase);
    layer.name = form->title.left(1).toUpper() + form->title.mid(1);
    for (const auto& [trait, strength] : phrase.traits)
        std::get<word::Trait>(trait->meaning).tweak.apply(layer, preset, strength);
    return preset;
}

/// Puts the phrases of a sentence together, one after another.
class ShotBuilder {
public:
    explicit ShotBuilder(const ShotOrder& order) : m_order(order) {}

    Preset build(const Sentence& sentence)
    {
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
        }
        for (const Phrase& phrase : sentence) {
            if (phrase.part == Phrase::Part::Tail)
                addTail(phrase);
        }
        return *m_shot;
    }

private:
    bool onGround() const { return m_shot->lift.type == LiftType::Ground; }

    void start(const Preset& preset, const Phrase& phrase)
    {
        m_shot = preset;
        // A comet shell is a few comets thrown from a break.
        if (Layer& layer = m_shot->layers.front(); phrase.asShell && onGround() && *layer.stars == 1) {
            m_shot->lift.type = LiftType::Shell;
            layer.shape = {};
            layer.stars = 9;
            layer.diameter = typicalShell(m_order.caliber).diameter;
        }
        m_current = m_shot->layers.front().id;
    }

    void takeOver(const Preset& part)
    {
        m_shot->lift.whistle = m_shot->lift.whistle || part.lift.whistle;
        if (*part.flash > 1)
            m_shot->flash = *part.flash;
    }

    void turnInto(const Phrase& phrase)
    {
        const Preset part = builtPhrase(phrase, m_order);
        // Stars that only carry small flowers unseen are not needed: those before them do that.
        const Layer& top = part.layers.front();
        const Layer& next = top.brightness == 0 && !top.children.empty() ? top.children.front() : top;
        const word::Effect& effect = meaningOf(formOf(phrase));
        const bool isPlain = phrase.effects == m_last.effects ||
                             phrase.effects == QList{wordSpelled(QStringLiteral("stars"))} ||
                             phrase.effects == QList{wordSpelled(QStringLiteral("tip"))};
        if (onGround() && !isPlain && effect.rank != Rank::Finish && effect.rank != Rank::Ground) {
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
        takeOver(part);
        Layer& layer = *m_shot->layer(m_current);
        if (isPlain && next.palette.isEmpty() && layer.changes.size() < limits::colorsInList &&
            layer.sweep == 0) {
            changeColor(layer, next);
        } else if (!next.children.empty() && *next.children.front().burn < 0.3 &&
                   phrase.effects.size() == 1) {
            lend(layer, next);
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
        const bool fromGround = part.lift.type == LiftType::Ground;
        takeOver(part);
        if (onGround() && !fromGround && meaningOf(formOf(phrase)).rank == Rank::Finish) {
            lend(first, layer);
            color(first, {.colors = phrase.colors, .effects = {wordSpelled(QStringLiteral("tip"))}});
            return;
        }
        if (onGround() && !fromGround) {
            turnInto(phrase);
            return;
        }
        if (fromGround) {
            layer.emission.origin = onGround() ? Origin::Break : Origin::Tube;
        } else {
            const bool isPistil = phrase.part == Phrase::Part::Pistil;
            const double around = std::max(*first.diameter, 0.8 * typicalShell(m_order.caliber).diameter);
            const double share = isPistil ? 0.44 : layer.shape.isFigure() ? 1.15 : 0.82;
            if (layer.shape.is<form::Sphere>() && *layer.diameter > 0.4 * around) {
                layer.drag = std::min(drags.max, *layer.drag * *layer.diameter / (share * around));
                layer.diameter = share * around;
                layer.stars = std::max(6, qRound(*layer.stars * (isPistil ? 0.4 : 0.6)));
            }
            if (isPistil && phrase.colors.isEmpty() && layer.children.empty())
                layer.color = hueTurned(first.color, 0.45);
        }
        m_current = m_shot->layers.emplace_back(layer).id;
        m_depth = 0;
    }

    /// A shell's tail follows it up; on the ground it follows the stars.
    void addTail(const Phrase& phrase)
    {
        Layer trail;
        trail.sparks = onGround() && m_shot->layers.front().sparks.shown() ? m_shot->layers.front().sparks
                       : onGround() ? Sparks{SparkType::Gold, 0.5, 0.7, 0.6}
                                    : Sparks{SparkType::Gold, 1.6, 1.3};
        trail.sparks.life *= 1.15;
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
            Phrase comet = phrase;
            comet.effects.append(wordSpelled(QStringLiteral("comet")));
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

    ShotOrder m_order;
    std::optional<Preset> m_shot;
    LayerId m_current; ///< The layer that "to" changes.
    int m_depth = 0;
    Phrase m_last;
};

} // namespace

Preset builtShot(Sentence sentence, const ShotOrder& order)
{
    const auto isTail = [](const Phrase& phrase) { return phrase.part == Phrase::Part::Tail; };
    if (std::ranges::all_of(sentence, isTail))
        sentence.prepend(
            {.effects = {wordSpelled(sentence.isEmpty() && !order.asComets ? QStringLiteral("breaks")
                                                                           : QStringLiteral("comet"))}});
    // In "red to green peony" the effect is named last, and in "peony to green" first.
    for (qsizetype index = sentence.size() - 1; index >= 0; --index) {
        Phrase& phrase = sentence[index];
        if (!phrase.effects.isEmpty() || isTail(phrase))
            continue;
        const bool leads = phrase.link != Phrase::Link::With &&
                           std::ranges::all_of(sentence.first(index), [&](const Phrase& other) {
                               return other.effects.isEmpty() || isTail(other);
                           });
        const Phrase following = sentence.value(index + 1);
        if (leads && following.link == Phrase::Link::To && !isTail(following))
            phrase.effects = following.effects;
        else
            phrase.effects = {wordSpelled(!leads                    ? QStringLiteral("stars")
                                          : order.asComets          ? QStringLiteral("comet")
                                          : phrase.colors.isEmpty() ? QStringLiteral("breaks")
                                                                    : QStringLiteral("peony"))};
    }
    return ShotBuilder(order).build(sentence);
}

} // namespace kamuro
