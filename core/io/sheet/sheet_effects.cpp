#include "core/io/sheet/sheet_effects.h"

#include "core/model/limits.h"
#include "core/model/names.h"
#include "core/model/recaliber.h"
#include "core/model/shown_name.h"
#include "core/model/tr.h"
#include "core/sim/extent.h"

namespace kamuro {
namespace {

Result<Reading> cakeOf(Preset shell, const Preset& box)
{
    const QString shown = shownName(shell.name);
    const auto shots = static_cast<int>(box.tubes().size());
    recaliber(shell, box.caliber);
    shell.cake = box.cake;
    shell.lift = box.lift.type == LiftType::Shell ? box.lift : shell.lift;
    shell.category = Category::Cakes;
    shell.name = QStringLiteral("%1 Shot %2 Cake").arg(shots).arg(shell.name).left(limits::nameLength);
    const Result<PresetRef> checked = checkedPreset(shell);
    if (!checked)
        return checked.error();
    return Reading{
        .preset = *checked,
        .inWords =
            Tr::tr("The preset “%1” in each of the cake’s %2 tubes.").arg(shown, QString::number(shots)),
        .understood = true};
}

} // namespace

SheetEffects::SheetEffects(const QList<PresetRef>& known, Meanings meanings) : m_meanings(std::move(meanings))
{
    for (const PresetRef& preset : known) {
        if (!m_known.contains(nameKey(preset->name)))
            m_known.insert(nameKey(preset->name), preset);
    }
}

Reading SheetEffects::read(const QString& text, const Hints& hints, int line)
{
    const QString meant = m_meanings.value(nameKey(text), text);
    if (const PresetRef named = m_known.value(nameKey(meant));
        named && !named->standIn && (!hints.backyard || meant != text)) {
        Preset own = *named;
        // The shell that is named for a cake is what each of its tubes fires.
        if (const Result<Reading> box =
                meant != text && !own.cake.isCake() && own.lift.type == LiftType::Shell
                    ? describe(text, hints)
                    : Error{};
            box && box->preset->cake.isCake()) {
            if (const Result<Reading> cake = cakeOf(own, *box->preset))
                return *cake;
        }
        if (hints.caliber && *hints.caliber != own.caliber)
            recaliber(own, *hints.caliber);
        if (const Result<PresetRef> checked = checkedPreset(own))
            return {.preset = *checked,
                    .inWords = Tr::tr("The preset “%1”.").arg(shownName(named->name)),
                    .understood = true};
    }
    // A new description keeps the length, the shots and the calibre that the old one stated, unless it has
    // its own.
    Hints known = hints;
    const Numbers stated = meant == text ? Numbers() : phrasingOf(text.left(limits::formulaLength)).figures;
    known.seconds = stated.seconds ? stated.seconds : hints.seconds;
    known.caliber = stated.caliber ? stated.caliber : hints.caliber;
    known.shots = stated.shots;
    Result<Reading> reading = describe(meant, known);
    if (!reading) {
        m_refusals.append(Tr::tr("line %1: %2").arg(line).arg(reading.error().message));
        reading = describe({}, {.onGround = hints.onGround});
        reading->preset = copyOf(*reading->preset, meant.left(limits::nameLength));
    }
    return *reading;
}

QString SheetEffects::distinctName(const QString& wanted, double caliber)
{
    QString name = wanted;
    if (m_names.contains(nameKey(name)))
        name = QStringLiteral("%1, %2 mm").arg(wanted.left(limits::nameLength - 20)).arg(caliber);
    for (const QString stem = name; m_names.contains(nameKey(name));)
        name = QStringLiteral("%1 (%2)").arg(stem).arg(++m_names[nameKey(stem)] + 1);
    m_names.insert(nameKey(name), 0);
    return name;
}

PresetRef SheetEffects::presetFor(const QString& text, const Hints& hints, int line)
{
    const QString key = nameKey(text);
    PresetRef& preset = m_made[QStringLiteral("%1 %2 %3 %4")
                                   .arg(hints.caliber.value_or(0))
                                   .arg(hints.seconds.value_or(-1))
                                   .arg(hints.onGround ? 1 : 0)
                                   .arg(key)];
    if (!preset) {
        Reading reading = read(text, hints, line);
        preset = reading.preset =
            copyOf(*reading.preset, distinctName(reading.preset->name, reading.preset->caliber));
        m_presets.append(preset);
        if (!m_effectOf.contains(key)) {
            m_effectOf.insert(key, m_effects.size());
            m_effects.append({text, reading, 0, line});
        }
    }
    ++m_effects[m_effectOf.value(key)].cues;
    return preset;
}

QStringList SheetEffects::warnings() const
{
    QStringList all = m_refusals;
    for (const SheetEffect& effect : m_effects) {
        if (effect.text.isEmpty() && !effect.reading.understood)
            all.append(Tr::tr("line %1: there is no description, so a stand-in is fired (%n cue(s))", nullptr,
                              effect.cues)
                           .arg(effect.line));
        else if (!effect.reading.understood)
            all.append(Tr::tr("line %1: “%2” names no effect, so a stand-in is fired (%n cue(s))", nullptr,
                              effect.cues)
                           .arg(effect.line)
                           .arg(effect.text));
        else if (!effect.reading.ignored.isEmpty())
            all.append(Tr::tr("line %1: these words were not understood: %2")
                           .arg(effect.line)
                           .arg(effect.reading.ignored.join(u", ")));
    }
    return all;
}

} // namespace kamuro
