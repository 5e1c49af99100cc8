#pragma once

#include "core/document/selection.h"
#include "core/document/site_selection.h"
#include "widgets/fields/field_form.h"

namespace kamuro {

// The forms of what is selected, which several panels hold. Each has no rows while there is nothing to edit.

FieldForm* makeCameraKeyForm(Selection& selection);
FieldForm* makeMarkerForm(Selection& selection);
FieldForm* makeTitleForm(Selection& selection);
FieldForm* makeSongForm(Selection& selection);
FieldForm* makePositionForm(SiteSelection& site);
FieldForm* makeStructureForm(SiteSelection& site);

/// What the group of the selected positions, or of the selected structure, may fire.
FieldForm* makeGroupForm(SiteSelection& site);

} // namespace kamuro
