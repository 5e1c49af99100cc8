#pragma once

#include "core/model/preset/animation.h"
#include "core/model/preset/emission.h"
#include "core/model/preset/fire.h"
#include "core/model/preset/motion.h"
#include "core/model/preset/shape.h"
#include "core/model/preset/sparks.h"
#include "core/model/preset/transition.h"
#include "core/model/preset/wheel.h"

namespace kamuro {

enum class ColorBy : std::uint8_t { Layer, Angle, Radius, Stroke, Mix };
enum class SweepWay : std::uint8_t { Across, Clock, Centre };
enum class Facing : std::uint8_t { Audience, Travel, Random };
enum class Writing : std::uint8_t { None, Strokes, Left, Right, Top, Bottom, Centre };

constexpr Range offsets{-1000, 1000};
constexpr Range diameters{0.1, 1000};
constexpr Range burnTimes{0.02, 30};
constexpr Range bloomTimes{0.01, 6};
constexpr Range starSizes{0.2, 20};
constexpr Range drags{0, 2};

/// Stars that share a shape, a look and a motion. Metres and seconds; layerFields() explains each.
struct Layer {
    LayerId id = LayerId::fresh();
    QString name;
    int effect = 0;
    bool hidden = false;

    Shape shape;
    Auto<double> diameter;
    Auto<int> stars;
    Auto<double> scatter;
    Facing facing = Facing::Audience;
    Vec3 offset;
    Auto<double> hold;
    double spin = 0;
    Writing writing = Writing::None;
    Animation animation;

    Rgb color{0xffb050};
    Auto<ColorBy> colorBy;
    Palette palette;
    ColorChanges changes;
    double blend = 0.12;
    double sweep = 0;
    SweepWay sweepWay = SweepWay::Across;
    double sweepAngle = 0;
    Auto<double> burn;
    double burnSpread = 0.12;
    Auto<double> fade;
    Auto<double> size;
    double brightness = 1;
    Auto<double> variety;
    double strobe = 0;
    double ribbon = 0;
    Fire fire;
    Sparks sparks;
    LaterSparks laterSparks;
    LifeCurves curves;

    Auto<double> bloom;
    Auto<double> drag;
    double gravity = 1;
    double inherit = 0.5;
    Motion motion;
    Emission emission;
    Wheel wheel;

    /// Each starts wherever a star of this layer ends.
    std::vector<Layer> children;
    /// The further figures that its stars turn into. Each has the fields of morphFields() as its own, and
    /// gets the others from this layer.
    std::vector<Layer> morphs;
    std::optional<Transition> transition; ///< Set only in a morph.

    /// Its place in its preset, set by resolveDefaults(). Not saved.
    int depth = 0;
    bool inCake = false;
    /// The seconds for which the centre of its burst drifts while it blooms. Also set by resolveDefaults().
    double driftTime = 0;

    bool isMorph() const { return transition.has_value(); }
    /// Morphs need stars that all reach their places at one time.
    bool canMorph() const
    {
        return depth == 0 && std::holds_alternative<motion::Ballistic>(motion.type) &&
               facing == Facing::Audience && emission.duration == 0 && emission.width == 0 &&
               emission.height == 0;
    }
    /// The seconds from the end of its own hold to the end of its last morph's.
    double morphSeconds() const;
    /// The seconds from the bloom time until its stars fall.
    double heldSeconds() const { return motion.onSpring() ? 0 : *hold + morphSeconds(); }
    /// Whether it is a figure that the audience sees from the front, or one that may be turned any way.
    bool showsItsFace() const { return shape.isFigure() && facing == Facing::Audience; }
    bool isTurnedFigure() const { return shape.isFigure() && facing != Facing::Audience; }
    bool isHeldFigure() const { return shape.isFigure() && heldSeconds() > 0; }
    bool isWritten() const
    {
        return writing != Writing::None && shape.isFigure() && !motion.onSpring() && !isMorph();
    }
    /// Whether its stars stand still for some time, as held and written ones do.
    bool standsStill() const { return heldSeconds() > 0 || isWritten() || isMorph(); }
    bool isAnimated() const { return heldSeconds() > 0 && !animation.isEmpty(); }
    bool isStillFigure() const { return shape.isFigure() && standsStill(); }
    /// Its burn time, extended to the bloom time for stars that stand still.
    double burnTime() const { return standsStill() ? std::max(*burn, *bloom) : *burn; }
    /// The seconds for which a typical star burns, and for which the longest does.
    double life() const { return burnTime() + heldSeconds(); }
    double longestLife() const { return burnTime() * (1 + burnSpread) + heldSeconds(); }
    /// Seconds from when the layer is set off until its last star is out.
    double longestBurn() const { return emission.delay + emission.duration + longestLife(); }
    /// Child layers, ribbons and stars on springs cannot have fire.
    bool canHaveFire() const { return shape.isFigure() && depth == 0 && ribbon == 0 && !motion.onSpring(); }
    bool hasFire() const { return canHaveFire() && fire.burns() && brightness > 0; }
    /// The gold or silver that it burns in place of its own colours.
    std::optional<Rgb> metalColor() const { return canHaveFire() ? fire.color() : std::nullopt; }
    bool hasSparks() const { return sparks.shown() || laterSparks.shown(); }
    /// Whether its stars or their sparks give light, if it is fired.
    bool shines() const { return brightness > 0 || hasSparks(); }
    /// Seconds for which sparks and fire outlast their star.
    double afterglow() const
    {
        double seconds = std::max(hasSparks() ? sparks.life : 0, hasFire() ? fire.afterglow() : 0);
        for (const Layer& morph : morphs)
            seconds = std::max(seconds, morph.afterglow());
        return seconds;
    }
    /// The diameter of a burst whose stars fly about as far as this layer's do.
    double span() const { return std::max(*diameter, 2 * offset.length()); }
    /// The automatic drag of a burst of its shape with this span.
    double usualDrag(double ofSpan) const
    {
        return std::min(0.09, (shape.is<form::Cone>() ? 1.2 : 4) / ofSpan);
    }
    /// A wheel needs a cloud of stars that are thrown one by one.
    bool canBeWheel() const { return !shape.isFigure() && !motion.onSpring() && emission.duration > 0; }
    bool isWheel() const { return wheel.isWheel() && canBeWheel(); }
    /// Whether its stars pour from a level line for some time.
    bool isCurtain() const
    {
        return emission.width > 0 && emission.height == 0 && emission.duration > 0 && ribbon == 0;
    }
    /// Whether its stars come one by one and fly side by side, at a steady speed.
    bool isMeteors() const;
    bool operator==(const Layer&) const = default;
};

const Fields<Layer>& layerFields();

/// Gives the layer, its morphs and its children new ids.
void renewIds(Layer& layer);
/// The outline of its shape if that has colours of its own, or else null.
const Outline* inksOf(const Layer& layer);
/// The colour that stands for it in lists.
Rgb signatureColor(const Layer& layer);
/// Its name, or else its text, its file or the name of its shape.
QString titleOf(const Layer& layer);

/// Calls `visit` with every layer of a tree, parents first.
template <class Layers, class Visit>
void forEachLayer(Layers& layers, const Visit& visit)
{
    for (auto& layer : layers) {
        visit(layer);
        forEachLayer(layer.children, visit);
    }
}

/// The same, with each layer's morphs after it.
template <class Layers, class Visit>
void forEachFigure(Layers&& layers, const Visit& visit)
{
    forEachLayer(layers, [&](auto& layer) {
        visit(layer);
        for (auto& morph : layer.morphs)
            visit(morph);
    });
}

} // namespace kamuro
