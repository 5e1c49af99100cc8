#pragma once

#include "widgets/presenter/presenter.h"

class QLabel;

namespace kamuro {

/// What the host sees on the editor's screen while the show is on another: the time, what comes next, the
/// controls and, if there is one, the deck.
class PresenterConsole : public QWidget {
    Q_OBJECT

public:
    PresenterConsole(Presenter& presenter, QWidget* deck, QWidget* editor);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    QString status() const;
    QString comingUp() const;

    Presenter& m_presenter;
    Performance& m_performance;
};

} // namespace kamuro
