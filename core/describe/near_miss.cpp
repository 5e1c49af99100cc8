#include "core/describe/near_miss.h"

#include "core/describe/vocabulary.h"

#include <algorithm>

namespace kamuro {
namespace {

constexpr qsizetype shortestAbbreviation = 3;
constexpr qsizetype shortestWithLetterMissing = 4;
constexpr qsizetype shortestWithWrongLetter = 5;
constexpr qsizetype shortestCloseMiss = 6;
constexpr qsizetype shortestWithTwoSlips = 7;

/// A slip is a letter that is added, missing or wrong, or two that are swapped.
bool isWithinSlips(QStringView first, QStringView second, int slips)
{
    if (std::abs(first.size() - second.size()) > slips)
        return false;
    while (!first.isEmpty() && !second.isEmpty() && first.front() == second.front()) {
        first = first.sliced(1);
        second = second.sliced(1);
    }
    if (first.isEmpty() || second.isEmpty())
        return true;
    if (slips == 0)
        return false;
    const bool swapped =
        first.size() > 1 && second.size() > 1 && first[0] == second[1] && first[1] == second[0];
    return isWithinSlips(first.sliced(1), second.sliced(1), slips - 1) ||
           isWithinSlips(first.sliced(1), second, slips - 1) ||
           isWithinSlips(first, second.sliced(1), slips - 1) ||
           (swapped && isWithinSlips(first.sliced(2), second.sliced(2), slips - 1));
}

/// The spelling with the same first letter for which `fits` is true; nothing if spellings of two words fit. A
/// word's title is preferred to its other spellings.
template <class Fits>
std::optional<QString> onlySpelling(const QString& typed, const Fits& fits)
{
    const QStringList& all = allSpellings();
    std::optional<QString> found;
    for (auto other = std::lower_bound(all.begin(), all.end(), typed.left(1));
         other != all.end() && other->front() == typed.front(); ++other) {
        if (!fits(*other) || wordSpelled(*other)->means(word::Grammar::Filler))
            continue;
        if (found && wordSpelled(*found) != wordSpelled(*other))
            return {};
        if (!found || *other == wordSpelled(*other)->title)
            found = *other;
    }
    return found;
}

std::optional<NearMiss> oneSlipFrom(const QString& typed)
{
    const std::optional<QString> meant = onlySpelling(typed, [&](const QString& other) {
        const bool hasWrongLetter =
            other.size() == typed.size() && !std::ranges::is_permutation(other, typed);
        return std::min(typed.size(), other.size()) >=
                   (hasWrongLetter ? shortestWithWrongLetter : shortestWithLetterMissing) &&
               isWithinSlips(typed, other, 1);
    });
    if (!meant)
        return {};
    return NearMiss{{*meant}, std::max(typed.size(), meant->size()) >= shortestCloseMiss};
}

std::optional<NearMiss> runTogether(const QString& typed)
{
    constexpr qsizetype shortestPart = 2;
    const auto isMeaningful = [](const QString& part) {
        const Word* found = wordSpelled(part);
        return found != nullptr && !found->means(word::Grammar::Filler);
    };
    for (qsizetype cut = typed.size() - shortestAbbreviation; cut >= shortestPart; --cut) {
        if (isMeaningful(typed.left(cut)) && isMeaningful(typed.mid(cut)))
            return NearMiss{{typed.left(cut), typed.mid(cut)}};
    }
    return {};
}

} // namespace

std::optional<NearMiss> nearMissOf(const QString& typed)
{
    constexpr qsizetype longestWord = 30;
    if (typed.size() < shortestAbbreviation || typed.size() > longestWord ||
        std::ranges::any_of(typed, [](QChar letter) { return letter.isDigit(); }))
        return {};
    if (const std::optional<NearMiss> miss = oneSlipFrom(typed))
        return miss;
    if (typed.contains(u' '))
        return {};
    if (const std::optional<NearMiss> miss = runTogether(typed))
        return miss;
    std::optional<QString> meant = onlySpelling(
        typed, [&](const QString& other) { return other.startsWith(typed) && !other.contains(u' '); });
    if (!meant && typed.size() >= shortestWithTwoSlips) {
        meant = onlySpelling(typed, [&](const QString& other) {
            return other.size() >= shortestWithTwoSlips && isWithinSlips(typed, other, 2);
        });
    }
    if (!meant)
        return {};
    return NearMiss{{*meant}};
}

} // namespace kamuro
