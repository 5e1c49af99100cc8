#include "core/cuesheet/import/sheet_import.h"

#include "core/base/limits.h"
#include "core/base/rng.h"
#include "core/base/tr.h"
#include "core/cuesheet/import/effect_texts.h"
#include "core/cuesheet/import/guesses.h"
#include "core/cuesheet/import/placement.h"
#include "core/cuesheet/import/row_timing.h"
#include "core/cuesheet/table/cobra.h"
#include "core/model/preset/caliber.h"
#include "core/model/show/names.h"
#include "core/schedule/extent.h"

#include <QRegularExpression>

#include "core/schedule/validate.h"
#include <algorithm>

namespace kamuro {
namespace {

/// A column without a heading goes by its number, and is named only if it holds something.
QStringList unusedColumnsOf(const CueSheet& sheet, bool withOtherNames)
{
    QList<bool> filled(sheet.columns.size());
    for (const CueSheet::Row& row : sheet.rows) {
        for (qsizetype index = 0; index < std::min(row.cells.size(), filled.size()); ++index)
            filled[index] = filled[index] || !row.cells[index].isEmpty();
    }
    QStringList names;
    for (qsizetype index = 0; index < sheet.columns.size(); ++index) {
        const Column column = sheet.columns[index];
        if (column != Column::Unused && (column != Column::OtherEffect || !withOtherNames))
            continue;
        if (!sheet.header[index].isEmpty())
            names.append(sheet.header[index].simplified());
        else if (filled[index])
            names.append(Tr::tr("column %1").arg(index + 1));
    }
    return names;
}

class SheetReader {
public:
    SheetReader(const CueSheet& sheet, const SheetTimes& times, const QList<PresetRef>& known,
                const Meanings& meanings)
        : m_sheet(sheet), m_times(times), m_cells(sheet, times), m_effects(known, meanings),
          m_texts(m_cells, m_effects), m_isCobra(sheet.dialect == CueSheet::Dialect::Cobra)
    {
    }

    Result<Imported> read(const Progress& progress)
    {
        PresetTotals totals;
        double done = 0;
        for (const CueSheet::Row& row : m_sheet.rows) {
            if (!progress.report(done / static_cast<double>(m_sheet.rows.size())))
                return cancelled();
            ++done;
            const qsizetype presetsBefore = m_effects.presets().size();
            m_cells.moveTo(row);
            readRow(row);
            const bool madePreset = m_effects.presets().size() > presetsBefore;
            if (const Result<> result = madePreset ? totals.add(*m_effects.presets().last()) : success();
                !result)
                return result.error();
            if (m_show.cues.size() > limits::cues || m_show.markers.size() > limits::markers)
                return Error{Tr::tr("there are more cues than the limit of %1, or more steps than that of %2")
                                 .arg(limits::cues)
                                 .arg(limits::markers)};
        }
        if (m_show.cues.isEmpty()) {
            const QStringList causes = m_cells.warnings() + m_sheet.problems;
            return Error{causes.isEmpty() ? Tr::tr("the sheet has no cues")
                                          : Tr::tr("no row could be read; %1").arg(causes.first())};
        }
        m_show.presets = m_effects.presets();
        m_show.settings.camera.mode = CameraMode::Director;
        QStringList warnings =
            columnWarnings() + m_sheet.problems + m_cells.warnings() + m_effects.warnings();
        if (spreadGuessedPositions(m_show))
            warnings.append(
                Tr::tr("the sheet has no coordinates, so the places of the positions are guesses"));
        if (fanOutDuplicates(m_show, m_openAngles))
            warnings.append(
                Tr::tr("identical cues that fire together are fanned out; their angles are guesses"));
        if (const Result<> result = validate(m_show); !result)
            return result.error();
        return Imported{m_show, warnings, m_effects.effects(), m_times.frameRate()};
    }

private:
    QStringList columnWarnings() const
    {
        QStringList warnings = m_times.guesses();
        if (const QString heading = m_sheet.heading(Column::Ignition);
            m_sheet.columns.contains(Column::Module) && isOpenTimeHeading(heading))
            warnings.append(
                Tr::tr("the sheet has firing addresses, so “%1” is taken for the ignition; if it is the "
                       "burst, change it in the review, or head it “Burst time”")
                    .arg(heading));
        if (const QStringList unused = unusedColumnsOf(m_sheet, m_texts.passedOverOtherNames());
            !unused.isEmpty())
            warnings.append(Tr::tr("these columns are not used: %1").arg(unused.join(u", ")));
        return warnings;
    }

    void readRow(const CueSheet::Row& row)
    {
        using RowKind = CueSheet::Row::Kind;
        static const QRegularExpression total(QStringLiteral("^(grand |sub)?(totals?|sum):?$"),
                                              QRegularExpression::CaseInsensitiveOption);
        if (row.kind == RowKind::Script) {
            startScript(row.cells.value(0));
            return;
        }
        const bool isStep =
            m_isCobra && m_cells.text(Column::Ignition).compare(u"STEP", Qt::CaseInsensitive) == 0;
        if (isStep) {
            ++m_steps;
            countFrom(QString(QT_TRANSLATE_NOOP("Name", "Step %1")).arg(m_steps), m_lastEnd);
        }
        if (row.kind == RowKind::Lamp)
            m_cells.warn(Tr::tr("the row drives a DMX lamp, so it is not fired"));
        else if (row.kind == RowKind::Unwired)
            m_cells.warn(Tr::tr("the row has no channel and no cue, so it is not fired"));
        else if (!row.cells.filter(total).isEmpty())
            m_cells.warn(Tr::tr("the row is a total, so it is left out"));
        else if (row.cells.join(QString()).compare(u"END", Qt::CaseInsensitive) == 0)
            m_cells.warn(Tr::tr("the row has no time, so it is left out"));
        else if (const std::optional<RowTiming> timing = timingOf(m_cells, isStep))
            readTimedRow(*timing);
    }

    /// Each script is started by a button, so the sheet does not say when.
    void startScript(const QString& name)
    {
        ++m_scripts;
        if (m_show.cues.isEmpty())
            return;
        const QString shown =
            name.isEmpty() ? QString(QT_TRANSLATE_NOOP("Name", "Script %1")).arg(m_scripts) : name;
        countFrom(shown, m_showEnd);
        m_lastEnd = m_showEnd;
        m_cells.warn(Tr::tr("“%1” is started by hand, so it is put after the script before it").arg(shown));
    }

    /// The times that follow count from a new marker, and their cues move with it.
    void countFrom(const QString& name, double time) { m_anchor = addMarker(name, time); }

    Marker addMarker(const QString& name, double time)
    {
        m_show.markers.append({.name = name.left(limits::nameLength),
                               .time = std::min(toMilliseconds(time), limits::showSeconds)});
        return m_show.markers.last();
    }

    void readTimedRow(RowTiming timing)
    {
        const QString written = m_texts.written();
        const bool isRange = m_sheet.dialect == CueSheet::Dialect::MarkerList && timing.length;
        if (m_cells.row().kind == CueSheet::Row::Kind::Region ||
            (isRange && (timing.length > limits::cakeSeconds || !m_effects.namesEffect(written)))) {
            const QString name = written.isEmpty() ? m_cells.row().cells.first() : written;
            addMarker(name, timing.seen ? *timing.seen : *timing.ignition);
            m_cells.warn(
                Tr::tr("“%1” is a stretch of time, so it becomes a marker and is not fired").arg(name));
            return;
        }
        if (timing.ignition && m_anchor)
            *timing.ignition += m_anchor->time;
        StatedEffect stated = timing.stated();
        stated.hints.caliber = m_cells.caliber();
        const std::optional<CakeRemark> remark = cakeRemarkIn(m_cells.text(Column::Shots));
        stated.hints.shots = remark ? remark->shots : m_cells.count(Column::Shots, {1, limits::tubesInCake});
        if (remark && !stated.hints.seconds && remark->seconds > 0 && remark->seconds <= limits::cakeSeconds)
            stated.hints.seconds = remark->seconds;
        stated.hints.backyard = m_isCobra;
        const Placement placement = placementOf(m_cells);
        const auto devices = static_cast<int>(placement.leans.size());
        const PresetRef preset =
            m_effects.presetFor(m_texts.described(written, devices), stated, m_cells.row().line, devices);
        const PositionId position = positionOf(written, placement.place);
        const std::optional<double> height = heightFor(*preset);
        for (const TubeLean lean : placement.leans) {
            Shot cue{.preset = preset->id, .position = position, .angle = lean.angle, .pitch = lean.pitch};
            if (height)
                cue.height = *height;
            timing.schedule(cue, *preset);
            if (cue.time > limits::showSeconds) {
                m_cells.warn(Tr::tr("the cue is later than the limit of %1 hours, so it is left out")
                                 .arg(limits::showSeconds / secondsInHour));
                return;
            }
            label(cue, written);
            m_show.cues.put(cue);
            if (placement.leavesAnglesOpen)
                m_openAngles.append(cue);
            m_lastEnd = m_isCobra ? cue.time + extentOf(*preset).burn : 0;
            m_showEnd = std::max(m_showEnd, m_lastEnd);
        }
    }

    std::optional<double> heightFor(const Preset& preset)
    {
        // A height in feet is 3.3 times that in metres.
        constexpr double suspectFactor = 2.2;
        const std::optional<double> height = m_cells.measure(Column::Height, burstHeights);
        if (!height || m_sheet.dialect == CueSheet::Dialect::Kamuro)
            return height;
        if (!preset.lift.hasHeight())
            m_cells.warnOnce(Tr::tr("the heights of effects that have no lift are not used"));
        else if (m_cells.unit(Column::Height) == SheetUnit::None &&
                 m_cells.text(Column::Height).back().isDigit() &&
                 *height > suspectFactor * typicalShell(preset.caliber).height)
            m_cells.warnOnce(
                Tr::tr("the heights are read as metres, but look like feet; if they are, put “(ft)” in "
                       "the heading"));
        return height;
    }

    void label(Shot& cue, const QString& written)
    {
        cue.address = m_sheet.addressOf(m_cells.row()).left(limits::nameLength);
        cue.text = (m_sheet.columns.contains(Column::Original) ? m_cells.text(Column::Original) : written)
                       .left(limits::formulaLength);
        cue.marker = m_anchor ? m_anchor->id : MarkerId();
        const qint64 moment = qRound64(cue.time * 1000);
        const int twin = m_twins[moment]++;
        cue.seed = m_cells.count(Column::Seed, {0, std::numeric_limits<int>::max()})
                       .value_or(Rng(moment)[twin].seed());
    }

    QString positionName(const QString& written, std::optional<Vec3> place) const
    {
        constexpr qsizetype longestModule = 20;
        QString name = m_cells.text(Column::Position);
        if (name.isEmpty() && m_isCobra)
            name = cobraLabelOf(written).position;
        if (!name.isEmpty())
            return name.left(limits::nameLength);
        if (const QString module = m_cells.text(Column::Module).left(longestModule); !module.isEmpty())
            return (m_isCobra ? QString(QT_TRANSLATE_NOOP("Name", "Channel %1"))
                              : QString(QT_TRANSLATE_NOOP("Name", "Module %1")))
                .arg(module);
        if (!place || *place == Vec3{})
            return {};
        return QStringLiteral("%1 / %2").arg(place->x).arg(place->z) +
               (place->y > 0 ? QStringLiteral(" / %1").arg(place->y) : QString());
    }

    PositionId positionOf(const QString& written, std::optional<Vec3> place)
    {
        constexpr double samePlace = 1;
        const QString name = positionName(written, place);
        if (name.isEmpty())
            return {};
        qsizetype& number = m_positions[nameKey(name)];
        if (number == 0) {
            static const QRegularExpression several(QStringLiteral(R"(\w\s*[,;&+]\s*\w|^all( positions)?$)"),
                                                    QRegularExpression::CaseInsensitiveOption);
            if (m_sheet.dialect != CueSheet::Dialect::Kamuro && name.contains(several))
                m_cells.warn(
                    Tr::tr(
                        "“%1” is taken for the name of one position; to fire from several, give each a row")
                        .arg(name));
            m_show.positions.append({.name = name, .guessed = true});
            number = m_show.positions.size();
        }
        Position& position = m_show.positions[number - 1];
        if (place && position.guessed)
            position = {position.id, position.name, place->x, place->z, {}, false, place->y};
        else if (place && (*place - position.place()).length() > samePlace)
            m_cells.warnOnce(
                Tr::tr("“%1” has other coordinates than before, and stays at the first").arg(name));
        return position.id;
    }

    const CueSheet& m_sheet;
    const SheetTimes& m_times;
    CellReader m_cells;
    SheetEffects m_effects;
    EffectTexts m_texts;
    bool m_isCobra;
    Show m_show;
    QHash<QString, qsizetype> m_positions; ///< Counted from 1.
    QHash<qint64, int> m_twins;
    QList<Shot> m_openAngles;
    std::optional<Marker> m_anchor; ///< The step or the script that times count from.
    int m_steps = 0;
    int m_scripts = 0;
    double m_lastEnd = 0; ///< The end time of the previous cue.
    double m_showEnd = 0; ///< The latest end time of all cues so far.
};

} // namespace

Result<Imported> importSheet(const CueSheet& sheet, const QList<PresetRef>& known, const Meanings& meanings,
                             const TimeChoice& choice, const Progress& progress)
{
    if (!sheet.columns.contains(Column::Time) && !sheet.columns.contains(Column::Ignition))
        return Error{
            Tr::tr("no column holds the time; a cue sheet needs a header row with “Time” and “Effect”")};
    if (!sheet.columns.contains(Column::Effect))
        return Error{
            Tr::tr("no column holds the effect; a cue sheet needs a header row with “Time” and “Effect”")};
    const Result<SheetTimes> times = SheetTimes::of(sheet, choice);
    if (!times)
        return times.error();
    return SheetReader(sheet, *times, known, meanings).read(progress);
}

} // namespace kamuro
