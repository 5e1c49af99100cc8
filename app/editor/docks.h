#pragma once

#include <QDockWidget>
#include <QMainWindow>
#include <map>

namespace kamuro {

/// A job, with the layout of docks that suits it.
enum class Workspace : std::uint8_t { Design, Show, Site };

/// The window's docks: where they start out in each workspace, and where the user left them there.
class Docks : public QObject {
    Q_OBJECT

public:
    /// Docks of one place share it as tabs. `Right` is under `TopRight`.
    enum class Place : std::uint8_t { Left, Bottom, TopRight, Right };

    explicit Docks(QMainWindow& window);

    /// The dock starts out open in `workspaces`, of which the first is its home.
    QDockWidget* add(const char* name, const QString& title, QWidget* content, Place place,
                     const QList<Workspace>& workspaces);
    QList<QAction*> toggles() const;
    /// For each dock, an action that reveals it and puts the focus in it. The first ten have keys.
    QList<QAction*> visits();
    /// Brings forward the dock that holds a widget. If it is closed in this workspace, that is done in its
    /// home.
    void reveal(const QWidget& widget);

    Workspace workspace() const { return m_workspace; }
    void setWorkspace(Workspace workspace);
    /// Of the present workspace.
    void reset();
    void restore();
    void remember();

signals:
    void workspaceChanged(kamuro::Workspace workspace);

private:
    struct Entry {
        QDockWidget* dock = nullptr;
        Place place = Place::Left;
        QList<Workspace> workspaces;
    };

    void layOut();
    void resize(const std::map<Place, QDockWidget*>& fronts);
    /// A dock in a tab has its title on the tab, and keeps only a grip to be dragged by, as the one at the
    /// top right does. The one at the bottom has a bar of its own.
    void updateTitleBars();

    QMainWindow& m_window;
    QList<Entry> m_docks;
    Workspace m_workspace = Workspace::Show;
    std::map<Workspace, QByteArray> m_layouts;
};

} // namespace kamuro
