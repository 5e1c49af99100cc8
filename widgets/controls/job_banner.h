#pragma once

#include <QWidget>

class QLabel;

class QProgressBar;

class QToolButton;

namespace kamuro {

/// A strip that shows a running job's progress and Cancel, or a message. Otherwise it is hidden.
class JobBanner : public QWidget {
    Q_OBJECT

public:
    /// `remedy` is offered beside a message.
    JobBanner(const char* name, QAction* cancel, QAction* remedy);

    void showWork(const QString& text);
    void setProgress(double done);
    /// An empty one hides the strip.
    void showMessage(const QString& text);

private:
    void present(const QString& text, bool working);

    QLabel* m_text;
    QProgressBar* m_progress;
    QToolButton* m_cancel;
    QToolButton* m_remedy;
};

} // namespace kamuro
