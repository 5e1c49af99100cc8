#include "tests/support/written_out.h"

#include "core/schedule/cue_resolver.h"
#include "core/text/color_words.h"

namespace kamuro::test {
namespace {

void writeOut(const Cue& cue, WrittenShot outer, CueResolver& resolver, QList<WrittenShot>& shots)
{
    outer.within.insert(cue.id());
    if (const Block* block = cue.block()) {
        outer.patterns.insert(block->pattern);
        for (const Cue& inner : resolver.cuesOf(*block))
            writeOut(inner, outer, resolver, shots);
        return;
    }
    outer.shot = *cue.shot();
    for (const Rgb color : resolver.shownColorsOf(cue))
        outer.colors.append(QLatin1String(colorWordFor(color)->word));
    outer.colors.sort();
    outer.colors.removeDuplicates();
    shots.append(outer);
}

} // namespace

QList<WrittenShot> writtenShotsOf(const Show& show)
{
    CueResolver resolver(show);
    QList<WrittenShot> shots;
    for (const Cue& cue : show.cues)
        writeOut(cue, {}, resolver, shots);
    return shots;
}

QString firstLostShot(const Show& before, const Show& after, const ExpectedTime& expected, double tolerance)
{
    QList<WrittenShot> left = writtenShotsOf(after);
    for (const WrittenShot& old : writtenShotsOf(before)) {
        const std::optional<double> time = expected(old);
        if (!time)
            continue;
        const Shot& shot = old.shot;
        const auto twin = std::ranges::find_if(left, [&](const WrittenShot& other) {
            return other.shot.seed == shot.seed && std::abs(other.shot.time - *time) <= tolerance + 1e-9 &&
                   other.shot.position == shot.position && other.shot.preset == shot.preset &&
                   other.colors == old.colors;
        });
        if (twin == left.end())
            return QStringLiteral("%1 (%2) at %3 s from x = %4")
                .arg(before.preset(shot.preset)->name, old.colors.join(u' '))
                .arg(*time)
                .arg(before.placeOf(shot.position).x);
        left.erase(twin);
    }
    return {};
}

QString firstLostShot(const Show& before, const Show& after)
{
    return firstLostShot(before, after, [](const WrittenShot& old) { return old.shot.time; });
}

} // namespace kamuro::test
