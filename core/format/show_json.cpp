#include "core/format/show_json.h"

#include "core/base/limits.h"
#include "core/base/rng.h"
#include "core/base/tr.h"
#include "core/format/built_in.h"
#include "core/format/json_fields.h"
#include "core/format/preset_json.h"
#include "core/format/version_2_blocks.h"
#include "core/model/show/names.h"
#include "core/schedule/block_clock.h"
#include "core/schedule/block_router.h"
#include "core/schedule/framing.h"
#include "core/schedule/validate.h"

namespace kamuro {
namespace {

QList<TimedBeat> ownBeatsIn(JsonRecord& record)
{
    // Past any beat or time of a valid show, and far from an overflow.
    constexpr double farthest = 1e9;
    const QString key = QStringLiteral("ownBeats");
    const QJsonValue written = record.take(key);
    QList<TimedBeat> beats;
    for (const QJsonValue pair : written.toArray()) {
        const TimedBeat own{pair[0].toDouble(HUGE_VAL), pair[1].toDouble(HUGE_VAL)};
        if (pair.toArray().size() == 2 && std::abs(own.beat) <= farthest && std::abs(own.time) <= farthest)
            beats.append(own);
    }
    if (!written.isUndefined() && (beats.size() != written.toArray().size() || !areRising(beats)))
        record.fail(key,
                    wrongType(Tr::tr("rising beats with their times, such as %1").arg("[[0, 12], [4, 14.5]]"),
                              written)
                        .message);
    return beats;
}

class ShowReader {
public:
    Show read(JsonRecord& file, int version, const Progress& progress)
    {
        constexpr double presetsFraction = 0.8;
        readFields(file, settingsFields(), m_show.settings);
        readCameraKeys(file);
        file.takeList(QStringLiteral("structures"), limits::structures,
                      [&](JsonRecord& item) { readStructure(item); });
        file.takeList(QStringLiteral("positions"), limits::cues,
                      [&](JsonRecord& item) { readPosition(item); });
        file.takeList(QStringLiteral("groups"), limits::groups, [&](JsonRecord& item) { readGroup(item); });
        // The block routing of earlier versions does not support aliases.
        if (version >= 3)
            readAliases(file);
        m_show.presets = readPresets(file, progress.part(0, presetsFraction));
        for (const PresetRef& preset : std::as_const(m_show.presets))
            m_presets.insert(nameKey(preset->name), preset->id);
        file.takeList(QStringLiteral("markers"), limits::markers, [&](JsonRecord& item) {
            readFields(item, markerFields(), m_show.markers.emplace_back());
        });
        readLists(file);
        readPatterns(file);
        file.takeList(QStringLiteral("cues"), limits::cues, [&](JsonRecord& item) {
            Cue cue = readCue(item, cueFields());
            if (Block* block = cue.block())
                block->ownBeats = ownBeatsIn(item);
            m_show.cues.put(cue);
        });

        readMusic(file);
        // The steps below need a valid show. The caller reports what is wrong with an invalid one.
        if (file.failed() || (!m_show.patterns.isEmpty() && !validate(m_show)))
            return m_show;
        if (version < 3 && !m_show.patterns.isEmpty())
            m_show = withBlocksOfVersion2(m_show);
        m_show = withDestinationsStored(m_show);
        if (file.take(QStringLiteral("frame")).isUndefined())
            m_show.settings.framing = fittedFraming(m_show, progress.part(presetsFraction, 1));
        return m_show;
    }

private:
    void readCameraKeys(JsonRecord& file)
    {
        CameraSettings& camera = m_show.settings.camera;
        file.takeList(QStringLiteral("camera.keys"), limits::cameraKeys, [&](JsonRecord& item) {
            readFields(item, cameraKeyFields(), camera.keys.emplace_back());
        });
        if (const std::optional<KeyFault> fault = firstFaultIn(camera.keys))
            file.fail(QStringLiteral("camera.keys[%1].%2").arg(fault->index).arg(fault->field), fault->cause);
        std::ranges::sort(camera.keys, {}, &CameraKey::time);
        if (!camera.keys.isEmpty() && file.take(QStringLiteral("camera.mode")).isUndefined())
            camera.mode = CameraMode::Keys;
    }

    void readLists(JsonRecord& file)
    {
        QList<NamedView>& views = m_show.settings.camera.views;
        file.takeList(QStringLiteral("camera.views"), limits::views,
                      [&](JsonRecord& item) { readFields(item, viewFields(), views.emplace_back()); });
        if (const std::optional<KeyFault> fault = firstFaultIn(views))
            file.fail(QStringLiteral("camera.views[%1].%2").arg(fault->index).arg(fault->field),
                      fault->cause);
        file.takeList(QStringLiteral("prices"), limits::prices, [&](JsonRecord& item) {
            readFields(item, priceFields(), m_show.prices.emplace_back());
            if (const Result<> result = checkOnePriceEach(m_show.prices); !result)
                item.fail(QStringLiteral("caliber"), result.error().message);
        });
        file.takeList(QStringLiteral("titles"), limits::titles, [&](JsonRecord& item) {
            Title& title = m_show.titles.emplace_back();
            readFields(item, titleFields(), title);
            if (!title.logo.isEmpty() && title.logoImage().isNull())
                item.fail(QStringLiteral("logo"), Tr::tr("this is no PNG of up to 1024 pixels a side"));
        });
        file.takeList(QStringLiteral("sets"), limits::sets, [&](JsonRecord& item) {
            NamedSet& set = m_show.sets.emplace_back();
            readFields(item, setFields(), set);
            if (nameKey(set.name).isEmpty() || m_sets.contains(nameKey(set.name)))
                item.fail(QStringLiteral("name"), Tr::tr("a set needs a name of its own"));
            m_sets.insert(nameKey(set.name), set.name);
        });
    }

    void readMusic(JsonRecord& file)
    {
        file.takeOneOrList(QStringLiteral("music"), limits::songs, [&](JsonRecord& item) {
            Song song;
            readFields(item, songFields(), song);
            if (!song.file.isEmpty())
                m_show.music.songs.append(song);
        });
    }

    void readStructure(JsonRecord& record)
    {
        Structure& structure = m_show.structures.emplace_back();
        readFields(record, structureFields(), structure);
        record.require(QStringLiteral("name"), m_structureNames.add(structure.name));
        m_structures.insert(nameKey(structure.name), structure.id);
    }

    void readPosition(JsonRecord& record)
    {
        Position& position = m_show.positions.emplace_back();
        readFields(record, positionFields(), position);
        record.require(QStringLiteral("name"), m_positionNames.add(position.name));
        m_positions.insert(nameKey(position.name), position.id);

        const QString structure = record.takeText(QStringLiteral("structure"));
        position.structure = m_structures.value(nameKey(structure));
        if (!position.structure && !structure.isEmpty())
            record.fail(QStringLiteral("structure"),
                        Tr::tr("this show has no structure named “%1”").arg(structure));
    }

    void readGroup(JsonRecord& record)
    {
        PositionGroup group;
        readFields(record, groupFields(), group);
        const auto member =
            std::ranges::find(std::as_const(m_show.positions), nameKey(group.name),
                              [](const Position& position) { return nameKey(position.group); });
        if (member == m_show.positions.cend()) {
            record.fail(QStringLiteral("name"),
                        Tr::tr("no position is in a group named “%1”").arg(group.name));
            return;
        }
        group.name = member->group;
        if (std::ranges::count(m_show.groups, group.name, &PositionGroup::name) > 0)
            record.fail(QStringLiteral("name"), Tr::tr("the group “%1” is there twice").arg(group.name));
        m_show.groups.append(group);
    }

    PositionId positionNamed(JsonRecord& record, const QString& key, const QString& name)
    {
        const PositionId id = m_positions.value(nameKey(name));
        if (!id)
            record.fail(key, Tr::tr("this show has no position named “%1”").arg(name));
        return id;
    }

    void readAliases(JsonRecord& file)
    {
        file.takeList(QStringLiteral("aliases"), limits::cues, [&](JsonRecord& record) {
            const QString name = record.takeText(QStringLiteral("name"));
            const QString real = record.takeText(QStringLiteral("position"));
            record.require(QStringLiteral("name"), m_positionNames.add(name));
            const PositionId place =
                real.isEmpty() ? PositionId()
                               : m_show.onSite(positionNamed(record, QStringLiteral("position"), real));
            m_show.aliases.insert(*m_positions.insert(nameKey(name), PositionId::fresh()), place);
        });
    }

    PositionMap destinationsIn(JsonRecord& record)
    {
        const QString key = QStringLiteral("destinations");
        const QJsonValue written = record.take(key);
        const QJsonObject names = written.toObject();
        const auto isText = [](const QJsonValue& name) { return name.isString(); };
        if (!written.isUndefined() &&
            !(written.isObject() && std::all_of(names.begin(), names.end(), isText)))
            record.fail(
                key, wrongType(Tr::tr("pairs of positions such as %1").arg(R"({"Left": "Right"})"), written)
                         .message);
        PositionMap destinations;
        for (auto entry = names.begin(); entry != names.end(); ++entry)
            destinations.insert(positionNamed(record, key, entry.key()),
                                positionNamed(record, key, entry->toString()));
        return destinations;
    }

    PresetId presetFor(const QString& name)
    {
        const QString key = nameKey(name);
        if (!m_presets.contains(key)) {
            const PresetRef builtIn = presetNamed(builtInPresets(), name);
            if (!builtIn)
                return {};
            m_show.presets.append(copyOf(*builtIn, builtIn->name));
            m_presets.insert(key, m_show.presets.last()->id);
        }
        return m_presets.value(key);
    }

    void readPatterns(JsonRecord& file)
    {
        const QString key = QStringLiteral("patterns");
        // A pattern may hold one that comes after it.
        for (const auto& item : file.take(key).toArray())
            m_patterns.insert(nameKey(item.toObject().value(u"name").toString()), PatternId::fresh());
        NameChecker names(NameChecker::Of::Pattern);
        file.takeList(key, limits::patterns, [&](JsonRecord& record) {
            Pattern pattern;
            readFields(record, patternFields(), pattern);
            pattern.id = m_patterns.value(nameKey(pattern.name));
            record.require(QStringLiteral("name"), names.add(pattern.name));
            record.takeList(QStringLiteral("cues"), limits::cues, [&](JsonRecord& item) {
                pattern.cues.append(readCue(item, patternCueFields()));
                if (pattern.cues.last().marker())
                    item.fail(QStringLiteral("marker"), Tr::tr("a cue in a pattern moves with its block"));
            });
            m_show.patterns.append(pattern);
        });
    }

    Block blockOf(JsonRecord& record, const QString& pattern)
    {
        const Block block{.pattern = m_patterns.value(nameKey(pattern))};
        if (!block.pattern)
            record.fail(QStringLiteral("pattern"),
                        Tr::tr("this show has no pattern named “%1”").arg(pattern));
        return block;
    }

    Shot shotOf(JsonRecord& record, const QString& preset, const QString& position)
    {
        Shot shot{.preset = presetFor(preset)};
        if (!shot.preset)
            record.fail(QStringLiteral("preset"),
                        Tr::tr("neither this show nor Kamuro has a preset named “%1”").arg(preset));
        if (!position.isEmpty())
            shot.position = positionNamed(record, QStringLiteral("position"), position);
        return shot;
    }

    Cue readCue(JsonRecord& record, const Fields<Cue>& fields)
    {
        const QString preset = record.takeText(QStringLiteral("preset"));
        const QString pattern = record.takeText(QStringLiteral("pattern"));
        const QString position = record.takeText(QStringLiteral("position"));
        if (preset.isEmpty() == pattern.isEmpty())
            record.fail({}, Tr::tr("a cue needs a \"preset\" or else a \"pattern\""));
        if (!pattern.isEmpty() && !position.isEmpty())
            record.fail(QStringLiteral("position"), Tr::tr("a block has none; its \"shift\" moves it"));
        Cue cue = pattern.isEmpty() ? Cue(shotOf(record, preset, position)) : Cue(blockOf(record, pattern));
        readFields(record, fields, cue);
        if (!cue.set().isEmpty() && !m_sets.contains(nameKey(cue.set())))
            record.fail(QStringLiteral("set"), Tr::tr("this show has no set named “%1”").arg(cue.set()));
        cue.putInSet(m_sets.value(nameKey(cue.set())));
        if (Block* block = cue.block())
            block->destinations = destinationsIn(record);

        const FieldSpec marker{QStringLiteral("marker"),
                               kind::Count{{0, static_cast<double>(m_show.markers.size()) - 1}, {}}};
        if (const std::optional<Value> index = takeValue(record, marker))
            cue.setMarker(m_show.markers.at(std::get<int>(*index)).id);

        if (record.take(QStringLiteral("seed")).isUndefined())
            cue.visit([&](auto& own) {
                own.seed = seedFor(own.time, nameKey(preset + pattern) + u'\n' + nameKey(position));
            });
        return cue;
    }

    /// Depends on the cue's content, not its place in the file, so adding a line changes no other cue.
    int seedFor(double time, const QString& names)
    {
        Rng rng(qRound64(time * 1e6));
        for (const QChar letter : names)
            rng = rng[letter.unicode()];
        return rng[m_twins[{time, names}]++].seed();
    }

    Show m_show;
    NameChecker m_positionNames{NameChecker::Of::Position};
    NameChecker m_structureNames{NameChecker::Of::Structure};
    QHash<QString, PresetId> m_presets;
    QHash<QString, PatternId> m_patterns;
    QHash<QString, PositionId> m_positions;
    QHash<QString, StructureId> m_structures;
    QHash<QString, QString> m_sets;
    QHash<std::pair<double, QString>, int> m_twins;
};

/// An empty list is left out.
template <class Item>
void putList(QJsonObject& object, QStringView key, const Fields<Item>& table, const QList<Item>& items)
{
    QJsonArray list;
    for (const Item& item : items)
        list.append(writeFields(table, item));
    if (!list.isEmpty())
        object.insert(key, list);
}

/// Lists the aliases that are in use, and gives each a name that no position has.
QJsonArray aliasesToJson(Show show, QHash<PositionId, QString>& names)
{
    if (show.aliases.isEmpty())
        return {};
    QSet<PositionId> used;
    show.editEveryCue([&](const Cue& cue) {
        if (const Block* block = cue.block()) {
            for (const auto& [from, to] : block->destinations.asKeyValueRange())
                used += QSet{from, to};
        } else {
            used += cue.shot()->position;
        }
    });
    QSet<QString> taken;
    for (const QString& name : std::as_const(names))
        taken.insert(nameKey(name));
    QJsonArray list;
    int number = 0;
    for (const auto& [alias, real] : std::as_const(show.aliases).asKeyValueRange()) {
        if (!used.contains(alias))
            continue;
        QString name;
        while (name.isEmpty() || taken.contains(nameKey(name)))
            name = QStringLiteral("Alias %1").arg(++number);
        list.append(QJsonObject{{"name", name}, {"position", names.value(real)}});
        names.insert(alias, name);
    }
    return list;
}

void putBlockLists(QJsonObject& object, const Block& block, const QHash<PositionId, QString>& names)
{
    QJsonObject destinations;
    for (const auto& [from, to] : block.destinations.asKeyValueRange())
        destinations.insert(names.value(from), names.value(to));
    if (!destinations.isEmpty())
        object.insert(u"destinations", destinations);
    QJsonArray beats;
    for (const TimedBeat& own : block.ownBeats)
        beats.append(QJsonArray{own.beat, own.time});
    if (!beats.isEmpty())
        object.insert(u"ownBeats", beats);
}

} // namespace

Show readShow(JsonRecord& file, int version, const Progress& progress)
{
    return ShowReader().read(file, version, progress);
}

QJsonObject showToJson(const Show& show)
{
    QJsonArray positions;
    QHash<PositionId, QString> positionNames;
    for (const Position& position : show.positions) {
        QJsonObject object = writeFields(positionFields(), position);
        if (const Structure* structure = show.structure(position.structure))
            object.insert(u"structure", structure->name);
        positions.append(object);
        positionNames.insert(position.id, position.name);
    }
    const QJsonArray aliases = aliasesToJson(show, positionNames);
    QHash<PresetId, QString> presetNames;
    for (const PresetRef& preset : show.presets)
        presetNames.insert(preset->id, preset->name);

    QHash<MarkerId, qsizetype> markerNumbers;
    for (const Marker& marker : show.markers)
        markerNumbers.insert(marker.id, markerNumbers.size());

    QHash<PatternId, QString> patternNames;
    for (const Pattern& pattern : show.patterns)
        patternNames.insert(pattern.id, pattern.name);

    const auto cuesToJson = [&](const auto& cues, const Fields<Cue>& fields) {
        QJsonArray list;
        for (const Cue& cue : cues) {
            QJsonObject object = writeFields(fields, cue);
            if (cue.isBlock())
                object.insert(u"pattern", patternNames.value(cue.pattern()));
            else
                object.insert(u"preset", presetNames.value(cue.preset()));
            if (const Shot* shot = cue.shot(); shot != nullptr && shot->position)
                object.insert(u"position", positionNames.value(shot->position));
            if (const Block* block = cue.block())
                putBlockLists(object, *block, positionNames);
            if (cue.set().isEmpty())
                object.remove(u"set");
            if (markerNumbers.contains(cue.marker()))
                object.insert(u"marker", markerNumbers.value(cue.marker()));
            list.append(object);
        }
        return list;
    };
    QJsonArray patterns;
    for (const Pattern& pattern : show.patterns) {
        QJsonObject object = writeFields(patternFields(), pattern);
        object.insert(u"cues", cuesToJson(pattern.cues, patternCueFields()));
        patterns.append(object);
    }
    QJsonObject object = writeFields(settingsFields(), show.settings);
    object.insert(u"positions", positions);
    object.insert(u"presets", presetsToJson(show.presets));
    object.insert(u"cues", cuesToJson(show.cues, cueFields()));
    if (!aliases.isEmpty())
        object.insert(u"aliases", aliases);
    if (!patterns.isEmpty())
        object.insert(u"patterns", patterns);
    putList(object, u"markers", markerFields(), show.markers);
    putList(object, u"structures", structureFields(), show.structures);
    putList(object, u"groups", groupFields(), show.groups);
    putList(object, u"sets", setFields(), show.sets);
    putList(object, u"titles", titleFields(), show.titles);
    putList(object, u"prices", priceFields(), show.prices);
    QJsonObject camera = object.take(u"camera").toObject();
    putList(camera, u"keys", cameraKeyFields(), show.settings.camera.keys);
    putList(camera, u"views", viewFields(), show.settings.camera.views);
    object.insert(u"camera", camera);
    if (const QList<Song>& songs = show.music.songs; songs.size() == 1)
        object.insert(u"music", writeFields(songFields(), songs.first()));
    else
        putList(object, u"music", songFields(), songs);
    return object;
}

} // namespace kamuro
