#pragma once

#include <QDockWidget>
#include <QMainWindow>

namespace kamuro {

/// The window's docks: where they start out, and where the user left them.
class Docks : public QObject {
    Q_OBJECT

public:
    /// The column of tabs stands under the layers, on the right.
    enum class Place : std::uint8_t { Left, Bottom, Layers, Tabs };

    explicit Docks(QMainWindow& window);

    QDockWidget* add(const char* name, const QString& title, QWidget* content, Place place);
    QList<QAction*> toggles() const;
    /// For each dock, an action that brings it forward and puts the focus in it.
    QList<QAction*> visits();
    void reset();
    void restore();
    void remember() const;

private:
    /// A dock in a tab has its title on the tab, and keeps only a grip to be dragged by. The one at the
    /// bottom has a bar of its own.
    void updateTitleBars();

    QMainWindow& m_window;
    QList<std::pair<QDockWidget*, Place>> m_docks;
};

} // namespace kamuro
