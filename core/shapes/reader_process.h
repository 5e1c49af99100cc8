#pragma once

#include "core/base/progress.h"
#include <QByteArray>

namespace kamuro {

struct NamedBytes {
    QString name;
    QByteArray bytes;
};

/// Has kamuro-reader read the first of these files, and gives its output.
Result<QByteArray> runReader(const QList<NamedBytes>& files, const Progress& progress);

} // namespace kamuro
