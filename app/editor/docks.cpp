#include "app/editor/docks.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"

#include <QLayout>
#include <QPainter>
#include <QPointer>
#include <QScreen>
#include <QSettings>
#include <QTabBar>
#include <array>

namespace kamuro {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr std::array layoutKeys{std::pair{Workspace::Design, "workspaces/design"},
                                std::pair{Workspace::Show, "workspaces/show"},
                                std::pair{Workspace::Site, "workspaces/site"}};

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
}

QDockWidget* Docks::add(const char* name, const QString& title, QWidget* content, Place place,
                        const QList<Workspace>& workspaces)
{
    auto* dock = new QDockWidget(title, &m_window);
    dock->setObjectName(name);
    dock->setWidget(content);
    m_docks.append({dock, place, workspaces});
    connect(dock, &QDockWidget::visibilityChanged, this, &Docks::updateTitleBars, Qt::QueuedConnection);
    connect(dock, &QDockWidget::dockLocationChanged, this, &Docks::updateTitleBars, Qt::QueuedConnection);
    return dock;
}

QList<QAction*> Docks::toggles() const
{
    QList<QAction*> actions;
    for (const Entry& entry : m_docks)
        actions.append(entry.dock->toggleViewAction());
    return actions;
}

QList<QAction*> Docks::visits()
{
    QList<QAction*> actions;
    for (const Entry& entry : std::as_const(m_docks)) {
        constexpr int digits = 10;
        QDockWidget* dock = entry.dock;
        QList<QKeySequence> keys;
        if (actions.size() < digits)
            keys.append(Qt::ALT | static_cast<Qt::Key>(Qt::Key_0 + (actions.size() + 1) % digits));
        actions.append(
            whenTriggered(makeAction(this, "visit", dock->windowTitle(), nullptr, keys), [this, dock] {
                reveal(*dock->widget());
                dock->activateWindow();
                focusFirstIn(*dock->widget());
            }));
    }
    return actions;
}

void Docks::reveal(const QWidget& widget)
{
    const auto entry = std::ranges::find_if(
        std::as_const(m_docks), [&](const Entry& each) { return each.dock->isAncestorOf(&widget); });
    Q_ASSERT(entry != m_docks.cend());
    if (entry->dock->isHidden() && !entry->workspaces.contains(m_workspace))
        setWorkspace(entry->workspaces.first());
    entry->dock->show();
    entry->dock->raise();
}

void Docks::setWorkspace(Workspace workspace)
{
    if (workspace == m_workspace)
        return;
    m_layouts[m_workspace] = m_window.saveState();
    m_workspace = workspace;
    const QPointer<QWidget> focused = m_window.focusWidget();
    layOut();
    // Laying the docks out hides them for a moment, which takes the focus from a field that is being typed
    // in.
    (focused && focused->isVisible() ? focused.data() : m_window.centralWidget())->setFocus();
    emit workspaceChanged(workspace);
}

void Docks::layOut()
{
    if (!m_window.restoreState(m_layouts[m_workspace]))
        reset();
    m_window.layout()->activate();
}

void Docks::reset()
{
    std::map<Place, QDockWidget*> fronts;
    for (const auto& [dock, place, workspaces] : std::as_const(m_docks)) {
        dock->setFloating(false);
        m_window.removeDockWidget(dock);
    }
    for (const auto& [dock, place, workspaces] : std::as_const(m_docks)) {
        m_window.addDockWidget(place == Place::Left     ? Qt::LeftDockWidgetArea
                               : place == Place::Bottom ? Qt::BottomDockWidgetArea
                                                        : Qt::RightDockWidgetArea,
                               dock);
        if (!workspaces.contains(m_workspace))
            continue;
        dock->show();
        if (const auto [front, isFirst] = fronts.try_emplace(place, dock); !isFirst)
            m_window.tabifyDockWidget(front->second, dock);
    }
    for (const auto& [place, dock] : fronts)
        dock->raise();
    resize(fronts);
}

void Docks::resize(const std::map<Place, QDockWidget*>& fronts)
{
    const int width = m_window.width();
    const int height = m_window.height();
    const int letter = theme::letterWidth(m_window.font());
    const int presets = width > 1600 ? 350 : 240;
    for (const auto& [place, dock] : fronts) {
        if (place == Place::Left)
            m_window.resizeDocks({dock}, {m_workspace == Workspace::Site ? width * 3 / 10 : presets},
                                 Qt::Horizontal);
        else if (place == Place::Right)
            m_window.resizeDocks({dock}, {std::max(m_workspace == Workspace::Show ? 320 : 344, 50 * letter)},
                                 Qt::Horizontal);
        else if (place == Place::Bottom)
            m_window.resizeDocks({dock}, {height * (m_workspace == Workspace::Site ? 22 : 35) / 100},
                                 Qt::Vertical);
        else
            m_window.resizeDocks({dock, fronts.at(Place::Right)}, {dock->minimumSizeHint().height(), height},
                                 Qt::Vertical);
    }
}

void Docks::restore()
{
    const QSettings settings;
    if (!m_window.restoreGeometry(settings.value(geometryKey).toByteArray())) {
        // The frame is not known before the window is shown. This is that of Windows, which is the largest.
        constexpr QSize frame(16, 40);
        m_window.resize(QSize(1600, 940).boundedTo(m_window.screen()->availableSize() - frame));
    }
    for (const auto& [workspace, key] : layoutKeys)
        m_layouts[workspace] = settings.value(key).toByteArray();
    reset();
    layOut();
}

void Docks::remember()
{
    m_layouts[m_workspace] = m_window.saveState();
    QSettings settings;
    settings.setValue(geometryKey, m_window.saveGeometry());
    for (const auto& [workspace, key] : layoutKeys)
        settings.setValue(key, m_layouts[workspace]);
}

void Docks::updateTitleBars()
{
    // Qt 6.4 leaves a tab bar in sight when its last dock has gone elsewhere.
    for (QTabBar* tabs : m_window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        if (tabs->count() == 0)
            tabs->hide();
    }
    for (const auto& [dock, place, workspaces] : std::as_const(m_docks)) {
        if (place == Place::Bottom)
            continue;
        const bool inTab = !dock->isFloating() && (place == Place::TopRight ||
                                                   std::ranges::any_of(m_window.tabifiedDockWidgets(dock),
                                                                       std::not_fn(&QWidget::isHidden)));
        QWidget* grip = dock->titleBarWidget();
        if (inTab == (grip != nullptr))
            continue;
        dock->setTitleBarWidget(inTab ? new DockTitleBar : nullptr);
        if (grip != nullptr)
            grip->deleteLater();
    }
}

} // namespace kamuro
