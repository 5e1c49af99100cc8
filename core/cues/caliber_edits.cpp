#include "core/cues/caliber_edits.h"

#include "core/base/limits.h"
#include "core/model/preset/caliber.h"
#include "core/model/preset/recaliber.h"
#include "core/model/show/names.h"
#include "core/presets/preset_edits.h"

#include <QRegularExpression>
#include <algorithm>

namespace kamuro {
namespace {

class CaliberStep {
public:
    CaliberStep(Show& show, bool larger) : m_show(show), m_larger(larger) {}

    Result<> apply(Cue& cue)
    {
        if (Block* block = cue.block())
            return stepPattern(block->pattern);
        return stepPreset(cue.shot()->preset);
    }

private:
    /// The preset of the show that `old` was resized from, or else a resized copy.
    PresetRef inCaliber(const Preset& old, double caliber) const
    {
        const auto resized = [](Preset preset, double to) {
            recaliber(preset, to);
            preset.price = 0;
            static const QRegularExpression size(R"(^\d+(\.\d+)?("| ?mm) | \d+ mm$)");
            const QString name = QString(preset.name).remove(size).left(limits::nameLength - 10);
            return copyOf(preset, name + QStringLiteral(" %1 mm").arg(to));
        };
        for (const PresetRef& own : std::as_const(m_show.presets)) {
            if (own->caliber == caliber && isCopyOf(old, *resized(*own, old.caliber)))
                return own;
        }
        return counterpartIn(m_show, resized(old, caliber));
    }

    Result<> stepPreset(PresetId& id)
    {
        if (!m_presets.contains(id)) {
            const PresetRef old = m_show.preset(id);
            const auto* const next = m_larger ? std::ranges::upper_bound(usualCalibers, old->caliber)
                                              : std::ranges::lower_bound(usualCalibers, old->caliber);
            if (next == (m_larger ? usualCalibers.end() : usualCalibers.begin()))
                return {};
            const PresetRef copy = inCaliber(*old, m_larger ? *next : *std::prev(next));
            const Result<Show> edited = withPreset(m_show, *copy);
            if (!edited)
                return edited.error();
            m_show = *edited;
            m_presets.insert(id, copy->id);
        }
        id = m_presets.value(id);
        return {};
    }

    Result<> stepPattern(PatternId& id)
    {
        if (!m_patterns.contains(id)) {
            Pattern pattern{.name = m_show.pattern(id)->name, .cues = copiesOf(m_show.pattern(id)->cues)};
            for (Cue& cue : pattern.cues) {
                if (Result<> result = apply(cue); !result)
                    return result;
            }
            pattern.name = freeName(pattern.name, patternNames(m_show));
            m_show.patterns.append(pattern);
            m_patterns.insert(id, pattern.id);
        }
        id = m_patterns.value(id);
        return {};
    }

    Show& m_show;
    bool m_larger;
    QHash<PresetId, PresetId> m_presets;
    QHash<PatternId, PatternId> m_patterns;
};

} // namespace

Result<Show> withCaliberStepped(Show show, const CueSet& cues, bool larger)
{
    CaliberStep step(show, larger);
    QList<Cue> chosen = cuesIn(show, cues);
    for (Cue& cue : chosen) {
        if (const Result<> result = step.apply(cue); !result)
            return result.error();
    }
    return withCues(show, chosen);
}

} // namespace kamuro
