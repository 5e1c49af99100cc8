#pragma once

#include "core/base/progress.h"
#include <QByteArray>

namespace kamuro {

struct NamedBytes {
    QString name;
    QByteArray bytes;
};

/// Has kamuro-reader read the first of these files, and gives its output. It is stopped after so many
/// seconds.
Result<QByteArray> runReader(const QList<NamedBytes>& files, int mostSeconds, const Progress& progress);

} // namespace kamuro
