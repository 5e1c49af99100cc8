#pragma once

#include "app/state/editor_state.h"

#include <QAction>

namespace kamuro {

/// The actions that move the playhead, and that mark times and ranges.
class PlayActions : public QObject {
    Q_OBJECT

public:
    PlayActions(EditorState& state, QWidget* window);

    /// For a menu; null stands for a separator.
    QList<QAction*> moves() const { return m_moves; }
    QList<QAction*> marking() const { return m_marking; }
    QList<QAction*> speeds() const { return m_speeds; }
    void renameMarker(const Marker& marker);
    void removeMarker(const Marker& marker);

    QAction* rewind = nullptr;
    QAction* previousCue = nullptr;
    QAction* nextCue = nullptr;
    QAction* loop = nullptr;
    QAction* addMarker = nullptr;
    QAction* freeEnd = nullptr;

private:
    void makeMoves();
    void makeMarkingActions();
    void askRange();
    QAction* forNearestMarker(const char* name, const QString& text,
                              const std::function<void(const Marker&)>& work);
    void shuttle(double direction);
    void jump(bool forward);

    EditorState& m_state;
    QWidget* m_window;
    double m_speed = 1; ///< The rate at which Space plays.
    QList<QAction*> m_moves;
    QList<QAction*> m_marking;
    QList<QAction*> m_speeds;
};

} // namespace kamuro
