#pragma once

#include "core/model/preset.h"

#include <QObject>
#include <QStringList>

namespace kamuro {

/// The presets that the user has starred, kept by name in their settings.
class Favourites : public QObject {
    Q_OBJECT

public:
    Favourites();

    bool has(const Preset& preset) const;
    void toggle(const Preset& preset);

signals:
    void changed();

private:
    QStringList m_names;
};

} // namespace kamuro
