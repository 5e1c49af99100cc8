#include "core/cuesheet/export/sheet_export.h"
#include "core/cuesheet/table/csv.h"
#include "core/schedule/schedule.h"

namespace kamuro {

QByteArray cueSheetCsv(const Show& withBlocks)
{
    const Show show = writtenOut(withBlocks);
    const auto number = [](double value) {
        return QString::number(std::round(value * 1e6) / 1e6 + 0.0, 'g', 13);
    };
    QHash<PositionId, QString> places;
    for (const Position& position : show.positions)
        places.insert(position.id, position.name);
    // Without the byte-order mark, Excel takes the file for another encoding.
    QString text =
        QChar(QChar::ByteOrderMark) +
        QStringLiteral("Time,Ignition,Effect,Position,Angle,Caliber,Height,"
                       "Lift time,Duration,X,Z,Seed,Address,Original text,Pitch,Position height\r\n");
    const Schedule schedule(show);
    for (const ScheduledCue& scheduled : schedule.cues()) {
        const Shot& cue = *show.cues.find(scheduled.cue)->shot();
        const Preset& preset = *scheduled.preset;
        text += QStringList{number(scheduled.time),
                            number(scheduled.ignition),
                            textCell(preset.name),
                            textCell(places.value(scheduled.position)),
                            number(cue.angle),
                            number(preset.caliber) + "mm",
                            cue.height.automatic ? QString() : number(*cue.height),
                            number(scheduled.launch.liftTime),
                            preset.cake.isCake() ? number(scheduled.extent.tubes.last().time) : QString(),
                            number(scheduled.origin.x),
                            number(scheduled.origin.z),
                            QString::number(cue.seed),
                            textCell(cue.address),
                            textCell(cue.text),
                            number(cue.pitch),
                            number(scheduled.origin.y)}
                    .join(u',') +
                "\r\n";
    }
    return text.toUtf8();
}

} // namespace kamuro
