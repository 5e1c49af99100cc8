#pragma once

#include "core/document/document.h"
#include "widgets/fields/field_editor.h"

/// The ways to pick a colour: the real flame colours, or any other from a dialog.
namespace kamuro {

struct Flame {
    Rgb color;
    QString name;
};
QList<Flame> flameColors();

/// The arguments of the colour dialog and the colour menu.
struct ColorChoice {
    QWidget* parent = nullptr;
    Document& document;
    Rgb start;
    /// Called with each colour that is tried, and with `start` again on Cancel.
    std::function<void(Rgb)> use;
};

/// Opens the dialog. All that is tried in it is one undo step.
void tryColors(const ColorChoice& choice);
/// A menu at a point of the parent. With `remove`, it offers darkness and removal too.
void offerColorMenu(const ColorChoice& choice, QPoint point, const std::function<void()>& remove = {});

} // namespace kamuro
