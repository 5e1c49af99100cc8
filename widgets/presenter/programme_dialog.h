#pragma once

#include "core/model/show.h"
#include "widgets/presenter/programme.h"

namespace kamuro {

/// Asks how a show is to be presented, with a bang to try the sound. False for Cancel.
bool askProgramme(QWidget* parent, const Show& show, Programme& programme);

} // namespace kamuro
