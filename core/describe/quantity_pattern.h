#pragma once

#include <QRegularExpression>

/// Regular expressions for the quantities of a description.
namespace kamuro {

/// An expression that ignores letter case, in which these names stand for parts: NUMBER and COUNT capture a
/// decimal and a whole number, SECONDS and INCHES are those units, and WIDTH is any unit of a calibre.
QRegularExpression quantityPattern(const char* pattern);
/// Finds every match, and leaves spaces in its place.
QList<QRegularExpressionMatch> takeMatches(QString& text, const QRegularExpression& pattern);
/// What NUMBER captured; 0 if it took no part in the match.
double capturedNumber(const QRegularExpressionMatch& match, int capture = 1);
/// What COUNT captured.
int capturedCount(const QRegularExpressionMatch& match, int capture = 1);
/// Rounded, and clamped so that sums of counts fit an int. The bound is far past every limit.
int wholeCount(double count);
/// The size of a unit that WIDTH matched.
double millimetresIn(const QString& unit);

} // namespace kamuro
