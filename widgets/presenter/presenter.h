#pragma once

#include "core/render/quality_governor.h"
#include "core/render/show_calmer.h"
#include "widgets/canvas/sky_view.h"
#include "widgets/presenter/performance.h"
#include "widgets/presenter/sleep_inhibitor.h"

namespace kamuro {

/// What the audience sees: a performance on a whole screen, and nothing else.
class Presenter : public SkyView {
    Q_OBJECT

public:
    Presenter(const SoundSetup& soundSetup, const PresenterOptions& options, const Deck& deck = {},
              QWidget* parent = nullptr);

    /// Fills the screen and begins.
    void start(QScreen* screen);
    /// Why the machine may sleep during the show, if it may.
    Result<> checkStaysAwake() { return m_inhibitor ? m_inhibitor->checkAgreed() : success(); }
    Performance& performance() { return m_performance; }
    /// Does what a key asks for, whichever window it was pressed in.
    void takeKey(const QKeyEvent& event);

signals:
    void closed();
    /// Something on the desktop has changed the presentation.
    void said(const QString& news);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void fill(QScreen* screen);
    void followScreens();
    void followDesktop();
    void follow();
    void applyQuality();
    QString countdownText() const;

    Performance m_performance;
    QualityGovernor m_governor;
    double m_copySeconds = 0; ///< What the last picture took to reach the screen.
    std::optional<ShowCalmer> m_calmer;
    std::optional<SleepInhibitor> m_inhibitor{std::in_place};
    QString m_wantedScreen; ///< Its name, as a screen that comes back is a new object.
    QMetaObject::Connection m_screenResize;
    QTimer m_desktopWatch; ///< It runs from the start until the window is closed.
    QTimer m_pointerRest;
    double m_shownBrightness = 0;
    QString m_countdown;
    QString m_notice;
    std::unique_ptr<QWidget> m_endButton;
};

} // namespace kamuro
