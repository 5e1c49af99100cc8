#include "core/describe/vocabulary.h"

#include "core/base/files.h"
#include "core/format/built_in.h"
#include "core/format/json_fields.h"
#include "core/model/show/names.h"
#include "core/text/shown_name.h"

#include <QJsonArray>
#include <QSet>

#include <deque>

namespace kamuro {
namespace {

struct Vocabulary {
    std::deque<Word> words;
    QHash<QString, const Word*> spellings;
    QSet<QString> approximate;
    QStringList sorted;
};

template <class Choice>
Choice choiceNamed(const QHash<QString, Choice>& choices, const QJsonValue& name)
{
    if (!choices.contains(name.toString()))
        qFatal("The vocabulary has an unknown value: %s", qUtf8Printable(name.toString()));
    return choices.value(name.toString());
}

Tweak tweakOf(const QJsonObject& entry)
{
    return {entry["set"].toObject(), entry["scale"].toObject()};
}

word::Color colorOfEntry(const QJsonObject& entry)
{
    using enum SparkType;
    static const QHash<QString, SparkType> trails{
        {"", None}, {"gold", Gold}, {"silver", Silver}, {"charcoal", Charcoal}};
    word::Color color{.trail = choiceNamed(trails, entry["trail"]),
                      .yields = entry["yields"].toBool(),
                      .tweak = tweakOf(entry)};
    for (const auto& code : entry["colors"].toArray())
        color.colors.append(Rgb::of(QColor(code.toString())));
    return color;
}

word::Effect effectOfEntry(const QJsonObject& entry)
{
    using Rank = word::Effect::Rank;
    static const QHash<QString, Rank> ranks{
        {"finish", Rank::Finish}, {"body", Rank::Body}, {"form", Rank::Form}, {"ground", Rank::Ground}};
    const PresetRef preset = presetNamed(builtInPresets(), entry["preset"].toString());
    if (!preset)
        qFatal("The vocabulary names a preset that is not built in: %s",
               qUtf8Printable(entry["preset"].toString()));
    return {.preset = preset,
            .lasting = presetNamed(builtInPresets(), entry["lasting"].toString()),
            .rank = choiceNamed(ranks, entry["rank"]),
            .after = entry["after"].toInt(1),
            .color = entry["color"].toString(),
            .tweak = tweakOf(entry)};
}

word::Trait traitOfEntry(const QJsonObject& entry)
{
    return {tweakOf(entry), entry["tail"].toBool()};
}

word::Grammar grammarOfEntry(const QJsonObject& entry)
{
    using enum word::Grammar;
    static const QHash<QString, word::Grammar> meanings{{"to", To},
                                                        {"then", Then},
                                                        {"with", With},
                                                        {"without", Without},
                                                        {"and", And},
                                                        {"comma", Comma},
                                                        {"plus", Plus},
                                                        {"tail", Tail},
                                                        {"rising", Rising},
                                                        {"pistil", Pistil},
                                                        {"inner", Inner},
                                                        {"color", Color},
                                                        {"very", Very},
                                                        {"slightly", Slightly},
                                                        {"double", Double},
                                                        {"triple", Triple},
                                                        {"shell", Shell},
                                                        {"mortar", Mortar},
                                                        {"single", Single},
                                                        {"filler", Filler},
                                                        {"cake", Cake},
                                                        {"chain", Chain},
                                                        {"candle", Candle},
                                                        {"slice", Slice},
                                                        {"finale", Finale},
                                                        {"rapid", Rapid},
                                                        {"atOnce", AtOnce},
                                                        {"alternating", Alternating},
                                                        {"straight", Straight},
                                                        {"fan", Fan},
                                                        {"fanRight", FanRight},
                                                        {"fanLeft", FanLeft},
                                                        {"z", Z},
                                                        {"v", V},
                                                        {"w", W},
                                                        {"x", X}};
    return choiceNamed(meanings, entry["means"]);
}

const Vocabulary& vocabulary()
{
    static const Vocabulary known = [] {
        const QJsonObject file = *parseJsonObject(*readText(QStringLiteral(":/words/vocabulary.json")));
        Vocabulary read;
        const auto take = [&](const char* list, const auto& meaningOf) {
            for (const auto& item : file[list].toArray()) {
                const QJsonObject entry = item.toObject();
                const QStringList exact = entry["words"].toString().split(QStringLiteral(", "));
                const QStringList near =
                    entry["near"].toString().split(QStringLiteral(", "), Qt::SkipEmptyParts);
                const Word& made = read.words.emplace_back(
                    Word{exact.first(), meaningOf(entry), entry["needsCake"].toBool()});
                for (const QString& spelling : exact + near) {
                    if (read.spellings.contains(spelling))
                        qFatal("The vocabulary has a spelling twice: %s", qUtf8Printable(spelling));
                    read.spellings.insert(spelling, &made);
                }
                read.approximate.unite({near.begin(), near.end()});
            }
        };
        take("colors", colorOfEntry);
        take("effects", effectOfEntry);
        take("traits", traitOfEntry);
        take("grammar", grammarOfEntry);
        read.sorted = read.spellings.keys();
        read.sorted.sort();
        return read;
    }();
    return known;
}

/// The spelling as the vocabulary has it, which for most plurals is the singular.
QString listedSpelling(const QString& spelling)
{
    constexpr qsizetype shortestPlural = 4;
    const bool mayBePlural = spelling.size() >= shortestPlural && spelling.endsWith(u's');
    return mayBePlural && !vocabulary().spellings.contains(spelling) ? spelling.chopped(1) : spelling;
}

/// Sets the field at `key` to `json`, or without that multiplies it by `factor`.
template <class Owner>
void tweakField(const Fields<Owner>& table, Owner& owner, const QString& key, const QJsonValue& json,
                double factor)
{
    const Field<Owner>* found = findField(table, owner, key);
    if (found == nullptr)
        return;
    if (!json.isUndefined()) {
        ReadMessages findings;
        JsonRecord record({{"value", json}}, {}, findings);
        FieldSpec flat = *found;
        flat.key = QStringLiteral("value");
        if (const std::optional<Value> value = takeValue(record, flat))
            found->set(owner, *value);
        return;
    }
    const Value old = found->get(owner);
    const bool whole = std::holds_alternative<int>(old);
    const Range range = numberOf(*found)->range;
    const double scaled =
        std::clamp((whole ? std::get<int>(old) : std::get<double>(old)) * factor, range.min, range.max);
    found->set(owner, whole ? Value(qRound(scaled)) : Value(scaled));
}

} // namespace

void Tweak::apply(Layer& layer, Preset& preset, double strength) const
{
    const QString ofPreset = QStringLiteral("preset.");
    // A shape's type must be set before the fields of that type.
    QStringList keys = set.keys();
    std::ranges::stable_partition(keys, [](const QString& key) { return key.endsWith(u".type"); });
    for (const QString& key : keys + scale.keys()) {
        const double factor = std::pow(scale[key].toDouble(1), strength);
        if (key.startsWith(ofPreset))
            tweakField(presetFields(), preset, key.mid(ofPreset.size()), set[key], factor);
        else
            tweakField(layerFields(), layer, key, set[key], factor);
    }
}

const Word* wordSpelled(const QString& spelling)
{
    return vocabulary().spellings.value(listedSpelling(spelling));
}

bool isApproximate(const QString& spelling)
{
    return vocabulary().approximate.contains(listedSpelling(spelling));
}

const QStringList& allSpellings()
{
    return vocabulary().sorted;
}

QString searchWordsOf(const Preset& preset)
{
    static const QHash<QString, QString> otherNames = [] {
        QHash<QString, QString> names;
        for (const QString& spelling : allSpellings()) {
            if (const auto* effect = std::get_if<word::Effect>(&wordSpelled(spelling)->meaning);
                effect != nullptr && !isApproximate(spelling))
                names[effect->preset->name] += u' ' + spelling;
        }
        return names;
    }();
    return nameKey(preset.name + u' ' + shownName(preset.name) + otherNames.value(preset.name));
}

} // namespace kamuro
