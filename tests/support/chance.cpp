#include "tests/support/chance.h"

#include "core/base/limits.h"
#include "core/cues/cue_edits.h"
#include "core/schedule/block_router.h"
#include "core/schedule/extent.h"

namespace kamuro::test {
namespace {

int below(qsizetype count, Rng rng)
{
    return static_cast<int>(rng.bits() % count);
}

double anyIn(Range range, Rng rng)
{
    const double luck = rng[0].unit();
    return luck < 0.25 ? range.min : luck < 0.5 ? range.max : std::lerp(range.min, range.max, rng[1].unit());
}

Rgb anyColor(Rng rng)
{
    return Rgb::of(QColor(rng.bits()));
}

QString anyText(Rng rng)
{
    static const QStringList awkward{
        "<b>A</b> & \"B\"", "=1+1", "牡丹 0,5", "a\\b\tc", "%1 %n", "é́😀", "auto", "2 + sin(t)"};
    return awkward[below(awkward.size(), rng)];
}

template <class List, class Make>
List severalOf(Rng rng, Make make)
{
    List list;
    for (int index = 0; index <= below(4, rng); ++index)
        list.append(make(index, rng[index]));
    return list;
}

LifeCurve anyCurve(Rng rng)
{
    return severalOf<LifeCurve>(rng, [](int index, Rng own) {
        return CurvePoint{(index + own.unit()) / 4, anyIn({0, highestCurveValue}, own)};
    });
}

Contour anyContour(int /*index*/, Rng rng)
{
    Contour contour{{}, rng.unit() < 0.5 ? std::optional(anyColor(rng)) : std::nullopt};
    for (int point = 0; point <= below(6, rng[9]); ++point)
        contour.points.push_back({rng[point][0].signedUnit(), rng[point][1].signedUnit(),
                                  rng[8].unit() < 0.3 ? rng[point][2].signedUnit() : 0});
    return contour;
}

Cue shuffled(Cue cue, Rng rng)
{
    shuffle(cueFields(), cue, rng);
    cue.visit([](auto& own) { own.colors.swaps.resize(own.colors.swaps.size() / 2 * 2); });
    return cue;
}

/// Each fires some of the show's cues, and the pattern before it.
void addAnyPatterns(Show& show, Rng rng)
{
    const QList<Cue> loose = show.cues.toList();
    for (int index = 0; index < below(4, rng); ++index) {
        const Rng own = rng[index];
        Pattern pattern;
        shuffle(patternFields(), pattern, own[0]);
        pattern.name += QString::number(index);
        pattern.cues = copiesOf(loose.first(1 + below(loose.size(), own[1])));
        if (index > 0)
            pattern.cues.append(Block{.pattern = show.patterns.last().id, .mirrored = own[2].unit() < 0.5});
        for (Cue& cue : pattern.cues) {
            cue.visit([&](auto& each) { each.time = 4 * own[3][each.seed].unit(); });
            cue.setMarker({});
        }
        show.patterns.append(pattern);
        Block block = *shuffled(Block{.pattern = pattern.id}, own[4]).block();
        block.time = 100 * own[5].unit();

        show.cues.put(block);
    }
}

} // namespace

Value anyValue(const FieldSpec& field, Rng rng)
{
    return std::visit(
        Visitor{[&](const kind::Number& number) -> Value { return anyIn(number.range, rng); },
                [&](const kind::Count& count) -> Value { return static_cast<int>(anyIn(count.range, rng)); },
                [&](const kind::Toggle&) -> Value { return rng.unit() < 0.5; },
                [&](const kind::Text&) -> Value { return anyText(rng); },
                [&](const kind::Path&) -> Value { return "/nowhere/" + anyText(rng); },
                [&](const kind::Color&) -> Value { return anyColor(rng); },
                [&](const kind::Choice& choice) -> Value {
                    return choice.options.at(below(std::ssize(choice.options), rng)).value;
                },
                [&](const kind::Colors&) -> Value {
                    return severalOf<Palette>(rng, [](int, Rng own) { return anyColor(own); });
                },
                [&](const kind::Changes&) -> Value {
                    return severalOf<ColorChanges>(rng, [](int index, Rng own) {
                        return ColorChange{(index + own.unit()) / 4, anyColor(own)};
                    });
                },
                [&](const kind::TimeList&) -> Value {
                    return severalOf<Times>(rng, [](int index, Rng own) { return index + own.unit(); });
                },
                [&](const kind::Place& place) -> Value {
                    return Vec3{rng[0].signedUnit(), rng[1].unit(), rng[2].signedUnit()} *
                           anyIn({1, place.farthest}, rng[3]);
                },
                [&](const kind::Lines&) -> Value { return severalOf<Outline>(rng, anyContour); },
                [&](const kind::Curves&) -> Value {
                    return LifeCurves{anyCurve(rng[0]), anyCurve(rng[1]), anyCurve(rng[2])};
                },
                [&](const kind::KeyList& keys) -> Value {
                    return severalOf<Keyframes>(rng, [&](int index, Rng own) {
                        return CurvePoint{index + own[0].unit(), anyIn(keys.value.usual, own[1])};
                    });
                },
                [&](const kind::Letters&) -> Value { return Sliders{{"a", rng.signedUnit()}}; },
                [&](const kind::TubeList&) -> Value {
                    return severalOf<Tubes>(rng, [](int, Rng own) {
                        return Tube{anyIn({0, limits::cakeSeconds}, own[0]),
                                    anyIn({-limits::steepestAngle, limits::steepestAngle}, own[1]),
                                    1 + below(3, own)};
                    });
                }},
        field.kind);
}

PresetRef anyPreset(const QString& name, Rng rng)
{
    for (;; rng = rng[7]) {
        Preset wild{.layers = {Layer{}}};
        shuffle(presetFields(), wild, rng[0]);
        wild.name = name;
        wild.cake.shots = std::min(wild.cake.shots, 4);
        if (below(3, rng[2]) == 0)
            wild.layers[0].children.emplace_back();
        forEachLayer(wild.layers, [&](Layer& layer) {
            shuffle(layerFields(), layer, rng[1][layer.children.size()]);
            layer.stars = 1 + below(7, rng[3]);
            layer.effect = 0;
        });
        if (const Result<PresetRef> preset = checkedPreset(wild))
            return *preset;
    }
}

Show anyShow(Rng rng)
{
    Show show;
    shuffle(settingsFields(), show.settings, rng[0]);
    for (int index = 0; index < below(4, rng[1]); ++index) {
        Song song;
        shuffle(songFields(), song, rng[1][index]);
        if (!song.file.isEmpty())
            show.music.songs.append(song);
    }
    for (int index = 0; index <= below(3, rng); ++index) {
        const Rng own = rng[2][index];
        const QString name = anyText(own) + QString::number(index);
        shuffle(positionFields(), show.positions.emplace_back(), own[0]);
        show.positions.last().name = name;
        shuffle(markerFields(), show.markers.emplace_back(), own[1]);
        shuffle(structureFields(), show.structures.emplace_back(), own[6]);
        show.structures.last().name = name;
        if (own[7].unit() < 0.5)
            show.positions.last().structure = show.structures.last().id;
        CameraKey& key = show.settings.camera.keys.emplace_back();
        shuffle(cameraKeyFields(), key, own[8]);
        key.time = index + own[9].unit() / 2;
        show.presets.append(anyPreset(name, own[2]));
        Shot cue = *shuffled(Shot{.preset = show.presets.last()->id}, own[3]).shot();
        if (own[4].unit() < 0.7)
            cue.position = show.positions.last().id;
        if (own[5].unit() < 0.3)
            cue.marker = show.markers.last().id;

        NamedSet& set = show.sets.emplace_back();
        shuffle(setFields(), set, own[10]);
        set.name = name;
        cue.set = own[11].unit() < 0.5 ? name : QString();
        Title& title = show.titles.emplace_back();
        shuffle(titleFields(), title, own[12]);
        title.logo.clear();
        NamedView& view = show.settings.camera.views.emplace_back();
        shuffle(viewFields(), view, own[13]);
        view.name = name;
        view.to = std::max(view.from, view.to);
        CaliberPrice price;
        shuffle(priceFields(), price, own[14]);
        if (std::ranges::count(show.prices, price.caliber, &CaliberPrice::caliber) == 0)
            show.prices.append(price);
        show.cues.put(cue);
    }
    addAnyPatterns(show, rng[3]);
    // A cue of a pattern is in the set of its block, and the blocks here are in none.
    show.editEveryCue([&](Cue& cue) {
        cue.putInSet(!cue.isBlock() && show.cues.find(cue.id()) != nullptr ? cue.set() : QString());
    });

    return withDestinationsStored(show);
}

} // namespace kamuro::test
