#include "app/editor/docks.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"

#include <QPainter>
#include <QScreen>
#include <QSettings>

namespace kamuro {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto docksKey = "window/docks";

void focusFirstIn(QWidget& panel)
{
    const QWidgetList controls = panel.findChildren<QWidget*>();
    const auto first = std::ranges::find_if(controls, [](const QWidget* control) {
        return control->isVisible() && control->isEnabled() && (control->focusPolicy() & Qt::TabFocus) != 0;
    });
    if (first != controls.end())
        (*first)->setFocus(Qt::ShortcutFocusReason);
}

class DockTitleBar : public QWidget {
public:
    DockTitleBar()
    {
        setCursor(Qt::OpenHandCursor);
        setToolTip(Docks::tr("Drag to move this panel"));
    }
    QSize sizeHint() const override { return {30, 9}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter(this).fillRect(width() / 2 - 14, 4, 28, 2, theme::line.lighter(130));
    }
};

} // namespace

Docks::Docks(QMainWindow& window) : m_window(window)
{
    window.setDockNestingEnabled(true);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

QDockWidget* Docks::add(const char* name, const QString& title, QWidget* content, Place place)
{
    auto* dock = new QDockWidget(title, &m_window);
    dock->setObjectName(name);
    dock->setWidget(content);
    m_docks.append({dock, place});
    connect(dock, &QDockWidget::visibilityChanged, this, &Docks::updateTitleBars, Qt::QueuedConnection);
    connect(dock, &QDockWidget::dockLocationChanged, this, &Docks::updateTitleBars, Qt::QueuedConnection);
    return dock;
}

QList<QAction*> Docks::toggles() const
{
    QList<QAction*> actions;
    for (const auto& [dock, place] : m_docks)
        actions.append(dock->toggleViewAction());
    return actions;
}

QList<QAction*> Docks::visits()
{
    QList<QAction*> actions;
    for (const auto& entry : std::as_const(m_docks)) {
        QDockWidget* dock = entry.first;
        const QKeySequence key(Qt::ALT | static_cast<Qt::Key>(Qt::Key_0 + (actions.size() + 1) % 10));
        actions.append(whenTriggered(makeAction(this, "visit", dock->windowTitle(), nullptr, {key}), [dock] {
            dock->show();
            dock->raise();
            dock->activateWindow();
            focusFirstIn(*dock->widget());
        }));
    }
    return actions;
}

void Docks::reset()
{
    QDockWidget* firstTab = nullptr;
    QDockWidget* firstLeft = nullptr;
    for (const auto& [dock, place] : std::as_const(m_docks)) {
        dock->setFloating(false);
        m_window.addDockWidget(place == Place::Left     ? Qt::LeftDockWidgetArea
                               : place == Place::Bottom ? Qt::BottomDockWidgetArea
                                                        : Qt::RightDockWidgetArea,
                               dock);
        dock->show();
        if (place != Place::Tabs && place != Place::Left)
            continue;
        QDockWidget*& first = place == Place::Tabs ? firstTab : firstLeft;
        if (first != nullptr)
            m_window.tabifyDockWidget(first, dock);
        else
            first = dock;
    }
    if (firstLeft != nullptr)
        firstLeft->raise();
    const int letter = theme::letterWidth(m_window.font());
    for (const auto& [dock, place] : std::as_const(m_docks)) {
        if (place == Place::Left)
            m_window.resizeDocks({dock}, {m_window.width() > 1600 ? 340 : 240}, Qt::Horizontal);
        if (place == Place::Bottom)
            m_window.resizeDocks({dock}, {dock->sizeHint().height()}, Qt::Vertical);
        if (place == Place::Layers && firstTab != nullptr) {
            const int height = dock->minimumSizeHint().height();
            m_window.resizeDocks({dock}, {std::max(350, 50 * letter)}, Qt::Horizontal);
            m_window.resizeDocks({dock, firstTab}, {height, m_window.height() - height}, Qt::Vertical);
            firstTab->raise();
        }
    }
}

void Docks::restore()
{
    const QSettings settings;
    if (!m_window.restoreGeometry(settings.value(geometryKey).toByteArray()))
        m_window.resize(QSize(1600, 940).boundedTo(m_window.screen()->availableSize() - QSize(0, 28)));
    reset();
    m_window.restoreState(settings.value(docksKey).toByteArray());
}

void Docks::remember() const
{
    QSettings settings;
    settings.setValue(geometryKey, m_window.saveGeometry());
    settings.setValue(docksKey, m_window.saveState());
}

void Docks::updateTitleBars()
{
    for (const auto& [dock, place] : std::as_const(m_docks)) {
        if (place == Place::Bottom)
            continue;
        const bool inTab = !dock->isFloating() && !m_window.tabifiedDockWidgets(dock).isEmpty();
        QWidget* grip = dock->titleBarWidget();
        if (inTab == (grip != nullptr))
            continue;
        dock->setTitleBarWidget(inTab ? new DockTitleBar : nullptr);
        if (grip != nullptr)
            grip->deleteLater();
    }
}

} // namespace kamuro
