#include "widgets/presenter/presenter.h"

#include "widgets/presenter/overlay.h"
#include "widgets/presenter/x11_server.h"
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScreen>

namespace kamuro {

Presenter::Presenter(const SoundSetup& soundSetup, const PresenterOptions& options, const Deck& deck,
                     QWidget* parent)
    : SkyView(parent), m_performance(soundSetup, options, deck),
      m_calmer(options.calm ? std::optional(ShowCalmer()) : std::nullopt)
{
    setObjectName("presenter");
    setWindowFlag(Qt::Window);
    setWindowTitle(tr("Kamuro show"));
    setCursor(Qt::BlankCursor);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    if (options.overlay) {
        makeTransparent();
        floatOverDesktop(*this);
    }
    applyQuality();
    setTime(m_performance.playback().time());
    m_pointerRest.setSingleShot(true);
    connect(&m_pointerRest, &QTimer::timeout, this, [this] { setCursor(Qt::BlankCursor); });
    connect(&m_performance, &Performance::changed, this, &Presenter::follow);
    connect(&m_performance, &Performance::showChanged, this, &Presenter::applyQuality);
    connect(this, &SkyView::drawn, this, [this](double seconds) {
        if (m_performance.playback().playing() &&
            m_governor.note(seconds + m_copySeconds, 1 / std::clamp(screen()->refreshRate(), 24.0, 60.0)))
            applyQuality();
    });
    // Later, when Qt has moved the windows of that screen.
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, &Presenter::followScreens, Qt::QueuedConnection);
    connect(qGuiApp, &QGuiApplication::screenAdded, this, &Presenter::followScreens, Qt::QueuedConnection);
    connect(&m_desktopWatch, &QTimer::timeout, this, &Presenter::followDesktop);
}

void Presenter::start(QScreen* screen)
{
    m_wantedScreen = screen->name();
    m_desktopWatch.start(std::chrono::milliseconds(250));
    if (m_performance.options().overlay) {
        m_endButton = makeEndButton([this] { close(); });
        connect(this, &Presenter::closed, m_endButton.get(), &QWidget::hide);
    }
    fill(screen);
    m_performance.begin();
    // Tells the operator that the black screen is intended. It is brief, as the audience need not see it.
    constexpr std::chrono::seconds noticeTime(10);
    m_notice = m_performance.waitText();
    QTimer::singleShot(noticeTime, this, [this] {
        m_notice.clear();
        update();
    });
}

void Presenter::fill(QScreen* screen)
{
    disconnect(m_screenResize);
    m_screenResize =
        connect(screen, &QScreen::geometryChanged, this, &Presenter::followScreens, Qt::QueuedConnection);
    setWindowState(Qt::WindowNoState);
    setScreen(screen);
    m_performance.paceBy(screen);
    setGeometry(screen->geometry());
    // A compositor may put black behind a full-screen window.
    if (m_performance.options().overlay) {
        setVisible(hasCompositor());
        showInCorner(*m_endButton, *screen);
    } else {
        showFullScreen();
        activateWindow();
    }
}

void Presenter::followScreens()
{
    const QList<QScreen*> screens = QGuiApplication::screens();
    const auto wanted = std::ranges::find(screens, m_wantedScreen, &QScreen::name);
    QScreen* target = wanted != screens.end() ? *wanted : QGuiApplication::primaryScreen();
    if (m_desktopWatch.isActive() && target != nullptr &&
        (screen() != target || geometry() != target->geometry()))
        fill(target);
}

void Presenter::followDesktop()
{
    resetBlankingTimer();
    if (!m_performance.options().overlay || hasCompositor() == isVisible())
        return;
    setVisible(!isVisible());
    if (!isVisible())
        emit said(tr("The compositor has stopped, so the overlay is hidden until there is one again."));
}

void Presenter::applyQuality()
{
    setQuality(m_governor.quality());
    const ShowRef& show = m_performance.show();
    setShow(m_calmer ? std::make_shared<const Show>(m_calmer->of(*show)) : show, m_performance.isComposing());
}

void Presenter::follow()
{
    const double brightness = m_performance.brightness();
    if (brightness > 0)
        setTime(m_performance.playback().time());
    const QString countdown = countdownText();
    if (m_shownBrightness != brightness || m_countdown != countdown)
        update();
    m_countdown = countdown;
    m_shownBrightness = brightness;
}

QString Presenter::countdownText() const
{
    if (!m_performance.options().countsDown || !m_performance.due().isValid() || m_performance.faded())
        return {};
    const auto left =
        static_cast<int>((QDateTime::currentDateTime().msecsTo(m_performance.due()) + 999) / 1000);
    if (left < 60)
        return left > 0 ? QString::number(left) : QString();
    return QTime(0, 0).addSecs(left).toString(left < 3600 ? u"m:ss" : u"H:mm:ss");
}

bool Presenter::event(QEvent* event)
{
    QElapsedTimer timer;
    timer.start();
    const bool isHandled = SkyView::event(event);
    // That event paints the window and hands it to the window system.
    if (event->type() == QEvent::UpdateRequest)
        m_copySeconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    return isHandled;
}

void Presenter::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_shownBrightness < 1 && !m_performance.options().overlay)
        painter.fillRect(rect(), Qt::black);
    painter.setOpacity(m_shownBrightness);
    if (m_shownBrightness > 0)
        paint(painter);
    const auto write = [&](const QString& text, int size, Qt::Alignment place) {
        QFont letters = font();
        letters.setPixelSize(std::max(1, size));
        letters.setWeight(QFont::Light);
        painter.setFont(letters);
        painter.setOpacity(0.9);
        painter.setPen(QColor(0xff, 0xe2, 0xb0));
        painter.drawText(rect().adjusted(0, 0, 0, -height() / 40), place.toInt(), text);
    };
    if (!m_countdown.isEmpty())
        write(m_countdown, height() / 9, Qt::AlignHCenter | Qt::AlignBottom);
    if (!m_notice.isEmpty() && m_performance.due().isValid())
        write(m_notice, height() / 30, Qt::AlignCenter);
}

void Presenter::takeKey(const QKeyEvent& event)
{
    const int key = event.key();
    const double step = event.modifiers().testFlag(Qt::ShiftModifier) ? 30 : 5;
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        m_performance.seek(m_performance.playback().time() + (key == Qt::Key_Left ? -step : step));
    else if (event.isAutoRepeat())
        return;
    else if (key == Qt::Key_Escape)
        close();
    else if (key == Qt::Key_Space)
        m_performance.toggle();
    else if (key == Qt::Key_Home)
        m_performance.seek(m_performance.playback().range().min);
    else if (key == Qt::Key_M)
        m_performance.toggleMute();
    else if (key == Qt::Key_B || key == Qt::Key_Period)
        m_performance.toggleFade();
    else if (key >= Qt::Key_1 && key <= Qt::Key_9)
        m_performance.fireKey(key - Qt::Key_1);
}

void Presenter::keyPressEvent(QKeyEvent* event)
{
    takeKey(*event);
}

void Presenter::mousePressEvent(QMouseEvent* event)
{
    const Vec3 place = camera().placeAt(event->position());
    if (event->button() == Qt::LeftButton)
        m_performance.fireAt(place);
    else if (event->button() == Qt::RightButton)
        m_performance.pointRays(place);
}

void Presenter::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::RightButton)) {
        setCursor(Qt::BlankCursor);
        m_performance.pointRays(camera().placeAt(event->position()));
    } else if (m_performance.isLive()) {
        // A performer must see where a click will fire, but only while aiming.
        setCursor(Qt::CrossCursor);
        m_pointerRest.start(700);
    }
}

void Presenter::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::RightButton)
        m_performance.pointRays({});
}

void Presenter::closeEvent(QCloseEvent* /*event*/)
{
    m_desktopWatch.stop();
    m_performance.stop();
    m_inhibitor.reset();
    emit closed();
}

} // namespace kamuro
