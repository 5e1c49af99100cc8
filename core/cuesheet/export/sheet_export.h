#pragma once

#include "core/model/show/show.h"

namespace kamuro {

/// The cues in order of time, as UTF-8 CSV that spreadsheets open and that Kamuro reads back.
QByteArray cueSheetCsv(const Show& withBlocks);
/// The site plan, the count of each effect and the cue list, on Letter where the locale uses it, and else on
/// A4. It is headed with the show's title, or without one, with `fileName`.
QByteArray cueSheetPdf(const Show& show, const QString& fileName);

} // namespace kamuro
