#pragma once

#include "core/model/show/show.h"
#include "widgets/presenter/presenter_options.h"

namespace kamuro {

/// Asks how a show is to be presented, with a bang to try the sound. False for Cancel.
bool askPresenterOptions(QWidget* parent, const Show& show, PresenterOptions& options);

} // namespace kamuro
