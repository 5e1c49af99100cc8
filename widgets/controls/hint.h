#pragma once

#include <QFrame>

class QLabel;

namespace kamuro {

/// Says what to do next, until it is closed.
class Hint : public QFrame {
    Q_OBJECT

public:
    Hint();

    void say(const QString& text);

private:
    QLabel* m_text;
};

} // namespace kamuro
