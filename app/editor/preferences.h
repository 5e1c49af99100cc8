#pragma once

#include <QMenu>

namespace kamuro {

/// The choices of language and of feet or metres.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// Puts the remembered unit into effect.
    explicit Preferences(QWidget* window);

    void addTo(QMenu& menu);

signals:
    void restartWanted();

private:
    void addLanguages(QMenu& menu);
    void addLengths(QMenu& menu);

    QWidget* m_window;
};

} // namespace kamuro
