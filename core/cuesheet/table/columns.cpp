#include "core/cuesheet/table/columns.h"

#include "core/base/tr.h"
#include "core/cuesheet/table/heading.h"

#include <QHash>

#include <algorithm>

namespace kamuro {
namespace {

struct ColumnEntry {
    Column column = Column::Unused;
    const char* title = nullptr;
    Quantity quantity = Quantity::None;
    QString names; ///< Separated by commas, the likeliest first.
};

const QList<ColumnEntry>& columnTable()
{
    using enum Column;
    constexpr Quantity text = Quantity::None;
    constexpr Quantity time = Quantity::Time;
    constexpr Quantity length = Quantity::Length;
    static const QList<ColumnEntry> table{
        {Unused, QT_TRANSLATE_NOOP("kamuro::Tr", "Not used"), text, ""},
        {Time, QT_TRANSLATE_NOOP("kamuro::Tr", "Burst time"), time,
         "effect time,burst time,break time,time,cue time,show time,timecode,tc,smpte,start,start time,"
         "record in,in,elapsed,elapsed time,timestamp,time from start,time "
         "offset,zeit,时间,時間,seconds,secs,sec,"
         "milliseconds,ms,minutes,frames,frame,time of day,clock time,local time,uhrzeit,時刻,clock"},
        {Ignition, QT_TRANSLATE_NOOP("kamuro::Tr", "Ignition"), time,
         "ignition event time,ignition,ignition time,event time,fire time,firing time,launch time,zündzeit"},
        {Effect, QT_TRANSLATE_NOOP("kamuro::Tr", "Effect"), text,
         "animation description,marker name,effect,description,effect description,event description,vdl,"
         "preset,effekt,beschreibung,效果,効果"},
        {OtherEffect, QT_TRANSLATE_NOOP("kamuro::Tr", "Effect, if none"), text,
         "effect name,firework name,firework,name,product,product name,item,label,effect type,type"},
        {Color, QT_TRANSLATE_NOOP("kamuro::Tr", "Colour"), text,
         "effect color,effect colour,star color,star colour,color,colour,colors,colours,farbe,颜色,色"},
        {Shots, QT_TRANSLATE_NOOP("kamuro::Tr", "Shots"), text,
         "shots,shot count,number of shots,no of shots,num shots,of shots,total shots,shots per cake,tubes,"
         "schuss,schusszahl,发数,発数"},
        {Position, QT_TRANSLATE_NOOP("kamuro::Tr", "Position"), text,
         "position name,position,pos,location,launch position,station,位置"},
        {Module, QT_TRANSLATE_NOOP("kamuro::Tr", "Module"), text,
         "module address,module,modul,receiver,remote,rail address,rail,channel"},
        {Address, QT_TRANSLATE_NOOP("kamuro::Tr", "Address"), text,
         "slat address,pin address,slat,socket,pin,cue,address"},
        {Angle, QT_TRANSLATE_NOOP("kamuro::Tr", "Angle"), Quantity::Angle, "angles,angle,tilt,winkel,角度"},
        {Pitch, QT_TRANSLATE_NOOP("kamuro::Tr", "Pitch"), Quantity::Angle, "pitch,forward lean"},
        {Caliber, QT_TRANSLATE_NOOP("kamuro::Tr", "Calibre"), length,
         "caliber,calibre,shell size,size,cal,bore,kaliber,口径"},
        {Duration, QT_TRANSLATE_NOOP("kamuro::Tr", "Duration"), time, "duration,dur,length,dauer"},
        {End, QT_TRANSLATE_NOOP("kamuro::Tr", "End time"), time, "end,end time,record out,out,stop,ende"},
        {Delay, QT_TRANSLATE_NOOP("kamuro::Tr", "Fuse delay"), time, "device delay,fuse delay,delay"},
        {Prefire, QT_TRANSLATE_NOOP("kamuro::Tr", "Prefire"), time,
         "prefire delay,prefire,prefire time,pft,lift time"},
        {Height, QT_TRANSLATE_NOOP("kamuro::Tr", "Height"), length,
         "height,burst height,break height,effect height,height above ground,altitude,höhe,高度,高さ"},
        {Devices, QT_TRANSLATE_NOOP("kamuro::Tr", "Devices"), text,
         "number of devices,device count,devices,quantity,qty,anzahl"},
        {Chain, QT_TRANSLATE_NOOP("kamuro::Tr", "Chain"), text, "chain identifier,chain id,chain reference"},
        {Coordinates, QT_TRANSLATE_NOOP("kamuro::Tr", "Coordinates"), length, "coordinates"},
        {X, QT_TRANSLATE_NOOP("kamuro::Tr", "Across"), length, "x"},
        {Y, QT_TRANSLATE_NOOP("kamuro::Tr", "Height of the position"), length, "position height,position y"},
        {Z, QT_TRANSLATE_NOOP("kamuro::Tr", "Forward"), length, "z"},
        {Seed, QT_TRANSLATE_NOOP("kamuro::Tr", "Seed"), text, "seed"},
        {Original, QT_TRANSLATE_NOOP("kamuro::Tr", "Original text"), text, "original text"}};
    return table;
}

const ColumnEntry& entryOf(Column column)
{
    return *std::ranges::find(columnTable(), column, &ColumnEntry::column);
}

struct ColumnName {
    Column column = Column::Unused;
    qsizetype rank = 0;
    QString key; ///< The name without its spaces.
};

QHash<QString, ColumnName> allColumnNames()
{
    QHash<QString, ColumnName> all;
    for (const ColumnEntry& entry : columnTable()) {
        const QStringList keys = QString(entry.names).remove(u' ').split(u',', Qt::SkipEmptyParts);
        for (qsizetype rank = 0; rank < keys.size(); ++rank)
            all.insert(keys[rank], {entry.column, rank, keys[rank]});
    }
    return all;
}

/// Whether the word may follow the name of such a column without changing what it holds.
bool mayFollowName(const QString& word, Column column)
{
    static const QStringList numbering{"no", "nr", "num", "number", "id"};
    if (column == Column::Module || column == Column::Address || column == Column::Position)
        return numbering.contains(word);
    return word == u"in" || unitNamed(word, quantityOf(column)) != SheetUnit::None;
}

ColumnName columnNamed(const QString& text)
{
    constexpr qsizetype mostWords = 12;
    static const QHash<QString, ColumnName> names = allColumnNames();
    if (text.isEmpty())
        return {};
    const Heading heading = headingOf(text);
    // As in "Time (ignition)".
    if (const QString turned = (heading.bracketed + heading.words).join(QString()); names.contains(turned))
        return names.value(turned);
    for (qsizetype count = std::min(heading.words.size(), mostWords); count > 0; --count) {
        const auto name = names.constFind(heading.words.first(count).join(QString()));
        if (name != names.cend() && std::ranges::all_of(heading.words.mid(count), [&](const QString& word) {
                return mayFollowName(word, name->column);
            }))
            return *name;
    }
    return {};
}

/// What a column becomes when a likelier one holds the same.
Column runnerUp(Column column)
{
    if (column == Column::Module)
        return Column::Address;
    return column == Column::Effect ? Column::OtherEffect : Column::Unused;
}

void resolveRivals(QList<ColumnName>& names, Column column)
{
    ColumnName* best = nullptr;
    for (ColumnName& name : names) {
        if (name.column == column && (best == nullptr || name.rank < best->rank))
            best = &name;
    }
    for (ColumnName& name : names) {
        if (name.column == column && &name != best) {
            name.column = runnerUp(column);
            name.rank = std::numeric_limits<qsizetype>::max();
        }
    }
}

bool hasKey(const QList<ColumnName>& names, const char* key)
{
    return std::ranges::find(names, QLatin1String(key), &ColumnName::key) != names.end();
}

} // namespace

QList<Column> columnKinds()
{
    QList<Column> kinds;
    for (const ColumnEntry& entry : columnTable())
        kinds.append(entry.column);
    return kinds;
}

QString titleOf(Column column)
{
    return Tr::tr(entryOf(column).title);
}

Quantity quantityOf(Column column)
{
    return entryOf(column).quantity;
}

QList<Column> columnsOf(const QStringList& header)
{
    using enum Column;
    QList<ColumnName> names;
    for (const QString& heading : header)
        names.append(columnNamed(heading));
    // Effect is resolved first, as a column that loses then competes for OtherEffect.
    resolveRivals(names, Effect);
    for (const Column column : columnKinds()) {
        if (column != Address && column != Unused)
            resolveRivals(names, column);
    }
    const bool hasPin = hasKey(names, "pin") || hasKey(names, "pinaddress");
    const bool isFireOne = hasKey(names, "launchtime") && header.contains(u"Row ID", Qt::CaseInsensitive);
    QList<Column> columns;
    for (const ColumnName& name : std::as_const(names)) {
        // If there is a pin column, a "cue" column only numbers the rows.
        if (hasPin && name.key == u"cue")
            columns.append(Unused);
        // FireOne's delay runs from the launch to the effect.
        else if (isFireOne && name.key == u"delay")
            columns.append(Prefire);
        else
            columns.append(name.column);
    }
    if (!columns.contains(Effect))
        std::ranges::replace(columns, OtherEffect, Effect);
    if (columns.contains(Duration))
        std::ranges::replace(columns, End, Unused);
    // A sheet that says which receiver fires is a firing script, and its times are those of ignition.
    if (const qsizetype time = columns.indexOf(Time); time >= 0 && columns.contains(Module) &&
                                                      !columns.contains(Ignition) &&
                                                      isOpenTimeHeading(header[time]))
        columns[time] = Ignition;
    return columns;
}

bool isOpenTimeHeading(const QString& heading)
{
    static const QStringList bursts{"effecttime", "bursttime", "breaktime"};
    const ColumnName name = columnNamed(heading);
    return name.column == Column::Time && !bursts.contains(name.key);
}

bool isPinHeading(const QString& heading)
{
    return heading.contains(u"pin", Qt::CaseInsensitive) || heading.contains(u"cue", Qt::CaseInsensitive);
}

} // namespace kamuro
