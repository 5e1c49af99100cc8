#include "core/cuesheet/import/sheet_effects.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/cuesheet/table/sheet.h"
#include "core/model/show/names.h"

namespace kamuro {
namespace {

Numbers quantitiesIn(const QString& text)
{
    return phrasingOf(text.left(limits::formulaLength)).quantities;
}

/// The length that a cake's description states. The "144s" of a cake of 144 shots may be its count instead.
std::optional<double> lengthIn(const QString& text, const Preset& cake)
{
    const Numbers quantities = quantitiesIn(text);
    const bool mayBeCount =
        !quantities.shots && quantities.seconds == static_cast<double>(cake.tubes().size());
    return mayBeCount ? std::nullopt : quantities.seconds;
}

/// A count that only the sheet's column gave goes into the name, so that an exported sheet keeps it.
void resolveShots(Reading& reading, int stated)
{
    const auto shots = static_cast<int>(reading.preset->tubes().size());
    if (shots != stated)
        addGuess(reading, Tr::tr("The sheet’s count of %1 shots is not used, as the effect has %2.")
                              .arg(stated)
                              .arg(shots));
    else if (shots > 1 && quantitiesIn(reading.preset->name).shots != shots)
        reading.preset = copyOf(
            *reading.preset,
            QStringLiteral("%1 Shot %2").arg(shots).arg(reading.preset->name).left(limits::nameLength));
}

} // namespace

SheetEffects::SheetEffects(const QList<PresetRef>& known, Meanings meanings) : m_meanings(std::move(meanings))
{
    for (const PresetRef& preset : known) {
        if (!m_known.contains(nameKey(preset->name)))
            m_known.insert(nameKey(preset->name), preset);
    }
}

const Reading& SheetEffects::wordsRead(const QString& text)
{
    const QString key = nameKey(text);
    if (!m_wordsRead.contains(key)) {
        const Result<Reading> reading = describe(text);
        m_wordsRead.insert(key, reading ? *reading : Reading());
    }
    return m_wordsRead[key];
}

bool SheetEffects::namesEffect(const QString& text)
{
    return m_known.contains(nameKey(text)) || m_meanings.contains(nameKey(text)) ||
           wordsRead(text).understood;
}

bool SheetEffects::namesOwnDesign(const QString& text)
{
    return m_known.contains(nameKey(text)) && !wordsRead(text).ignored.isEmpty();
}

/// Fails if `meant` is to be read as a description.
Result<Reading> SheetEffects::readNamed(const QString& text, const QString& meant, const Hints& hints) const
{
    const PresetRef named = m_known.value(nameKey(meant));
    const bool isChosen = meant != text;
    if (!named || named->standIn || (hints.backyard && !isChosen))
        return Error{};
    // If the row is a cake and the named preset is a single shot, each tube fires that shot.
    if (!named->cake.isCake() && (hints.shots > 1 || (isChosen && named->lift.hasFlight()))) {
        const Result<Reading> box = describe(text, hints);
        if (Result<Reading> cake =
                box && box->preset->cake.isCake() ? cakeFilledWith(*named, *box->preset) : Error{})
            return cake;
    }
    return adaptedPreset(*named, hints);
}

Reading SheetEffects::readDescribed(const QString& meant, const Hints& hints, int line)
{
    const Result<Reading> reading = describe(meant, hints);
    if (reading)
        return *reading;
    m_refusals.append(aboutLine(line, reading.error().message));
    Reading standIn = *describe({}, {.onGround = hints.onGround});
    standIn.preset = copyOf(*standIn.preset, meant.left(limits::nameLength));
    return standIn;
}

Reading SheetEffects::read(const QString& text, StatedEffect stated, int line)
{
    const QString meant = m_meanings.value(nameKey(text), text);
    const std::optional<int> shotsInColumn = stated.hints.shots;
    Result<Reading> reading = readNamed(text, meant, stated.hints);
    const bool isDescribed = !reading;
    if (isDescribed) {
        // A new description keeps the length, the shots and the calibre that the old one stated, unless it
        // has its own.
        Hints hints = stated.hints;
        if (meant != text) {
            const Numbers written = quantitiesIn(text);
            hints.seconds = written.seconds ? written.seconds : hints.seconds;
            hints.caliber = written.caliber ? written.caliber : hints.caliber;
            hints.shots = written.shots ? written.shots : hints.shots;
        }
        reading = readDescribed(meant, hints, line);
        if (stated.hasNoFlight && meant == text && reading->preset->lift.hasFlight()) {
            Preset inSky = *reading->preset;
            inSky.lift.type = fired::InSky{};
            reading->preset = resolveDefaults(inSky);
        }
    }
    if (shotsInColumn)
        resolveShots(*reading, *shotsInColumn);
    if (!reading->preset->cake.isCake() || (saysChain(meant) && !stated.shotSpan))
        return *reading;

    constexpr double sameLength = 0.5;
    const bool isChosen = meant != text;
    const std::optional<double> chosen =
        isDescribed && isChosen ? lengthIn(meant, *reading->preset) : std::nullopt;
    const std::optional<double> described =
        isDescribed || isChosen ? lengthIn(text, *reading->preset) : std::nullopt;
    std::optional<double>& length = stated.hints.seconds;
    if (chosen) {
        length = chosen;
        stated.shotSpan.reset();
    } else if (!length) {
        length = described;
    } else if (described && !stated.shotSpan && std::abs(*length - *described) > sameLength) {
        addGuess(
            *reading,
            Tr::tr("It lasts the sheet’s %1 s, not the description’s %2 s.").arg(*length).arg(*described));
    }
    fitCakeLength(*reading, stated);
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

PresetRef SheetEffects::presetFor(const QString& text, const StatedEffect& stated, int line, int cues)
{
    const QString key = nameKey(text);
    const Hints& hints = stated.hints;
    const QString design = QStringLiteral("%1 %2 %3 %4 %5 ")
                               .arg(hints.caliber.value_or(0))
                               .arg(stated.shotSpan ? -1 : hints.seconds.value_or(-1))
                               .arg(hints.onGround ? 1 : 0)
                               .arg(hints.shots.value_or(0))
                               .arg(stated.shotSpan.value_or(-1)) +
                           key;
    // The lift time changes no preset but a cake's, whose length includes it.
    const QString lifted = QString::number(stated.liftTime.value_or(0)) + u':' + design;
    PresetRef preset = m_made.value(design, m_made.value(lifted));
    if (!preset) {
        Reading reading = read(text, stated, line);
        preset = copyOf(*reading.preset, distinctName(reading.preset->name, reading.preset->caliber));
        reading.preset = preset;
        const bool includesLift = preset->cake.isCake() && preset->lift.hasFlight() && !stated.shotSpan;
        m_made.insert(includesLift ? lifted : design, preset);
        m_presets.append(preset);
        if (!m_effectOf.contains(key)) {
            m_effectOf.insert(key, m_effects.size());
            m_effects.append({text, reading, 0, line});
        }
        for (const QString& guess : std::as_const(reading.guesses))
            addGuess(m_effects[m_effectOf.value(key)].reading, guess);
    }
    m_effects[m_effectOf.value(key)].cues += cues;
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
        for (const QString& guess : effect.reading.guesses)
            all.append(aboutLine(effect.line, Tr::tr("“%1”: %2").arg(effect.text, guess)));
    }
    return all;
}

} // namespace kamuro
