#pragma once

#include "core/base/progress.h"
#include "core/model/show/show.h"

namespace kamuro {

/// Two pages for a client: a long exposure, the title and the songs; and a picture for each section, the plan
/// and the totals. Without a title, the show is called `fileName`.
Result<QByteArray> proposalPdf(const Show& show, const QString& fileName, const Progress& progress = {});

} // namespace kamuro
