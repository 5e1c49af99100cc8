#include "core/describe/wording.h"

#include "core/base/tr.h"
#include "core/describe/cake_builder.h"
#include "core/schedule/extent.h"

namespace kamuro {
namespace {

QString phraseInWords(const Phrase& phrase)
{
    QStringList words;
    if (phrase.times > 1)
        words.append(QStringLiteral("%1 ×").arg(phrase.times));
    for (const auto& [trait, strength] : phrase.traits)
        words.append(strength > 1   ? Tr::tr("very %1").arg(trait->title)
                     : strength < 1 ? Tr::tr("slightly %1").arg(trait->title)
                                    : trait->title);
    QStringList colors;
    QStringList additions;
    for (const Word* color : phrase.colors) {
        if (colorOf(color).yields)
            additions.append(color->title);
        else
            colors.append(color->title);
    }
    colors.removeDuplicates();
    additions.removeDuplicates();
    words.append(colors.join(u" & "));
    words += additions;
    for (const Word* effect : phrase.effects)
        words.append(effect->title);
    words.append(phrase.part == Phrase::Part::Tail     ? Tr::tr("tail")
                 : phrase.part == Phrase::Part::Pistil ? Tr::tr("pistil")
                                                       : QString());
    const QString text = words.join(u' ').simplified();
    return phrase.link == Phrase::Link::To     ? Tr::tr("changing to %1").arg(text)
           : phrase.link == Phrase::Link::With ? Tr::tr("with %1").arg(text)
                                               : text;
}

QString deviceInWords(const ResolvedPreset& preset, bool isChain)
{
    const QString caliber = quantityText(preset.caliber);
    if (preset.isSingleShell())
        return Tr::tr("A %1 mm shell that breaks at %2 m").arg(caliber).arg(qRound(*preset.lift.height));
    if (!preset.cake.isCake())
        return Tr::tr("A %1 mm effect that lasts %2 s")
            .arg(caliber, quantityText(std::round(extentOf(preset).burn)));
    const auto shots = static_cast<int>(preset.tubes().size());
    const QString length = quantityText(cakeLengthOf(preset, isChain));
    if (isChain)
        return Tr::tr("A %1 mm chain of %2 in %3 s").arg(caliber, QString::number(shots), length);
    const QString pattern = fieldText(cakePatterns().withValue(preset.cake.pattern)->label);
    return Tr::tr("A %1 mm cake (%2) of %n shot(s) in %3 s", nullptr, shots).arg(caliber, pattern, length);
}

} // namespace

QString readingInWords(const ResolvedPreset& preset, const Phrasing& phrasing, bool understood)
{
    QStringList shots;
    for (const Sentence& sentence : phrasing.sentences) {
        QStringList phrases;
        for (const Phrase& phrase : sentence.phrases)
            phrases.append(phraseInWords(phrase));
        const bool isCounted = sentence.shots && phrasing.sentences.size() > 1;
        shots.append((isCounted ? QStringLiteral("%1 × ").arg(*sentence.shots) : QString()) +
                     phrases.join(u", "));
    }
    const QString effects = understood
                                ? shots.join(preset.cake.isCake() ? Tr::tr("; then ") : Tr::tr("; and "))
                                : Tr::tr("a stand-in, as no effect or colour is named");
    return Tr::tr("%1: %2.").arg(deviceInWords(preset, phrasing.says(word::Grammar::Chain)), effects);
}

} // namespace kamuro
