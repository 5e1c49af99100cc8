#pragma once

#include "core/base/logging.h"

#include <QObject>

namespace kamuro {

/// Passes status messages, such as "Exported to…", to whatever shows them.
class Notifier : public QObject {
    Q_OBJECT

public:
    void notify(const QString& news)
    {
        qCInfo(logMessages) << news;
        emit notified(news);
    }

signals:
    void notified(const QString& news);
};

} // namespace kamuro
