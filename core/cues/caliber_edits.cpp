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
    Result<> stepPreset(PresetId& id)
    {
        if (!m_presets.contains(id)) {
            const PresetRef old = m_show.preset(id);
            const auto* const next = m_larger ? std::ranges::upper_bound(usualCalibers, old->caliber)
                                              : std::ranges::lower_bound(usualCalibers, old->caliber);
            if (next == (m_larger ? usualCalibers.end() : usualCalibers.begin()))
                return {};
            Preset resized = *old;
            recaliber(resized, m_larger ? *next : *std::prev(next));
            resized.price = 0;
            static const QRegularExpression size(" \\d+ mm$");
            const QString name = QString(old->name).remove(size).left(limits::nameLength - 10) +
                                 QStringLiteral(" %1 mm").arg(resized.caliber);
            const PresetRef copy = counterpartIn(m_show, copyOf(resized, name));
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
