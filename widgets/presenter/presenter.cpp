#include "widgets/presenter/presenter.h"

#include <QKeyEvent>
#include <QScreen>

namespace kamuro {

Presenter::Presenter(const ShowRef& show, bool looping, QWidget* parent) : SkyView(parent)
{
    setObjectName("presenter");
    setWindowFlag(Qt::Window);
    setWindowTitle(tr("Kamuro show"));
    setCursor(Qt::BlankCursor);
    setFocusPolicy(Qt::StrongFocus);
    setShow(show);

    // A shell that bursts early has left the ground before 0, and the audience should see it rise.
    const Schedule schedule(*show);
    Range seconds{0, schedule.duration()};
    for (const Shot& shot : schedule.shots())
        seconds.min = std::min(seconds.min, shot.start());
    m_playback.setRange(seconds);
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
