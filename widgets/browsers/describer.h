#pragma once

#include "core/model/preset/preset.h"

#include <QWidget>

namespace kamuro {

/// A line in which a firework is described in words, under what has been understood of it.
class Describer : public QWidget {
    Q_OBJECT

public:
    Describer();

signals:
    /// At each key that leaves a description which is understood.
    void described(const kamuro::PresetRef& preset);
    /// Return was pressed on such a description.
    void confirmed(const kamuro::PresetRef& preset);
};

} // namespace kamuro
