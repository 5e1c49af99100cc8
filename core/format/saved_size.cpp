#include "core/format/saved_size.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/base/variants.h"
#include "core/format/preset_json.h"
#include "core/format/show_json.h"
#include "core/model/show/names.h"

#include <QJsonDocument>

namespace kamuro {
namespace {

constexpr qint64 numberBytes = 25;
constexpr qint64 colorBytes = 10;

template <class Json>
qint64 compactBytesOf(const Json& json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact).size();
}

qint64 mostBytesOf(const QString& text)
{
    constexpr int escaped = 6;
    qint64 bytes = 0;
    for (const QChar letter : text)
        bytes += letter < u' ' || letter.isSurrogate() ? escaped
                 : letter == u'"' || letter == u'\\'   ? 2
                 : letter < u'\x80'                    ? 1
                                                       : 3;
    return bytes;
}

qint64 longestOf(const QStringList& names)
{
    qint64 longest = 0;
    for (const QString& name : names)
        longest = std::max(longest, mostBytesOf(name));
    return longest;
}

/// An upper bound on the bytes of a cue's keys, numbers and punctuation.
qint64 fixedBytesOf(const Cue& blank)
{
    // For the keys that are in no table.
    qint64 bytes = 64;
    for (const Field<Cue>& entry : cueFields()) {
        const bool isNumber = std::holds_alternative<kind::Number>(entry.kind);
        bytes += entry.exists(blank) ? entry.key.size() + 4 + (isNumber ? numberBytes : colorBytes) : 0;
    }
    return bytes;
}

qint64 mostBytesOf(const Cue& cue)
{
    static const qint64 ofShot = fixedBytesOf(Shot());
    static const qint64 ofBlock = fixedBytesOf(Block());
    return colorBytes * cue.colors().swaps.size() +
           cue.visit(Visitor{
               [](const Shot& shot) { return ofShot + mostBytesOf(shot.address) + mostBytesOf(shot.text); },
               [](const Block& block) { return ofBlock + block.ownBeats.size() * (2 * numberBytes + 4); }});
}

/// Presets are measured separately, and cues need only their names.
Show withBarePresets(Show show)
{
    for (PresetRef& preset : show.presets)
        preset = preset->adjusted([](Preset& bare) { bare = {.id = bare.id, .name = bare.name}; });
    return show;
}

Error tooLargeToSave()
{
    return {Tr::tr("Saved, the show would be larger than the limit of %1 MB. Pictures, models and long texts "
                   "take the most room.")
                .arg(limits::fileBytes / 1024 / 1024)};
}

} // namespace

Result<> SavedSize::check(const Show& show)
{
    return bytesOf(show, limits::fileBytes) > limits::fileBytes ? tooLargeToSave() : success();
}

Result<> SavedSize::checkEdit(const Show& before, const Show& after)
{
    const qint64 bytes = bytesOf(after, limits::showBytes);
    return bytes > limits::showBytes && bytes > bytesOf(before, limits::showBytes) ? tooLargeToSave()
                                                                                   : success();
}

void SavedSize::followPresets(const Show& show)
{
    const QHash<const Preset*, qint64> known = std::exchange(m_presets, {});
    m_presetBytes = 0;
    for (const PresetRef& preset : show.presets) {
        const qint64 bytes = known.contains(preset.get()) ? known.value(preset.get())
                                                          : compactBytesOf(presetsToJson({preset}));
        m_presets.insert(preset.get(), bytes);
        m_presetBytes += bytes;
    }
    m_longestPresetName = longestOf(namesOf(show.presets));
}

qint64 SavedSize::bytesOf(const Show& show, qint64 near)
{
    // An alias is written with a name and a position, and may stand in for any position.
    constexpr qint64 aliasBytes = 48;
    if (show.presets != m_show.presets)
        followPresets(show);
    const auto count = [this](int sign, const Cue& cue) {
        m_cueBytes += sign * mostBytesOf(cue);
        m_destinations += cue.isBlock() ? sign * cue.block()->destinations.size() : 0;
    };
    m_show.cues.forEachNotIn(show.cues, std::bind_front(count, -1));
    show.cues.forEachNotIn(m_show.cues, std::bind_front(count, 1));
    if (show.patterns != m_show.patterns) {
        for (const Pattern& pattern : std::as_const(m_show.patterns))
            std::ranges::for_each(pattern.cues, std::bind_front(count, -1));
        for (const Pattern& pattern : show.patterns)
            std::ranges::for_each(pattern.cues, std::bind_front(count, 1));
    }
    const auto restOf = [](const Show& whole) {
        return Show{whole.settings, whole.positions,  {}, {},           whole.markers,
                    whole.music,    whole.structures, {}, whole.groups, whole.sets,
                    whole.titles,   whole.prices};
    };
    if (m_restBytes == 0 || restOf(show) != restOf(m_show))
        m_restBytes = compactBytesOf(showToJson(restOf(show)));
    if (show.positions != m_show.positions || show.patterns != m_show.patterns)
        m_longestName = std::max(aliasBytes / 4, longestOf(positionNames(show) + patternNames(show)));
    m_show = show;

    qint64 cues = show.cues.size();
    for (const Pattern& pattern : show.patterns)
        cues += pattern.cues.size();
    const qint64 named = show.patterns.size() + show.aliases.size() + 2 * m_destinations + 2;
    const qint64 most = m_restBytes + m_presetBytes + m_cueBytes +
                        cues * (m_longestPresetName + m_longestName) + named * (m_longestName + aliasBytes);
    return most <= near ? most
                        : m_presetBytes + compactBytesOf(showToJson(withBarePresets(show))) + aliasBytes;
}

} // namespace kamuro
