#pragma once

#include "core/cuesheet/table/measures.h"

#include <QStringList>

/// What the columns of a cue sheet hold, by their headings.
namespace kamuro {

/// What a column holds. A sheet may have several of Address.
enum class Column : std::uint8_t {
    Unused,
    Time,
    Ignition,
    Effect,
    OtherEffect,
    Color,
    Shots,
    Position,
    Module,
    Address,
    Angle,
    Caliber,
    Duration,
    End,
    Delay,
    Prefire,
    Height,
    Devices,
    Chain,
    Coordinates,
    X,
    Y,
    Z,
    Pitch,
    Seed,
    Original
};

/// Every kind, in the order in which the review lists them.
QList<Column> columnKinds();
QString titleOf(Column column);
Quantity quantityOf(Column column);

/// One for each heading. A heading that is unknown, or loses to a likelier one of its kind, is Unused, except
/// that a second Effect is OtherEffect and a second Module is Address.
QList<Column> columnsOf(const QStringList& header);
/// Whether the heading says "time" without saying whether that is the burst or the ignition.
bool isOpenTimeHeading(const QString& heading);
/// Whether it names the last part of an address.
bool isPinHeading(const QString& heading);

} // namespace kamuro
