#pragma once

#include "core/model/result.h"

#include <QStringList>

namespace kamuro {

/// What a column of a cue sheet holds. A sheet may have several of Address.
enum class Column : std::uint8_t {
    Unused,
    Time,
    Ignition,
    Effect,
    OtherEffect,
    Position,
    Module,
    Address,
    Angle,
    Caliber,
    Duration,
    Delay,
    Prefire,
    Height,
    Devices,
    Coordinates,
    X,
    Z,
    Seed,
    Original
};
constexpr int columnKinds = 20;

QString titleOf(Column column);

/// A cue sheet as a table, before anything is made of its cells.
struct Sheet {
    struct Row {
        int line = 0;
        QStringList cells;
    };

    QStringList header;
    QList<Column> columns; ///< One for each of the header.
    QList<Row> rows;
    bool isCobra = false;
    QStringList problems; ///< The lines that could not be split into cells.

    /// The cell of the first such column; empty if there is none.
    QString cell(const Row& row, Column column) const;
    /// The module, then any slat, then the pin or the cue, joined by dashes.
    QString addressOf(const Row& row) const;
};

/// Finds the delimiter, the header and what the columns hold. Those that it does not know are Unused.
Result<Sheet> sheetOf(const QString& text);

} // namespace kamuro
