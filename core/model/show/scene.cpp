#include "core/model/show/scene.h"

#include "core/base/limits.h"
#include <array>
#include <span>

namespace kamuro {

SceneTraits traitsOf(SceneType type)
{
    switch (type) {
    case SceneType::Field:
        return {.hasLand = true, .foreground = 0.08};
    case SceneType::Mountains:
        return {.hasLand = true, .foreground = 0.08, .echoes = Echoes::Mountains};
    case SceneType::City:
        return {.hasLand = true,
                .hasWater = true,
                .hasCityLights = true,
                .foreground = 0.21,
                .echoes = Echoes::City};
    case SceneType::Lake:
        return {.hasLand = true, .hasWater = true, .foreground = 0.21, .echoes = Echoes::Lake};
    case SceneType::Photo:
        return {.hasSky = false, .isPhoto = true};
    case SceneType::Black:
        return {.hasAir = false, .hasSky = false};
    case SceneType::Plain:
        break;
    }
    return {};
}

Scene standingIn(const Scene& scene, SceneType type)
{
    Scene other = scene;
    other.type = type;
    if (!other.isPhoto() && other.foreground() <= scene.foreground())
        other.framedAs = scene.framedAs.value_or(scene.type);
    return other;
}

double ratioOf(Aspect aspect)
{
    switch (aspect) {
    case Aspect::Wide:
        return 16.0 / 9;
    case Aspect::Cinema:
        return 21.0 / 9;
    case Aspect::Classic:
        return 4.0 / 3;
    case Aspect::Square:
        return 1;
    case Aspect::Portrait:
        return 4.0 / 5;
    case Aspect::Upright:
        return 9.0 / 16;
    case Aspect::Free:
        break;
    }
    return 0;
}

double usualRatioOf(Aspect aspect)
{
    return ratioOf(aspect == Aspect::Free ? Aspect::Wide : aspect);
}

QSize sizeFor(Aspect aspect, int shorter)
{
    const double ratio = usualRatioOf(aspect);
    const int longer = 2 * qRound(shorter * std::max(ratio, 1 / ratio) / 2);
    return ratio >= 1 ? QSize(longer, shorter) : QSize(shorter, longer);
}

const kind::Choice& aspects()
{
    static const kind::Choice choice{{{Aspect::Wide, "16:9", QT_TRANSLATE_NOOP("Field", "16:9, wide")},
                                      {Aspect::Cinema, "21:9", QT_TRANSLATE_NOOP("Field", "21:9, cinema")},
                                      {Aspect::Classic, "4:3", QT_TRANSLATE_NOOP("Field", "4:3")},
                                      {Aspect::Square, "1:1", QT_TRANSLATE_NOOP("Field", "1:1, square")},
                                      {Aspect::Portrait, "4:5", QT_TRANSLATE_NOOP("Field", "4:5, portrait")},
                                      {Aspect::Upright, "9:16", QT_TRANSLATE_NOOP("Field", "9:16, upright")},
                                      {Aspect::Free, "free", QT_TRANSLATE_NOOP("Field", "Free")}}};
    return choice;
}

const kind::Choice& sceneTypes()
{
    static const kind::Choice choice{
        {{SceneType::Field, "field", QT_TRANSLATE_NOOP("Field", "Open field")},
         {SceneType::City, "city", QT_TRANSLATE_NOOP("Field", "City skyline")},
         {SceneType::Mountains, "mountains", QT_TRANSLATE_NOOP("Field", "Mountains")},
         {SceneType::Lake, "lake", QT_TRANSLATE_NOOP("Field", "Lake")},
         {SceneType::Photo, "photo", QT_TRANSLATE_NOOP("Field", "My photo")},
         {SceneType::Plain, "plain", QT_TRANSLATE_NOOP("Field", "Plain sky")},
         {SceneType::Black, "black", QT_TRANSLATE_NOOP("Field", "Black")}}};
    return choice;
}

Fields<Scene> sceneFields()
{
    const kind::Number fraction{{0, 1}, Unit::Fraction, 0, {0, 1}};
    const auto hasSky = &Scene::hasSky;
    const auto isPhoto = &Scene::isPhoto;
    Fields<Scene> fields{
        field("type", &Scene::type, sceneTypes(), QT_TRANSLATE_NOOP("Field", "Scene"),
              QT_TRANSLATE_NOOP("Field", "Where the show takes place")),
        field("stars", &Scene::stars, fraction, QT_TRANSLATE_NOOP("Field", "Starry sky"),
              QT_TRANSLATE_NOOP("Field", "How many stars the night has"))
            .in(Section::Scene)
            .when(hasSky),
        field("moon", &Scene::moon, fraction, QT_TRANSLATE_NOOP("Field", "Moon"),
              QT_TRANSLATE_NOOP("Field", "From none, through a crescent, to full"))
            .in(Section::Scene)
            .when(hasSky),
        field("dusk", &Scene::dusk, fraction, QT_TRANSLATE_NOOP("Field", "Dusk"),
              QT_TRANSLATE_NOOP("Field", "How much daylight is left"))
            .in(Section::Scene)
            .when(hasSky),
        field("photo", &Scene::photo, kind::Path{}, QT_TRANSLATE_NOOP("Field", "Photo"),
              QT_TRANSLATE_NOOP("Field", "A picture to stand behind the show, relative to the show file"))
            .in(Section::Scene)
            .when(isPhoto),
        field("horizon", &Scene::horizon, kind::Number{horizons, Unit::Fraction, 0, horizons},
              QT_TRANSLATE_NOOP("Field", "Horizon"),
              QT_TRANSLATE_NOOP("Field", "How far up the picture the fireworks stand"))
            .in(Section::Scene)
            .when(isPhoto),
        field("brightness", &Scene::brightness, fraction, QT_TRANSLATE_NOOP("Field", "Brightness"),
              QT_TRANSLATE_NOOP("Field", "Darkens a photo that was taken by day"))
            .in(Section::Scene)
            .when(isPhoto),
        field("mask", &Scene::mask, kind::Path{}, QT_TRANSLATE_NOOP("Field", "Foreground"),
              QT_TRANSLATE_NOOP("Field", "A picture of the photo's shape that is opaque, or white, where "
                                         "things stand in front of the fireworks"))
            .in(Section::Scene)
            .when(isPhoto),
        field("paintedMask", &Scene::paintedMask, kind::Text{limits::maskLength},
              QT_TRANSLATE_NOOP("Field", "Painted foreground"),
              QT_TRANSLATE_NOOP("Field", "The foreground as it was painted in the editor, as a PNG in "
                                         "Base64. It takes the place of the mask")),
    };
    const kind::Number place{{-1, 1}, Unit::Fraction, 0, {-1, 1}};
    const Fields<PhotoCrop> crop{
        field("zoom", &PhotoCrop::zoom, kind::Number{photoZooms, Unit::Fraction, 0, photoZooms},
              QT_TRANSLATE_NOOP("Field", "Photo zoom"),
              QT_TRANSLATE_NOOP("Field", "At 100% the photo just fills the picture"))
            .in(Section::Scene),
        field("x", &PhotoCrop::x, place, QT_TRANSLATE_NOOP("Field", "Crop across"),
              QT_TRANSLATE_NOOP("Field", "Which part of the photo is shown, from its left edge to its right"))
            .under(Section::Scene),
        field(
            "y", &PhotoCrop::y, place, QT_TRANSLATE_NOOP("Field", "Crop up"),
            QT_TRANSLATE_NOOP("Field", "Which part of the photo is shown, from its lower edge to its upper"))
            .under(Section::Scene)};
    const std::size_t firstOfCrop = fields.size();
    addRecord(fields, "crop", &Scene::crop, crop);
    for (Field<Scene>& entry : std::span(fields).subspan(firstOfCrop))
        entry.applyOnlyWhen(isPhoto);
    return fields;
}

} // namespace kamuro
