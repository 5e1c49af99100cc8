#pragma once

#include "widgets/canvas/sky_view.h"
#include "widgets/sound/speaker.h"

namespace kamuro {

/// The show on a whole screen, with a playhead of its own. Space pauses and Esc closes it.
class Presenter : public SkyView {
    Q_OBJECT

public:
    Presenter(const Score& score, bool looping, QWidget* parent = nullptr);

    /// Fills the screen and plays from the start.
    void start(QScreen* screen);

    Speaker& speaker() { return m_speaker; }

signals:
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    Playback m_playback;
    Speaker m_speaker;
};

} // namespace kamuro
