#include "core/schedule/pattern_checks.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/show/beat_grid.h"
#include "core/model/show/names.h"
#include "core/schedule/block_clock.h"

namespace kamuro {
namespace {

/// The totals of a pattern, including its nested patterns.
struct PatternSize {
    double cues = 0;
    Range beats{HUGE_VAL, -HUGE_VAL};
    int depth = 1;
};

class PatternSizes {
public:
    explicit PatternSizes(const Show& show) : m_show(show) {}

    Result<PatternSize> of(PatternId id)
    {
        if (m_known.contains(id))
            return m_known.value(id);
        const Pattern& pattern = *m_show.pattern(id);
        if (m_within.contains(id))
            return Error{Tr::tr("The pattern “%1” would contain itself.").arg(pattern.name)};
        if (pattern.cues.isEmpty())
            return Error{Tr::tr("The pattern “%1” needs at least one cue.").arg(pattern.name)};
        m_within.insert(id);
        PatternSize size;
        for (const Cue& cue : pattern.cues) {
            const Block* block = cue.block();
            const double stretch = block != nullptr ? block->stretch : 1;
            Result<PatternSize> inner = block != nullptr ? of(block->pattern) : PatternSize{1, {0, 0}, 0};
            if (!inner)
                return inner;
            size = {size.cues + inner->cues,
                    {std::min(size.beats.min, cue.time() + stretch * inner->beats.min),
                     std::max(size.beats.max, cue.time() + stretch * inner->beats.max)},
                    std::max(size.depth, inner->depth + 1)};
        }
        m_within.remove(id);
        if (size.depth > limits::patternDepth)
            return Error{Tr::tr("In “%1”, patterns are nested deeper than the limit of %2.")
                             .arg(pattern.name, QString::number(limits::patternDepth))};
        if (size.cues > limits::cues)
            return Error{Tr::tr("The pattern “%1” has more cues than the limit of %2.")
                             .arg(pattern.name, QString::number(limits::cues))};
        return *m_known.insert(id, size);
    }

private:
    const Show& m_show;
    QHash<PatternId, PatternSize> m_known;
    QSet<PatternId> m_within;
};

Result<> checkEachPattern(const Show& show, PatternSizes& sizes)
{
    NameChecker names(NameChecker::Of::Pattern);
    qsizetype cues = 0;
    double rerouted = 0;
    for (const Pattern& pattern : show.patterns) {
        if (Result<> result = names.add(pattern.name); !result)
            return result;
        if (Result<> result = checkFields(patternFields(), pattern); !result)
            return result;
        if (const Result<PatternSize> size = sizes.of(pattern.id); !size)
            return size.error();
        cues += pattern.cues.size();
        for (const Cue& cue : pattern.cues) {
            if (cue.isBlock() && cue.block()->isMirroredOrShifted())
                rerouted += sizes.of(cue.pattern())->cues;
        }
    }
    if (rerouted > limits::reroutedCuesInPatterns)
        return Error{
            Tr::tr(
                "Together, the mirrored and shifted blocks in patterns have more cues than the limit of %1.")
                .arg(limits::reroutedCuesInPatterns)};
    if (cues > limits::cues)
        return Error{Tr::tr("Together, the patterns have more cues than the limit of %1.").arg(limits::cues)};
    return {};
}

Result<> checkBlockTimes(const Show& show, const QList<Block>& blocks, PatternSizes& sizes)
{
    const BeatGrid grid(blocks.isEmpty() ? Music() : show.music);
    for (const Block& block : blocks) {
        const Range beats = sizes.of(block.pattern)->beats;
        const auto timeOf = [&](double beat) {
            return toMilliseconds(BlockClock(block, grid).timeOf(beat * block.stretch));
        };
        if (timeOf(beats.min) < 0)
            return Error{Tr::tr("A block of “%1” would begin before the show does.")
                             .arg(show.pattern(block.pattern)->name)};
        if (timeOf(beats.max) > limits::showSeconds)
            return Error{
                Tr::tr("A block of “%1” would end after the limit of %2 hours.")
                    .arg(show.pattern(block.pattern)->name, QString::number(limits::showSeconds / 3600))};
    }
    return {};
}

} // namespace

Result<> checkPatterns(const Show& show, const Show& valid)
{
    if (show.patterns.isEmpty())
        return {};
    PatternSizes sizes(show);
    const bool arePatternsNew = show.patterns != valid.patterns;
    if (Result<> result = arePatternsNew ? checkEachPattern(show, sizes) : success(); !result)
        return result;

    QList<Block> blocks;
    const auto note = [&](const Cue& cue) {
        if (const Block* block = cue.block())
            blocks.append(*block);
    };
    if (arePatternsNew || show.music != valid.music)
        std::ranges::for_each(show.cues, note);
    else
        show.cues.forEachNotIn(valid.cues, note);
    if (blocks.isEmpty() && show.cues.size() <= valid.cues.size())
        return {};
    double fired = 0;
    for (const Cue& cue : show.cues)
        fired += cue.isBlock() ? sizes.of(cue.pattern())->cues : 1;
    if (fired > limits::cues)
        return Error{
            Tr::tr("With its patterns written out, the show would have more cues than the limit of %1.")
                .arg(limits::cues)};
    return checkBlockTimes(show, blocks, sizes);
}

} // namespace kamuro
