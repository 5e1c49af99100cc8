#pragma once

#include "core/model/show/show.h"
#include "widgets/presenter/presenter_options.h"

namespace kamuro {

/// Asks how a show is to be presented, with a bang to try the sound. `deck` is shown for firing live. False
/// for Cancel.
bool askPresenterOptions(QWidget* parent, const Show& show, PresenterOptions& options, QWidget* deck);

} // namespace kamuro
