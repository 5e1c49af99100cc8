#include "tests/support/sheets.h"

#include "core/base/files.h"
#include "core/format/built_in.h"
#include "tests/support/samples.h"

namespace kamuro::test {

QString sheetFixture(const QString& name)
{
    return *readText(fixture("sheets/" + name));
}

Result<Imported> imported(const QString& text, const TimeChoice& choice)
{
    const Result<CueSheet> sheet = sheetOf(text);
    return sheet ? importSheet(*sheet, builtInPresets(), {}, choice) : sheet.error();
}

const ResolvedPreset& presetOfCue(const Show& show, int cue)
{
    return *show.preset(show.cues[cue].preset());
}

double ignitionOfCue(const Show& show, int cue)
{
    return ignitionOf(*show.cues[cue].shot(), presetOfCue(show, cue));
}

double lastBreakOfCue(const Show& show, int cue)
{
    return show.cues[cue].time() + presetOfCue(show, cue).tubes().last().time;
}

QString numbersOfCues(const Show& show, double Shot::* number)
{
    QStringList numbers;
    for (const Shot& cue : shotsIn(show.cues))
        numbers.append(QString::number(cue.*number, 'g', 7));
    return numbers.join(u' ');
}

} // namespace kamuro::test
