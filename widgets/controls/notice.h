#pragma once

#include <QLabel>
#include <QTimer>

namespace kamuro {

/// A message that is shown briefly over the bottom of a widget, and needs no answer.
class Notice : public QLabel {
    Q_OBJECT

public:
    explicit Notice(QWidget* over);

    void showMessage(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QTimer m_timer;
};

} // namespace kamuro
