#include "widgets/timeline/cue_table.h"

#include "core/fields/set_field.h"
#include "core/model/show/names.h"
#include "core/text/shown_name.h"
#include "core/text/time_text.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"

#include <QCollator>

#include "core/schedule/outward.h"
#include "core/shapes/formula/typed_number.h"
#include <algorithm>

namespace kamuro {

void CueTable::refresh()
{
    const Show& show = m_selection.working().show();
    if (show.cues != m_show.cues || show.presets != m_show.presets || show.positions != m_show.positions ||
        show.patterns != m_show.patterns)
        rebuild();
}

void CueTable::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_order = order;
    rebuild();
}

void CueTable::rebuild()
{
    beginResetModel();
    m_show = m_selection.working().show();
    m_resolver.follow(m_show);
    QList<PresetRef> byName = m_show.presets;
    QCollator collator;
    std::ranges::sort(byName, collator, [](const PresetRef& preset) { return shownName(preset->name); });
    QHash<PresetId, qsizetype> ranks;
    for (const PresetRef& preset : std::as_const(byName))
        ranks.insert(preset->id, ranks.size());
    std::vector<std::pair<double, CueId>> keys;
    const auto numberOf = [&](const ScheduledCue& scheduled) -> double {
        switch (m_sortColumn) {
        case Time:
            return scheduled.time;
        case Effect:
            return static_cast<double>(ranks.value(scheduled.preset->id));
        case Place:
            return scheduled.origin.x;
        case Angle:
            return scheduled.launch.angle;
        case Height:
            return !scheduled.launch.lift.hasHeight() ? 0 : scheduled.launch.height;
        default:
            return scheduled.ignition;
        }
    };
    for (const ScheduledCue& scheduled : m_selection.working().schedule().cues()) {
        if (scheduled.part == 0)
            keys.emplace_back(numberOf(scheduled) * (m_order == Qt::AscendingOrder ? 1 : -1), scheduled.cue);
    }
    std::ranges::stable_sort(keys, {}, &std::pair<double, CueId>::first);
    m_rows.clear();
    for (const auto& [key, id] : keys)
        m_rows.append(m_show.cues.find(id));
    if (isImported(m_sortColumn)) {
        collator.setNumericMode(true);
        std::ranges::stable_sort(m_rows, [&](const Cue* first, const Cue* second) {
            return collator.compare(textOf(*first, m_sortColumn), textOf(*second, m_sortColumn)) *
                       (m_order == Qt::AscendingOrder ? 1 : -1) <
                   0;
        });
    }
    endResetModel();
}

bool CueTable::hasImports() const
{
    return std::ranges::any_of(m_rows, [](const Cue* cue) {
        const Shot* shot = cue->shot();
        return shot != nullptr && (!shot->address.isEmpty() || !shot->text.isEmpty());
    });
}

QStringList CueTable::choices(int column) const
{
    return column == Effect  ? shownNames(namesOf(m_show.presets))
           : column == Place ? shownNames(positionNames(m_show))
                             : QStringList();
}

QVariant CueTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    const QHash<int, QString> titles{{Time, tr("Time")},       {Effect, tr("Preset")},
                                     {Place, tr("Position")},  {Angle, tr("Angle")},
                                     {Height, tr("Height")},   {Ignition, tr("Ignition")},
                                     {Address, tr("Address")}, {Original, tr("Original text")}};
    return titles.value(section);
}

QString CueTable::textOf(const Cue& cue, int column) const
{
    return cue.visit([&](const auto& own) { return textOf(own, column); });
}

QString CueTable::textOf(const Shot& shot, int column) const
{
    const ResolvedPreset& preset = *m_show.preset(shot.preset);
    switch (column) {
    case Time:
        return momentText(shot.time);
    case Effect:
        return shownName(m_resolver.presetOf(shot)->name);
    case Place:
        return shot.position ? shownName(m_show.position(shot.position)->name) : tr("Origin");
    case Angle:
        return (shot.angleGuessed ? "≈ " : "") + quantityText(shot.angle, Unit::Degrees, 2);
    case Height:
        return !preset.lift.hasHeight()
                   ? QString()
                   : quantityText(*withDefaultsResolved(shot, preset, m_show.placeOf(shot.position).y).height,
                                  Unit::Metres);
    case Address:
        return shot.address;
    case Original:
        return shot.text;
    default:
        return momentText(ignitionOf(shot, preset));
    }
}

QString CueTable::textOf(const Block& block, int column) const
{
    const Pattern& pattern = *m_show.pattern(block.pattern);
    return column == Time     ? momentText(block.time)
           : column == Effect ? shownName(pattern.name)
           : column == Place  ? tr("%n cue(s)", nullptr, static_cast<int>(pattern.cues.size()))
                              : QString();
}

QIcon CueTable::iconOf(const Cue& cue) const
{
    if (cue.isBlock())
        return theme::icon("pattern");
    return m_show.preset(cue.preset())->standIn ? theme::icon("guess")
                                                : theme::dot(m_resolver.shownColorsOf(cue).first().color());
}

QVariant CueTable::data(const QModelIndex& index, int role) const
{
    const Cue& cue = *m_rows.at(index.row());
    const int column = index.column();
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return textOf(cue, column);
    if (role == Qt::ToolTipRole && (column == Effect || column == Original))
        return plainTip(textOf(cue, column));
    if (role == Qt::DecorationRole && column == Effect)
        return iconOf(cue);
    if (role == Qt::ForegroundRole && column == Ignition && !cue.isBlock() &&
        toMilliseconds(ignitionOf(*cue.shot(), *m_show.preset(cue.preset()))) < 0)
        return theme::danger;
    if (role == Qt::ForegroundRole &&
        (column == Ignition || (column == Height && !cue.isBlock() && cue.shot()->height.automatic)))
        return theme::quiet;
    if (role == Qt::TextAlignmentRole && column != Effect && column != Place && !isImported(column))
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    return {};
}

Qt::ItemFlags CueTable::flags(const QModelIndex& index) const
{
    const bool fixed = !index.isValid() || index.column() == Ignition || isImported(index.column()) ||
                       textOf(*m_rows.at(index.row()), index.column()).isEmpty() ||
                       (m_rows.at(index.row())->isBlock() && index.column() != Time);
    return QAbstractTableModel::flags(index) | (fixed ? Qt::NoItemFlags : Qt::ItemIsEditable);
}

Result<Cue> CueTable::edited(Cue cue, int column, const QString& text) const
{
    if (const qsizetype choice = choices(column).indexOf(text); choice >= 0) {
        if (column == Effect)
            cue.shot()->preset = m_show.presets[choice]->id;
        else
            cue = firedFrom(m_show, *cue.shot(), m_show.positions[choice].id);
        return cue;
    }
    const Unit unit = column == Time ? Unit::Seconds : column == Angle ? Unit::Degrees : Unit::Metres;
    const QString bare = QString(text).remove(u'≈').trimmed();
    Value value = Automatic{};
    if (column != Height || !bare.isEmpty()) {
        const Result<TypedNumber> typed = typedNumber(
            bare, unit, false, column == Time ? &m_selection.working().schedule().beats() : nullptr);
        if (!typed)
            return typed.error();
        value =
            typed->relative ? toMilliseconds(cue.time() + typed->number) : typed->number / shownPerUnit(unit);
    }
    const Field<Cue>& edited =
        column == Time    ? *cue.visit([&](const auto& own) { return &fieldOf(cueFields(), cue, own.time); })
        : column == Angle ? fieldOf(cueFields(), cue, cue.shot()->angle)
                          : fieldOf(cueFields(), cue, cue.shot()->height);
    const Result<> result = setField(edited, cue, value);
    return result ? cue : Result<Cue>(result.error());
}

bool CueTable::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const Cue* cue = m_selection.working().show().cues.find(cueAt(index.row()));
    if (cue == nullptr || role != Qt::EditRole || value == data(index, role))
        return false;
    const Result<Cue> next = edited(*cue, index.column(), value.toString());
    return m_selection.working().apply(
        tr("Edit cue"), next ? Result(withCues(m_selection.working().show(), {*next})) : next.error());
}

} // namespace kamuro
