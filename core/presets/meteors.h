#pragma once

#include "core/model/preset/layer.h"

namespace kamuro {

/// A layer of meteors in the user's terms; meteorFields() explains each field. Files store only the layer.
struct Meteors {
    double direction = 0;
    double speed = 0;
    double rate = 0;
};

const Fields<Meteors>& meteorFields();
Meteors meteorsOf(const Layer& layer);
void setMeteors(Layer& layer, const Meteors& meteors);

} // namespace kamuro
