#include "core/io/describe/vocabulary.h"

#include "core/io/built_in.h"
#include "core/io/files.h"
#include "core/io/json_fields.h"
#include "core/model/names.h"

#include <QJsonArray>

#include <deque>

namespace kamuro {
namespace {

struct Vocabulary {
    std::deque<Word> words;
    QHash<QString, const Word*> spellings;
};

Tweak tweakOf(const QJsonObject& entry)
{
    return {entry["set"].toObject(), entry["scale"].toObject()};
}

word::Color colorOfEntry(const QJsonObject& entry)
{
    word::Color color;
    for (const auto& code : entry["colors"].toArray())
        color.colors.append(Rgb::of(QColor(code.toString())));
    color.trail = static_cast<SparkType>(
        QStringList{"", "gold", "silver", "charcoal"}.indexOf(entry["trail"].toString()));
    return color;
}

word::Effect effectOfEntry(const QJsonObject& entry)
{
    const PresetRef preset = presetNamed(builtInPresets(), entry["preset"].toString());
    if (!preset)
        qFatal("The vocabulary names a preset that is not built in: %s",
               qUtf8Printable(entry["preset"].toString()));
    return {preset, presetNamed(builtInPresets(), entry["lasting"].toString()),
            static_cast<word::Effect::Rank>(
                QStringList{"finish", "body", "form", "ground"}.indexOf(entry["rank"].toString())),
            entry["after"].toInt(1), tweakOf(entry)};
}

const Vocabulary& vocabulary()
{
    static const Vocabulary known = [] {
        const QStringList grammar =
            QStringLiteral("to with and plus tail rising pistil very slightly shell mortar filler cake "
                           "candle slice finale alternating straight fan fanRight fanLeft z v w x")
                .split(u' ');
        const QJsonObject file = *parseJsonObject(*readText(QStringLiteral(":/words/vocabulary.json")));
        Vocabulary read;
        const auto take = [&](const char* list, const auto& meaningOf) {
            for (const auto& item : file[list].toArray()) {
                const QStringList spellings = item.toObject()["words"].toString().split(QStringLiteral(", "));
                const Word& made =
                    read.words.emplace_back(Word{spellings.first(), meaningOf(item.toObject())});
                for (const QString& spelling : spellings)
                    read.spellings.insert(spelling, &made);
            }
        };
        take("colors", colorOfEntry);
        take("effects", effectOfEntry);
        take("traits", [](const QJsonObject& entry) { return word::Trait{tweakOf(entry)}; });
        take("grammar", [&](const QJsonObject& entry) {
            return static_cast<word::Grammar>(grammar.indexOf(entry["means"].toString()));
        });
        return read;
    }();
    return known;
}

/// Sets it to `json`, or without that multiplies it.
template <class Owner>
void tweakField(const Fields<Owner>& table, Owner& owner, const QString& key, const QJsonValue& json,
                double factor)
{
    const Field<Owner>* found = findField(table, owner, key);
    if (found == nullptr)
        return;
    if (!json.isUndefined()) {
        Findings findings;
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

bool isOneSlipApart(QStringView first, QStringView second)
{
    while (!first.isEmpty() && !second.isEmpty() && first.front() == second.front()) {
        first = first.sliced(1);
        second = second.sliced(1);
    }
    return first.mid(1) == second.mid(1) || first.mid(1) == second || first == second.mid(1);
}

} // namespace

void Tweak::apply(Layer& layer, Preset& preset, double strength) const
{
    const QString ofPreset = QStringLiteral("preset.");
    // A shape's type goes before its own fields.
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
    const auto& known = vocabulary().spellings;
    return known.value(spelling, spelling.size() > 3 && spelling.endsWith(u's')
                                     ? known.value(spelling.chopped(1))
                                     : nullptr);
}

const Word* wordMistyped(const QString& spelling)
{
    // Short words are too near each other, and too near those of product names.
    constexpr int shortest = 6;
    const Word* found = nullptr;
    for (const auto& [other, meaning] : vocabulary().spellings.asKeyValueRange()) {
        if (std::min(spelling.size(), other.size()) < shortest || spelling.front() != other.front() ||
            !isOneSlipApart(spelling, other))
            continue;
        if (found != nullptr && found != meaning)
            return nullptr;
        found = meaning;
    }
    return found;
}

QStringList allSpellings()
{
    QStringList spellings = vocabulary().spellings.keys();
    spellings.sort();
    return spellings;
}

} // namespace kamuro
