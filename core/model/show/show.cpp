#include "core/model/show/show.h"

#include "core/base/limits.h"

#include <algorithm>
#include <map>

namespace kamuro {
namespace {

template <double Framing::* member>
void setAndStopFollowing(Framing& framing, const Value& value)
{
    framing.*member = std::get<double>(value);
    framing.follows = false;
}

Fields<Framing> framingFields()
{
    const kind::Number place{{-framingSizes.max, framingSizes.max}, Unit::Metres, 0, {}};
    const kind::Number size{framingSizes, Unit::Metres, 0, {}};
    Fields<Framing> table{
        field("x", &Framing::x, place, QT_TRANSLATE_NOOP("Field", "Frame centre x"),
              QT_TRANSLATE_NOOP("Field", "How far to the right the camera looks"))
            .under(Section::Camera),
        field("y", &Framing::y, place, QT_TRANSLATE_NOOP("Field", "Frame centre y"),
              QT_TRANSLATE_NOOP("Field", "How high the camera looks"))
            .under(Section::Camera),
        field("width", &Framing::width, size, QT_TRANSLATE_NOOP("Field", "Frame width"),
              QT_TRANSLATE_NOOP("Field", "The camera shows at least this much from side to side"))
            .under(Section::Camera),
        field("height", &Framing::height, size, QT_TRANSLATE_NOOP("Field", "Frame height"),
              QT_TRANSLATE_NOOP("Field", "The camera shows at least this much from top to bottom"))
            .under(Section::Camera),
        field("follows", &Framing::follows, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Frame follows"),
              QT_TRANSLATE_NOOP("Field",
                                "The frame grows to hold the cues that you place. Setting it turns this off"))
            .under(Section::Camera),
    };
    const Framing any;
    fieldOf(table, any, any.x).setWith(setAndStopFollowing<&Framing::x>);
    fieldOf(table, any, any.y).setWith(setAndStopFollowing<&Framing::y>);
    fieldOf(table, any, any.width).setWith(setAndStopFollowing<&Framing::width>);
    fieldOf(table, any, any.height).setWith(setAndStopFollowing<&Framing::height>);
    return table;
}

} // namespace

Framing usualFraming(Aspect aspect)
{
    const double ratio = ratioOf(aspect);
    const Framing wide{.follows = true};
    if (ratio == 0)
        return wide;
    const double height = std::max(wide.height, std::round(std::sqrt(wide.width * wide.height / ratio)));
    return {0, wide.y * height / wide.height, std::round(height * ratio), height, true};
}

int Position::numberInRow() const
{
    return !group.isEmpty() && name.startsWith(group + u' ') ? name.mid(group.size()).toInt() : 0;
}

CameraMode ShowSettings::cameraMode() const
{
    const bool isHeld = scene.isFramedAsPhoto() || (camera.mode == CameraMode::Keys && camera.keys.isEmpty());
    return isHeld ? CameraMode::Fixed : camera.mode;
}

const Structure* Show::structure(StructureId id) const
{
    const auto found = std::ranges::find(structures, id, &Structure::id);
    return found == structures.end() ? nullptr : &*found;
}

PresetRef Show::preset(PresetId id) const
{
    const auto found = std::ranges::find(presets, id, &Preset::id);
    return found == presets.end() ? nullptr : *found;
}

const Position* Show::position(PositionId id) const
{
    const auto found = std::ranges::find(positions, id, &Position::id);
    return found == positions.end() ? nullptr : &*found;
}

Vec3 Show::placeOf(PositionId id) const
{
    const Position* found = position(id);
    return found != nullptr ? found->place() : Vec3{};
}

QList<Position> Show::sortedPositions() const
{
    using Row = Position::Row;
    std::map<Row, Box> rows;
    for (const Position& position : positions)
        rows[position.row()].add(position.place());

    std::vector<std::tuple<double, Row, int, qsizetype>> order;
    for (const Position& position : positions) {
        const Row row = position.row();
        order.emplace_back(row == Row() ? position.x : rows[row].middle().x, row, position.numberInRow(),
                           order.size());
    }
    std::ranges::sort(order);
    QList<Position> sorted;
    for (const auto& entry : order)
        sorted.append(positions[std::get<qsizetype>(entry)]);
    return sorted;
}

const Pattern* Show::pattern(PatternId id) const
{
    const auto found = std::ranges::find(patterns, id, &Pattern::id);
    return found == patterns.end() ? nullptr : &*found;
}

void Show::editEveryCue(const std::function<void(Cue&)>& edit)
{
    // Only what changes is written, so that the rest stays shared with other shows.
    const Show before = *this;
    for (const Cue& old : before.cues) {
        Cue cue = old;
        edit(cue);
        if (cue != old)
            cues.put(cue);
    }
    for (qsizetype index = 0; index < before.patterns.size(); ++index) {
        QList<Cue> edited = before.patterns[index].cues;
        std::ranges::for_each(edited, edit);
        if (edited != before.patterns[index].cues)
            patterns[index].cues = edited;
    }
}

void Show::editEveryShot(const std::function<void(Shot&)>& edit)
{
    editEveryCue([&](Cue& cue) {
        if (Shot* shot = cue.shot())
            edit(*shot);
    });
}

bool Show::operator==(const Show& other) const
{
    const auto same = [](const PresetRef& first, const PresetRef& second) {
        return first == second || *first == *second;
    };
    return settings == other.settings && positions == other.positions &&
           std::ranges::equal(presets, other.presets, same) && cues == other.cues &&
           markers == other.markers && music == other.music && structures == other.structures &&
           groups == other.groups && sets == other.sets && titles == other.titles && prices == other.prices &&
           patterns == other.patterns && aliases == other.aliases;
}

PositionId positionNear(const QList<Position>& positions, Vec3 place)
{
    const auto nearest = std::ranges::min_element(
        positions, {}, [place](const Position& position) { return (position.place() - place).length(); });
    return nearest != positions.end() ? nearest->id : PositionId{};
}

PositionGroup Show::groupOf(const Position& position) const
{
    if (const auto set = std::ranges::find(groups, position.group, &PositionGroup::name); set != groups.end())
        return *set;
    const auto isFrail = [this](const Position& any) {
        const Structure* carrier = structure(any.structure);
        return carrier != nullptr && carrier->type != StructureType::Barge;
    };
    constexpr double largestOnStructure = 75;
    if (isFrail(position) && !std::ranges::all_of(positions, isFrail))
        return {.name = position.group, .shells = false, .cakes = false, .caliber = largestOnStructure};
    return {.name = position.group};
}

const Fields<Position>& positionFields()
{
    static const Fields<Position> fields{
        field("name", &Position::name, kind::Text{limits::nameLength}, QT_TRANSLATE_NOOP("Field", "Name"),
              QT_TRANSLATE_NOOP("Field", "What cues call the position")),
        field("x", &Position::x, kind::Number{siteRange, Unit::Metres, 1, {}},
              QT_TRANSLATE_NOOP("Field", "Across"),
              QT_TRANSLATE_NOOP("Field", "How far to the right of the centre it stands"))
            .in(Section::Position),
        field("z", &Position::z, kind::Number{siteRange, Unit::Metres, 1, {}},
              QT_TRANSLATE_NOOP("Field", "Forward"),
              QT_TRANSLATE_NOOP("Field", "How far toward the audience it stands"))
            .in(Section::Position),
        field("y", &Position::y, kind::Number{siteHeights, Unit::Metres, 1, {}},
              QT_TRANSLATE_NOOP("Field", "Height"),
              QT_TRANSLATE_NOOP("Field", "How far above the ground it stands"))
            .in(Section::Position),
        field("group", &Position::group, kind::Text{limits::nameLength}, QT_TRANSLATE_NOOP("Field", "Group"),
              QT_TRANSLATE_NOOP("Field", "Positions of one group fold into one track on the timeline"))
            .in(Section::Position),
        field("guessed", &Position::guessed, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Place guessed"),
              QT_TRANSLATE_NOOP("Field", "The cue sheet had no coordinates for it")),
    };
    return fields;
}

const Fields<ShowSettings>& settingsFields()
{
    static const auto fields = [] {
        Fields<ShowSettings> table{
            field("title", &ShowSettings::title, kind::Text{limits::nameLength},
                  QT_TRANSLATE_NOOP("Field", "Title"), QT_TRANSLATE_NOOP("Field", "The name of the show"))
                .in(Section::Show),
            field("aspect", &ShowSettings::aspect, aspects(), QT_TRANSLATE_NOOP("Field", "Aspect ratio"),
                  QT_TRANSLATE_NOOP("Field", "The shape of the picture that is presented and exported"))
                .in(Section::Picture),
            field("exposure", &ShowSettings::exposure, kind::Number{{-4, 4}, Unit::None, 1, {-2, 2}},
                  QT_TRANSLATE_NOOP("Field", "Exposure"),
                  QT_TRANSLATE_NOOP("Field", "In stops: 1 makes the fireworks twice as bright"))
                .in(Section::Picture),
            field(
                "trail", &ShowSettings::trail, kind::Number{trailLengths, Unit::Seconds, 2, trailLengths},
                QT_TRANSLATE_NOOP("Field", "Trail length"),
                QT_TRANSLATE_NOOP("Field", "The time in which the streak behind a star loses half its light"))
                .in(Section::Picture)
                .alsoCalled(QT_TRANSLATE_NOOP("Field", "motion blur, persistence")),
            field("glow", &ShowSettings::glow, kind::Number{{0, 4}, Unit::Fraction, 0, {0, 3}},
                  QT_TRANSLATE_NOOP("Field", "Glow"),
                  QT_TRANSLATE_NOOP("Field", "How much the air shines around the light"))
                .in(Section::Picture)
                .alsoCalled(QT_TRANSLATE_NOOP("Field", "bloom, halo")),
            field("smoke", &ShowSettings::smoke, kind::Number{{0, 4}, Unit::Fraction, 0, {0, 3}},
                  QT_TRANSLATE_NOOP("Field", "Smoke"),
                  QT_TRANSLATE_NOOP("Field", "How much smoke the fireworks leave"))
                .in(Section::Air),
            field("wind", &ShowSettings::wind, kind::Number{{-30, 30}, Unit::Speed, 1, {-15, 15}},
                  QT_TRANSLATE_NOOP("Field", "Wind"),
                  QT_TRANSLATE_NOOP("Field", "Blows to the right; negative blows to the left"))
                .in(Section::Air),
            field("roughness", &ShowSettings::roughness, kind::Number{{0, 1}, Unit::Fraction, 0, {0, 1}},
                  QT_TRANSLATE_NOOP("Field", "Roughness"),
                  QT_TRANSLATE_NOOP("Field", "At 0 every shell is perfect. With more they are ragged, and "
                                             "differ in height, size and light"))
                .in(Section::Air),
            field("palette", &ShowSettings::palette, kind::Colors{}, QT_TRANSLATE_NOOP("Field", "Palette"),
                  QT_TRANSLATE_NOOP("Field", "The colours of this show, which every colour picker offers"))
                .in(Section::Show),
            field("currency", &ShowSettings::currency, kind::Text{limits::nameLength},
                  QT_TRANSLATE_NOOP("Field", "Currency"),
                  QT_TRANSLATE_NOOP("Field", "What follows each price, such as € or USD")),
            field("end", &ShowSettings::end, momentKind(QT_TRANSLATE_NOOP("Field", "automatic")),
                  QT_TRANSLATE_NOOP("Field", "Ends at"),
                  QT_TRANSLATE_NOOP("Field",
                                    "When the show ends; 0 is when the music is over and the sky is dark"))
                .in(Section::Show),
        };
        // The scene is picked first, so its fields lead.
        Fields<ShowSettings> setup;
        addRecord(setup, "scene", &ShowSettings::scene, sceneFields());
        table.insert(table.begin(), setup.begin(), setup.end());
        addRecord(table, "camera", &ShowSettings::camera, cameraFields());
        addRecord(table, "frame", &ShowSettings::framing, framingFields());
        addRecord(table, "sound", &ShowSettings::sound, effectSoundFields());
        return table;
    }();
    return fields;
}

} // namespace kamuro
