#include "core/presets/recoloring.h"

#include "core/format/built_in.h"
#include "core/text/color_words.h"
#include <QRegularExpression>
#include <algorithm>

namespace kamuro {
namespace {

/// The words of a name, without the number that a copy has at its end.
QStringList wordsOf(QString name)
{
    static const QRegularExpression counter(QStringLiteral(" \\d{1,2}$"));
    return name.remove(counter).split(u' ');
}

bool isBuiltInName(const QStringList& words)
{
    const auto alike = [](const QString& first, const QString& second) {
        return first == second || (colorWordNamed(first) != nullptr && colorWordNamed(second) != nullptr);
    };
    return std::ranges::any_of(builtInPresets(), [&](const PresetRef& preset) {
        return std::ranges::equal(wordsOf(preset->name), words, alike);
    });
}

} // namespace

QString followingName(const Preset& before, const Preset& edited)
{
    const auto isSame = [](const Layer& first, const Layer& second) { return first.id == second.id; };
    const Palette old = layerColorsOf(before);
    const Palette now = layerColorsOf(edited);
    QStringList words = wordsOf(before.name);
    if (old == now || old.size() != now.size() || !std::ranges::equal(before.layers, edited.layers, isSame) ||
        !isBuiltInName(words))
        return before.name;
    // Each word stands for the colour that was nearest to it, and that no earlier word stands for.
    QList<qsizetype> left(old.size());
    std::iota(left.begin(), left.end(), 0);
    for (QString& word : words) {
        const ColorWord* entry = colorWordNamed(word);
        if (entry == nullptr || left.isEmpty())
            continue;
        const qsizetype index = std::ranges::min(
            left, {}, [&](qsizetype other) { return distanceBetween(old[other], entry->color); });
        left.removeOne(index);
        if (const ColorWord* next = colorWordFor(now[index]);
            next != nullptr && next != colorWordFor(old[index]))
            word = QLatin1String(next->word);
    }
    return words == wordsOf(before.name) ? before.name : words.join(u' ');
}

} // namespace kamuro
