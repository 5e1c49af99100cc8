#pragma once

#include "widgets/sound/soundtrack.h"

#include <QWidget>

namespace kamuro {

/// A strip over the timeline, there only while music is loading or cannot be found.
class MusicBanner : public QWidget {
    Q_OBJECT

public:
    MusicBanner(Soundtrack& soundtrack, QAction* locate);
};

} // namespace kamuro
