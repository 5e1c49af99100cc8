#pragma once

#include "core/base/logging.h"

#include <QObject>

namespace kamuro {

/// Carries news that needs no answer, such as "Exported to…", to whatever shows it.
class Notifier : public QObject {
    Q_OBJECT

public:
    void say(const QString& news)
    {
        qCInfo(logMessages) << news;
        emit said(news);
    }

signals:
    void said(const QString& news);
};

} // namespace kamuro
