#pragma once

#include "core/document/document.h"

#include <QWidget>
#include <functional>

class QToolButton;

namespace kamuro {

/// What a colour picker changes.
struct ColorChoice {
    QWidget* anchor = nullptr; ///< The picker opens under it.
    Document& document;
    Rgb start;
    /// Called with each colour that is tried, and with `start` again on Esc.
    std::function<void(Rgb)> use;
    /// If set, the picker also offers darkness, and to remove the colour.
    std::function<void()> remove;
};

/// Opens the picker in a popover. All that is tried in it shows at once, and is one undo step.
void pickColor(const ColorChoice& choice);

/// The name of a real flame's colour, or else the hex code.
QString nameOfColor(Rgb color);
/// A round button, without a colour yet.
QToolButton* makeColorDot(QAction* action);

} // namespace kamuro
