#include "widgets/presenter/presenter.h"

#include <QKeyEvent>
#include <QScreen>

namespace kamuro {

Presenter::Presenter(const Score& score, bool looping, QWidget* parent)
    : SkyView(parent), m_speaker(m_playback)
{
    setObjectName("presenter");
    setWindowFlag(Qt::Window);
    setWindowTitle(tr("Kamuro show"));
    setCursor(Qt::BlankCursor);
    setFocusPolicy(Qt::StrongFocus);
    setShow(score.show);
    m_speaker.setScore(score);

    // A shell that bursts early has left the ground before 0, and the audience should see it rise.
    const Schedule schedule(*score.show);
    m_playback.setRange({schedule.start(), schedule.duration()});
    m_playback.setLooping(looping);
    connect(&m_playback, &Playback::moved, this, &SkyView::setTime);
}

void Presenter::start(QScreen* screen)
{
    m_playback.seek(m_playback.range().min);
    setScreen(screen);
    setGeometry(screen->geometry());
    showFullScreen();
    activateWindow();
    m_playback.setPlaying(true);
}

void Presenter::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        close();
    else if (event->key() == Qt::Key_Space)
        m_playback.toggle();
}

void Presenter::closeEvent(QCloseEvent* /*event*/)
{
    m_playback.setPlaying(false);
    emit closed();
}

} // namespace kamuro
