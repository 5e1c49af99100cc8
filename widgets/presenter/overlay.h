#pragma once

#include "core/base/result.h"

#include <QWidget>
#include <functional>
#include <memory>

namespace kamuro {

/// Why this desktop cannot show a transparent window, if it cannot.
Result<> checkOverlay();
/// Keeps a window above all others, and lets clicks and keys pass through it. Call it before showing it.
void floatOverDesktop(QWidget& window);
/// A small window. Pressing or closing it calls `end`.
std::unique_ptr<QWidget> makeEndButton(const std::function<void()>& end);
void showInCorner(QWidget& window, const QScreen& screen);

} // namespace kamuro
