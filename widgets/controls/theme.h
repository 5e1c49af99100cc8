#pragma once

#include "core/model/color.h"

#include <QColor>
#include <QFont>
#include <QIcon>

/// The dark theme. resources/theme.qss styles standard widgets; these colours are for custom-painted ones.
namespace kamuro::theme {

constexpr QColor panel{0x18, 0x1a, 0x21};
constexpr QColor well{0x11, 0x13, 0x18};
constexpr QColor line{0x26, 0x2a, 0x35};
constexpr QColor text{0xe6, 0xe9, 0xf0};
constexpr QColor quiet{0x9a, 0xa1, 0xb2};
constexpr QColor accent{0xf5, 0xb9, 0x42};
constexpr QColor danger{0xff, 0x6b, 0x60};

/// Sets the style, palette and icon of the application.
void install();
/// One of resources/icons, by its name without the ending.
QIcon icon(const char* name);
QFont scaled(QFont font, double factor);
/// The width of a Latin letter. A Japanese or Chinese font's own average is twice that.
int letterWidth(const QFont& font);
QColor faded(QColor color, double alpha);
/// A filled circle, to stand for a colour.
QIcon dot(const QColor& color);
/// With a slice for each of the first few colours.
QIcon dot(const Palette& colors);

} // namespace kamuro::theme
