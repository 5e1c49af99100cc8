#include "core/compose/motifs.h"

#include <QtGlobal>

namespace kamuro {
namespace {

/// Builds a MotifPart with chained calls.
struct PartWriter : MotifPart {
    PartWriter(PresetRole fired, double measure) : MotifPart{fired, measure} {}

    PartWriter in(Sequence::Order way, double measures)
    {
        order = way;
        length = measures;
        return *this;
    }
    PartWriter on(int count, Range stretch = {0, 1})
    {
        stations = count;
        across = stretch;
        return *this;
    }
    PartWriter at(double place) { return on(1, {place, place}); }
    PartWriter leaning(double lean)
    {
        angles = Sequence::Angles::Parallel;
        degrees = lean;
        return *this;
    }
    PartWriter fanned(double spread, int each = 1)
    {
        angles = Sequence::Angles::Fan;
        degrees = spread;
        shots = each;
        return *this;
    }
    PartWriter crossing(double spread)
    {
        angles = Sequence::Angles::Crossing;
        degrees = spread;
        return *this;
    }
    PartWriter up(double level) { return shaped(Sequence::Heights::Level, {level, level}); }
    PartWriter shaped(Sequence::Heights line, Range levels)
    {
        heights = line;
        height = levels;
        return *this;
    }
    PartWriter sized(double millimetres)
    {
        caliber = millimetres;
        return *this;
    }
    PartWriter lasting(double duration)
    {
        seconds = duration;
        return *this;
    }
    PartWriter answering()
    {
        usesSecondColor = true;
        return *this;
    }
};

using enum PresetRole;
using enum Sequence::Order;
using Heights = Sequence::Heights;

constexpr double low = 0.36;
constexpr double middle = 0.55;
constexpr double high = 0.74;
constexpr double small = 100;
constexpr double large = 170;
constexpr double huge = 220;

PartWriter fire(PresetRole role, double measure)
{
    return {role, measure};
}

QList<Motif> calmMotifs()
{
    return {
        {QT_TRANSLATE_NOOP("Name", "Hanging canopies"),
         0.1,
         {fire(Canopy, 0).at(0.3).up(high).sized(large).answering(),
          fire(Flower, 1).at(0.85).up(low).sized(small),
          fire(Canopy, 2).at(0.65).up(high - 0.1).sized(large).answering(),
          fire(Flower, 3).at(0).up(middle).sized(small), fire(Comet, 0).on(2).fanned(-24).answering()}},
        {QT_TRANSLATE_NOOP("Name", "Fountain garden"),
         0.15,
         {fire(Fountain, 0).in(Outward, 1).on(7).answering(), fire(Flower, 0).at(0.5).up(high).sized(large),
          fire(Sparkle, 2).in(Leftward, 2).on(2, {0.15, 0.8}).shaped(Heights::Stairs, {low, middle})}},
        {QT_TRANSLATE_NOOP("Name", "Slow stairs"),
         0.2,
         {fire(Flower, 0).in(Rightward, 4).on(4).shaped(Heights::Stairs, {low, high}),
          fire(Comet, 0).in(Leftward, 4).on(4).leaning(-14).answering()}},
        {QT_TRANSLATE_NOOP("Name", "Scattered stars"),
         0.28,
         {fire(Sparkle, 0).in(Random, 3).on(5).shaped(Heights::Scattered, {low, high}).sized(small),
          fire(Canopy, 3).at(0.4).up(high).answering(), fire(Fountain, 0).on(3, {0.15, 0.85}).answering()}},
        {QT_TRANSLATE_NOOP("Name", "Comets and a crown"),
         0.32,
         {fire(Comet, 0).in(Inward, 2).fanned(-44), fire(Canopy, 2).at(0.5).up(high).sized(large).answering(),
          fire(Flower, 0).at(0.1).up(middle), fire(Flower, 3).at(1).up(low).sized(small)}},
    };
}

QList<Motif> livelyMotifs()
{
    return {
        {QT_TRANSLATE_NOOP("Name", "Call and answer"),
         0.42,
         {fire(Comet, 0).at(0.2).fanned(70, 7).answering(),
          fire(Flower, 0).on(2, {0.55, 0.9}).shaped(Heights::Stairs, {middle, high}).sized(large),
          fire(Sparkle, 1).in(Rightward, 1).on(2, {0.55, 1}).up(low), fire(Mine, 2).at(0.8).fanned(50, 3),
          fire(Flower, 2).in(Leftward, 2).on(4, {0, 0.5}).shaped(Heights::Stairs, {low, high})}},
        {QT_TRANSLATE_NOOP("Name", "Rising arch"),
         0.48,
         {fire(Flower, 0).in(Inward, 2).on(7).shaped(Heights::Arch, {low, high}).sized(small),
          fire(Comet, 2).in(Outward, 1).fanned(56).answering(),
          fire(Canopy, 2).at(0.5).up(high).sized(large).answering(), fire(Flower, 3).on(2).up(middle)}},
        {QT_TRANSLATE_NOOP("Name", "Valley"),
         0.52,
         {fire(Mine, 0).on(2).fanned(-40),
          fire(Flower, 0).in(Inward, 2).on(5).shaped(Heights::Valley, {low, high}),
          fire(Mine, 2).at(0.5).fanned(70, 3).answering(),
          fire(Sparkle, 2).in(Rightward, 2).on(4, {0.2, 0.8}).up(high).answering(),
          fire(PresetRole::Cake, 0).on(2, {0.25, 0.75}).lasting(8)}},
        {QT_TRANSLATE_NOOP("Name", "Comet chase"),
         0.56,
         {fire(Comet, 0).in(Rightward, 2).leaning(20), fire(Comet, 2).in(Leftward, 2).leaning(-20),
          fire(Flower, 0).in(Rightward, 2).on(4, {0, 0.7}).up(middle),
          fire(Flower, 2)
              .in(Leftward, 2)
              .on(4, {0.3, 1})
              .shaped(Heights::Stairs, {middle, high})
              .answering()}},
        {QT_TRANSLATE_NOOP("Name", "Rolling wave"),
         0.62,
         {fire(Mine, 0).in(Rightward, 2).leaning(12),
          fire(PresetRole::Cake, 0).at(0.5).lasting(8).answering(),
          fire(Flower, 0).in(Rightward, 2).on(7).shaped(Heights::Stairs, {low, high}).sized(small),
          fire(Canopy, 2)
              .in(Leftward, 2)
              .on(4, {0.1, 0.9})
              .shaped(Heights::Stairs, {middle, high})
              .answering()}},
    };
}

QList<Motif> hotMotifs()
{
    return {
        {QT_TRANSLATE_NOOP("Name", "Peacock"),
         0.7,
         {fire(Comet, 0).at(0.5).fanned(110, 11).answering(), fire(PresetRole::Cake, 0).on(2).lasting(8),
          fire(Flower, 0).on(5).shaped(Heights::Arch, {low, high}).sized(small), fire(Comet, 2).fanned(70),
          fire(Sparkle, 2)
              .in(Outward, 2)
              .on(5, {0.1, 0.9})
              .shaped(Heights::Valley, {middle, high})
              .answering()}},
        {QT_TRANSLATE_NOOP("Name", "Ping-pong"),
         0.74,
         {fire(Comet, 0).in(Bouncing, 4).fanned(-50).answering(),
          fire(Flower, 0).in(Bouncing, 4).on(7).shaped(Heights::Arch, {middle, high}),
          fire(Sparkle, 1).in(Leftward, 3).on(2).up(low).answering()}},
        {QT_TRANSLATE_NOOP("Name", "Crossing fans"),
         0.8,
         {fire(Comet, 0).crossing(56).answering(), fire(Comet, 2).in(Alternating, 2).fanned(-40),
          fire(Flower, 0).in(Alternating, 2).on(5).shaped(Heights::Arch, {middle, high}),
          fire(Canopy, 2).on(2, {0.25, 0.75}).up(high).answering(),
          fire(Flower, 1).on(2, {0.35, 0.65}).up(low).sized(small), fire(Flower, 3).on(3).up(middle)}},
        {QT_TRANSLATE_NOOP("Name", "Mine fronts"),
         0.86,
         {fire(Mine, 0).fanned(24), fire(Mine, 2).in(Outward, 1).fanned(-24).answering(),
          fire(Flower, 0).in(Inward, 2).on(6).shaped(Heights::Arch, {low, middle}).sized(small),
          fire(Sparkle, 2)
              .in(Rightward, 2)
              .on(4)
              .shaped(Heights::Arch, {middle, high})
              .sized(large)
              .answering()}},
        {QT_TRANSLATE_NOOP("Name", "Barrage"),
         0.92,
         {fire(Mine, 0).in(Random, 2).fanned(30).answering(),
          fire(Salute, 3).in(Rightward, 1).on(3).up(middle), fire(Comet, 2).in(Random, 2).fanned(50),
          fire(Flower, 0).in(Random, 4).on(8).shaped(Heights::Scattered, {low, high}).sized(small),
          fire(Sparkle, 0)
              .in(Leftward, 4)
              .on(4, {0.1, 0.9})
              .shaped(Heights::Scattered, {middle, high})
              .answering()}},
    };
}

} // namespace

const QList<Motif>& bodyMotifs()
{
    static const QList<Motif> motifs = calmMotifs() + livelyMotifs() + hotMotifs();
    return motifs;
}

const QList<Motif>& openingMotifs()
{
    const char* const name = QT_TRANSLATE_NOOP("Name", "Opening");
    static const QList<Motif> motifs{
        {name,
         0.2,
         {fire(Fountain, 0).answering(), fire(Comet, 1).in(Outward, 1).on(5).fanned(30),
          fire(Flower, 2).at(0.5).up(middle), fire(Canopy, 3).at(0.5).up(high).answering()}},
        {name,
         1,
         {fire(Mine, 0).fanned(50, 3), fire(Comet, 1).in(Outward, 1).fanned(60).answering(),
          fire(Flower, 1).on(5).shaped(Heights::Arch, {low, middle}), fire(Mine, 2).on(2).fanned(-40),
          fire(Flower, 2).on(2).up(middle),
          fire(Canopy, 3).on(3, {0.2, 0.8}).up(high).sized(large).answering()}},
        {name,
         1,
         {fire(Comet, 0).crossing(60), fire(Mine, 0).answering(), fire(Flower, 1).on(4).up(low),
          fire(Sparkle, 2).on(3, {0.15, 0.85}).up(middle).answering(),
          fire(Flower, 3).on(3, {0.2, 0.8}).shaped(Heights::Arch, {middle, high}).sized(large)}},
        {name,
         1,
         {fire(Comet, 0).at(0.5).fanned(120, 13).answering(), fire(Mine, 0).on(4).fanned(-30),
          fire(Flower, 1).at(0.5).up(middle).sized(large), fire(Flower, 1).on(2).up(low),
          fire(Flower, 2).in(Outward, 2).on(7).shaped(Heights::Valley, {low, high})}},
        {name,
         1,
         {fire(Mine, 0).leaning(16).answering(), fire(Comet, 0).leaning(-28),
          fire(Comet, 1).at(1).fanned(60, 5),
          fire(Flower, 1).in(Rightward, 2).on(7).shaped(Heights::Stairs, {low, high}),
          fire(Canopy, 3).on(2, {0.1, 0.5}).up(high).sized(large).answering()}},
    };
    return motifs;
}

const QList<Motif>& buildMotifs()
{
    const char* const name = QT_TRANSLATE_NOOP("Name", "Build");
    static const QList<Motif> motifs{
        {name,
         1,
         {fire(Flower, 0).in(Inward, 2).on(3).up(low).sized(small),
          fire(Flower, 2).in(Outward, 1).on(4).up(middle).sized(small),
          fire(Sparkle, 3).in(Inward, 0.5).on(4).up(high), fire(Comet, 0).in(Inward, 2).fanned(-30),
          fire(Comet, 2).in(Outward, 1).fanned(50)}},
        {name,
         1,
         {fire(Sparkle, 0).in(Rightward, 2).on(3).shaped(Heights::Stairs, {low, middle}).sized(small),
          fire(Flower, 2).in(Leftward, 1.5).on(6).shaped(Heights::Arch, {middle, high}).sized(small),
          fire(Comet, 0).in(Rightward, 2).leaning(16), fire(Mine, 2).in(Leftward, 1).leaning(-16)}},
    };
    return motifs;
}

const QList<Motif>& finaleMotifs()
{
    const char* const name = QT_TRANSLATE_NOOP("Name", "Finale");
    static const QList<Motif> motifs{
        {name,
         0.3,
         {fire(Comet, 0).crossing(44).answering(), fire(Mine, 2).in(Outward, 1).fanned(24),
          fire(Comet, 3).in(Inward, 1).fanned(-40).answering(),
          fire(Flower, 0).in(Outward, 2).on(5).shaped(Heights::Arch, {low, middle}).sized(small),
          fire(Flower, 2).in(Inward, 2).on(6).shaped(Heights::Valley, {low, middle}).sized(small),
          fire(Canopy, 0).on(3, {0.15, 0.85}).up(high).sized(large).answering(),
          fire(Canopy, 2).on(2).up(high).sized(large).answering(),
          fire(PresetRole::Cake, 0).on(2, {0.25, 0.75}).lasting(6)}},
        {name,
         1,
         {fire(Mine, 0).fanned(30), fire(Comet, 1).crossing(52).answering(),
          fire(Mine, 2).in(Outward, 1).fanned(-24).answering(),
          fire(Comet, 3).in(Alternating, 1).crossing(36),
          fire(Flower, 0).in(Outward, 2).on(7).shaped(Heights::Arch, {low, middle}).sized(small),
          fire(Flower, 2).in(Inward, 2).on(8).shaped(Heights::Valley, {low, middle}).sized(small),
          fire(Sparkle, 0).in(Bouncing, 4).on(4).shaped(Heights::Scattered, {middle, high}).answering(),
          fire(PresetRole::Cake, 0).on(3, {0.15, 0.85}).lasting(6).answering(),
          fire(Canopy, 0).on(4).up(high).sized(huge).answering(),
          fire(Flower, 1).on(4, {0.1, 0.9}).up(high).sized(large).answering(),
          fire(Canopy, 2).on(5).shaped(Heights::Arch, {middle, high}).sized(huge).answering(),
          fire(Flower, 3).on(4).up(middle).sized(large), fire(Salute, 3).in(Outward, 1).on(3).up(high)}},
    };
    return motifs;
}

const Motif& closingSalvo()
{
    static const Motif motif{
        QT_TRANSLATE_NOOP("Name", "Last wall"),
        1,
        {fire(Mine, 0).fanned(30).answering(), fire(Comet, 0).crossing(50).answering(),
         fire(Flower, 0).on(4, {0.1, 0.9}).up(low).sized(small), fire(Salute, 0).on(4, {0.1, 0.9}).up(middle),
         fire(Canopy, 0).on(6).shaped(Heights::Arch, {middle, high}).sized(huge).answering()}};
    return motif;
}

const Motif& softAccent()
{
    static const Motif motif{.parts = {fire(Flower, 0).at(0.5).up(middle).sized(small),
                                       fire(Comet, 0).on(2, {0.25, 0.75}).fanned(30).answering()}};
    return motif;
}

const QList<Motif>& strongAccents()
{
    static const QList<Motif> motifs{
        {.parts = {fire(Flower, 0).at(0.5).up(high).sized(large),
                   fire(Mine, 0).on(2, {0.25, 0.75}).fanned(20).answering()}},
        {.parts = {fire(Flower, 0).on(2, {0.2, 0.8}).up(middle).answering(), fire(Mine, 0).at(0.5)}},
        {.parts = {fire(Salute, 0).at(0.5).up(middle), fire(Flower, 0).on(2).up(low).sized(small),
                   fire(Mine, 0).at(0.5)}},
    };
    return motifs;
}

const QList<Motif>& walls()
{
    static const QList<Motif> motifs{
        {.parts = {fire(Flower, 0).on(5).up(middle).sized(large),
                   fire(Mine, 0).on(7).fanned(24).answering()}},
        {.parts = {fire(Flower, 0).on(5).shaped(Heights::Arch, {middle, high}),
                   fire(Salute, 0).on(3, {0.2, 0.8}).up(low), fire(Mine, 0).on(7)}},
        {.parts = {fire(Sparkle, 0).on(4).up(high).answering(), fire(Flower, 0).on(3, {0.2, 0.8}).up(low),
                   fire(Comet, 0).on(7).crossing(40)}},
    };
    return motifs;
}

const Motif& bodyMotifNear(double heat, double chance, Rng rng, const MotifPenalty& penalty)
{
    return *std::ranges::min_element(bodyMotifs(), {}, [&](const Motif& motif) {
        return std::abs(motif.heat - heat) + chance * rng[&motif - bodyMotifs().constData()].unit() +
               penalty(motif);
    });
}

} // namespace kamuro
